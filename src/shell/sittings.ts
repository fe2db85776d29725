import { playedOut } from '../core/automatic';
import { type Game, rewind, startGame, statusOf } from '../core/game';
import { isComplete } from '../core/position';
import type { Variant } from '../core/public-types';
import { recordOf } from '../core/record';
import { viewOf } from '../core/view';
import { RULES } from '../games/variants';
import { Autosave, type Opening } from '../saves/autosave';
import { recordResult } from '../saves/results';
import { playSave, type Sitting } from '../saves/save-file';
import { identityOf, readShelf, type ShelfEntry } from '../saves/shelf';
import type { Vault } from '../saves/vault';
import { showDeal, showGame } from '../table/motion';
import type { App } from './app';
import { pickDeal } from './deals';
import { announce, closeDialogs, gameTitle, say, sound } from './feedback';
import type { ChangeCause, Host } from './host';

// Starting, leaving and resuming games.

export const newId = (host: Host): string =>
  host.now().toString(36) +
  Math.floor(host.random() * 36 ** 8)
    .toString(36)
    .padStart(8, '0');

export function freshSitting(host: Host, variant: Variant, deal: string): Sitting {
  return { id: newId(host), game: startGame(RULES[variant], deal), seconds: 0, assisted: false };
}

export function autosaveFor(host: Host, vault: Vault, opening: Opening): Autosave {
  return new Autosave(vault, { now: host.now, newId: () => newId(host), bookmark: host.bookmark.set }, opening);
}

export function openEntry(entry: ShelfEntry): Opening | undefined {
  const save = entry.fields.ok ? playSave(entry.fields.value) : undefined;
  return save?.ok ? { sitting: save.value, entry } : undefined;
}

export interface Wanted {
  readonly variant?: Variant | undefined;
  readonly deal?: string | undefined;
  readonly id?: string | undefined;
}

function openIfWanted(entry: ShelfEntry, wanted: Wanted): Opening | undefined {
  const fields = entry.fields.ok ? entry.fields.value : undefined;
  // A game with a name is a slot that found no room in an import, and resuming it would use it up.
  if (!fields || fields.name) return undefined;
  const names = ['variant', 'deal', 'id'] as const;
  return names.every((name) => wanted[name] === undefined || wanted[name] === fields[name])
    ? openEntry(entry)
    : undefined;
}

/** The tab's own game if it is what is `wantedOfOwn`, else the latest that is `wanted`. */
export function findOnShelf(host: Host, vault: Vault, wanted: Wanted, wantedOfOwn = wanted): Opening | undefined {
  const own = host.bookmark.get();
  for (const entry of readShelf(vault).sort((a, b) => Number(b.key === own) - Number(a.key === own))) {
    const opening = openIfWanted(entry, entry.key === own ? wantedOfOwn : wanted);
    // Whoever names a deal wants to play it, not to see how it once ended.
    const isSpent = opening && entry.key !== own && wanted.deal && isComplete(opening.sitting.game.position);
    if (opening && !isSpent) return opening;
  }
  return undefined;
}

/** The sitting with its playing time up to date. */
export function bankTime(app: App): Sitting {
  const { sitting, unbankedMs } = app;
  if (unbankedMs && sitting.seconds !== undefined) {
    app.sitting = { ...sitting, seconds: sitting.seconds + unbankedMs / 1000 };
    app.unbankedMs = 0;
  }
  return app.sitting;
}

export function noteResult(app: App): void {
  const { id, game, seconds, assisted } = bankTime(app);
  const facts = { variant: game.rules.variant, deal: game.deal, status: statusOf(game), moves: game.movesMade };
  recordResult(app.vault, { id, ...facts, date: app.host.now(), seconds, assisted });
}

export function cancelSearch(app: App): void {
  app.search?.cancel();
  app.search = undefined;
}

/** What follows every change of the game, whoever made it. */
export function afterChange(app: App, cause: ChangeCause): void {
  cancelSearch(app);
  app.hint = undefined;
  app.message = undefined;
  app.beforeDemo = undefined;
  app.isStuck = false;
  app.ending = playedOut(app.sitting.game);
  app.host.emit({ name: 'change', detail: { cause, view: viewOf(app.sitting.game) } });
}

/** Ends whatever stands between the player and the table. */
export function clearTheWay(app: App): void {
  if (app.show) {
    app.show = undefined;
    app.host.stopSounds();
    showGame(app.table, app.sitting.game.rules, app.sitting.game.position);
  }
  app.menu = undefined;
  closeDialogs(app);
}

const isWorthKeeping = ({ past, future }: Game): boolean => past !== undefined || future !== undefined;

/** Puts another game on the table. The one that was there stays on the shelf, and Undo returns to it. */
export function switchTo(app: App, opening: Opening, cause: ChangeCause): void {
  const left = bankTime(app);
  const { sitting } = opening;
  clearTheWay(app);
  app.autosave.leave(left);
  if (isWorthKeeping(left.game)) app.left = left;
  app.sitting = sitting;
  app.unbankedMs = undefined;
  app.knownWin = undefined;
  app.autosave = autosaveFor(app.host, app.vault, opening);
  showGame(app.table, sitting.game.rules, sitting.game.position);
  afterChange(app, cause);
  app.autosave.keep(sitting);
  announce(app, `${gameTitle(app, sitting.game)}.`);
}

export function dealGame(app: App, variant: Variant, deal: string = pickDeal(app, variant)): void {
  const wasPlaying = isWorthKeeping(app.sitting.game) && statusOf(app.sitting.game) === 'playing';
  switchTo(app, { sitting: freshSitting(app.host, variant, deal) }, 'deal');
  showDeal(app.table);
  sound(app, 'deal');
  if (wasPlaying) say(app, app.words.status.gameLeft);
}

export const newGame = (app: App): void => dealGame(app, app.options.variant);

export function repeatGame(app: App): void {
  const sitting = bankTime(app);
  if (!sitting.game.past) return;
  // The same sitting, with its clock: knowing the cards must not make a record time.
  switchTo(app, { sitting: { ...sitting, game: rewind(sitting.game, 0) } }, 'repeat');
  showDeal(app.table);
  sound(app, 'deal');
  say(app, app.words.status.repeated);
}

/** Loading a file or a slot is not taken back by Undo, which belongs to the loaded game's own moves. */
export function loadSitting(app: App, opening: Opening): void {
  const { id, game, seconds, assisted } = opening.sitting;
  switchTo(app, { ...opening, sitting: { id, game, seconds, assisted } }, 'load');
  app.left = undefined;
}

export function returnToLeftGame(app: App, left: Sitting): void {
  const identity = identityOf(left.id, recordOf(left.game));
  const entry = readShelf(app.vault).find(
    ({ fields }) => fields.ok && !fields.value.name && identityOf(fields.value.id, fields.value) === identity,
  );
  // Taking back Repeat Game takes back neither the time nor the solver's help since.
  const { seconds, assisted } = left.id === app.sitting.id ? bankTime(app) : left;
  const untouched = app.autosave;
  loadSitting(app, { sitting: { ...left, seconds, assisted }, entry });
  untouched.discard();
  say(app, app.words.status.returned);
}

/** Resumes the game that the host names, if there is one, and deals it if not. */
export function openNamedGame(app: App, variant: Variant | undefined, deal: string | undefined): void {
  const { game } = app.sitting;
  if ((variant ?? game.rules.variant) === game.rules.variant && (deal ?? game.deal) === game.deal) return;
  const wanted = { variant: variant ?? app.options.variant, deal };
  const opening = findOnShelf(app.host, app.vault, wanted);
  if (opening) loadSitting(app, opening);
  else dealGame(app, wanted.variant, deal);
}
