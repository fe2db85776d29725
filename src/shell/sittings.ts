import { playedOut } from '../core/automatic';
import { type Game, rewind, startGame, statusOf } from '../core/game';
import type { Variant } from '../core/public-types';
import { viewOf } from '../core/view';
import { RULES } from '../games/variants';
import { Autosave } from '../saves/autosave';
import { recordResult } from '../saves/results';
import { playSave, type Sitting } from '../saves/save-file';
import { readShelf, type ShelfEntry } from '../saves/shelf';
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

/** A game and, if it came off the shelf, its key there. */
export interface Opening {
  readonly sitting: Sitting;
  readonly key?: string | undefined;
}

export function autosaveFor(host: Host, vault: Vault, { sitting, key }: Opening): Autosave {
  const services = { now: host.now, newId: () => newId(host), bookmark: host.bookmark.set };
  return new Autosave(vault, services, key === undefined ? undefined : { key, sitting });
}

export function openEntry({ key, fields }: ShelfEntry): Opening | undefined {
  const save = fields.ok ? playSave(fields.value) : undefined;
  return save?.ok ? { sitting: save.value, key } : undefined;
}

export interface Wanted {
  readonly variant?: Variant | undefined;
  readonly deal?: string | undefined;
  readonly id?: string | undefined;
}

/** The tab's own game if it is what is wanted, else the latest that is. */
export function findOnShelf(host: Host, vault: Vault, wanted: Wanted): Opening | undefined {
  const own = host.bookmark.get();
  const entries = readShelf(vault).sort((a, b) => Number(b.key === own) - Number(a.key === own));
  for (const entry of entries) {
    const fields = entry.fields.ok ? entry.fields.value : undefined;
    const names = ['variant', 'deal', 'id'] as const;
    const matches = fields && names.every((name) => wanted[name] === undefined || wanted[name] === fields[name]);
    const opening = matches ? openEntry(entry) : undefined;
    if (opening) return opening;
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
  const entry = readShelf(app.vault).find(
    ({ key, fields }) =>
      !app.autosave.holds(key) &&
      fields.ok &&
      fields.value.id === left.id &&
      fields.value.moves.length === left.game.movesMade,
  );
  const untouched = app.autosave;
  loadSitting(app, { sitting: left, key: entry?.key });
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
