import { playedOut } from '../core/automatic';
import { type Game, rewind, startGame, statusOf } from '../core/game';
import { isComplete } from '../core/position';
import type { Variant } from '../core/public-types';
import { recordOf } from '../core/record';
import { viewOf } from '../core/view';
import { RULES } from '../games/variants';
import { Autosave, type Opening } from '../saves/autosave';
import { recordResult } from '../saves/results';
import { playSave, type Session } from '../saves/save-file';
import { identityOf, readShelf, type ShelfEntry } from '../saves/shelf';
import type { Vault } from '../saves/vault';
import { animateDeal, resetTable } from '../table/motion';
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

export function freshSession(host: Host, variant: Variant, deal: string): Session {
  return { id: newId(host), game: startGame(RULES[variant], deal), seconds: 0, assisted: false };
}

export function autosaveFor(host: Host, vault: Vault, opening: Opening): Autosave {
  return new Autosave(vault, { now: host.now, newId: () => newId(host), bookmark: host.bookmark.set }, opening);
}

export function openEntry(entry: ShelfEntry): Opening | undefined {
  const save = entry.fields.ok ? playSave(entry.fields.value) : undefined;
  return save?.ok ? { session: save.value, entry } : undefined;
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
    const isSpent = opening && entry.key !== own && wanted.deal && isComplete(opening.session.game.position);
    if (opening && !isSpent) return opening;
  }
  return undefined;
}

/** The session with its playing time up to date. */
export function bankTime(app: App): Session {
  const { session, unbankedMs } = app;
  if (unbankedMs && session.seconds !== undefined) {
    app.session = { ...session, seconds: session.seconds + unbankedMs / 1000 };
    app.unbankedMs = 0;
  }
  return app.session;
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
  app.ending = playedOut(app.session.game);
  app.host.emit({ name: 'change', detail: { cause, view: viewOf(app.session.game) } });
}

/** Ends whatever stands between the player and the table. */
export function clearTheWay(app: App): void {
  if (app.show) {
    app.show = undefined;
    app.host.stopSounds();
    resetTable(app.table, app.session.game.rules, app.session.game.position);
  }
  app.menu = undefined;
  closeDialogs(app);
}

const isWorthKeeping = ({ past, future }: Game): boolean => past !== undefined || future !== undefined;

/** Puts another game on the table. The one that was there stays on the shelf, and Undo returns to it. */
export function switchTo(app: App, opening: Opening, cause: ChangeCause): void {
  const left = bankTime(app);
  const { session } = opening;
  clearTheWay(app);
  app.autosave.leave(left);
  if (isWorthKeeping(left.game)) app.left = left;
  app.session = session;
  app.unbankedMs = undefined;
  app.knownWin = undefined;
  app.autosave = autosaveFor(app.host, app.vault, opening);
  resetTable(app.table, session.game.rules, session.game.position);
  afterChange(app, cause);
  app.autosave.keep(session);
  announce(app, `${gameTitle(app, session.game)}.`);
}

export function dealGame(app: App, variant: Variant, deal: string = pickDeal(app, variant)): void {
  const wasPlaying = isWorthKeeping(app.session.game) && statusOf(app.session.game) === 'playing';
  switchTo(app, { session: freshSession(app.host, variant, deal) }, 'deal');
  animateDeal(app.table);
  sound(app, 'deal');
  if (wasPlaying) say(app, app.words.status.gameLeft);
}

export const newGame = (app: App): void => dealGame(app, app.options.variant);

export function repeatGame(app: App): void {
  const session = bankTime(app);
  if (!session.game.past) return;
  // The same session, with its clock: knowing the cards must not make a record time.
  switchTo(app, { session: { ...session, game: rewind(session.game, 0) } }, 'repeat');
  animateDeal(app.table);
  sound(app, 'deal');
  say(app, app.words.status.repeated);
}

/** Loading a file or a slot is not taken back by Undo, which belongs to the loaded game's own moves. */
export function loadSession(app: App, opening: Opening): void {
  const { id, game, seconds, assisted } = opening.session;
  switchTo(app, { ...opening, session: { id, game, seconds, assisted } }, 'load');
  app.left = undefined;
}

export function returnToLeftGame(app: App, left: Session): void {
  const identity = identityOf(left.id, recordOf(left.game));
  const entry = readShelf(app.vault).find(
    ({ fields }) => fields.ok && !fields.value.name && identityOf(fields.value.id, fields.value) === identity,
  );
  // Taking back Repeat Game takes back neither the time nor the solver's help since.
  const { seconds, assisted } = left.id === app.session.id ? bankTime(app) : left;
  const untouched = app.autosave;
  loadSession(app, { session: { ...left, seconds, assisted }, entry });
  untouched.discard();
  say(app, app.words.status.returned);
}

/** Resumes the game that the host names, if there is one, and deals it if not. */
export function openNamedGame(app: App, variant: Variant | undefined, deal: string | undefined): void {
  const { game } = app.session;
  if ((variant ?? game.rules.variant) === game.rules.variant && (deal ?? game.deal) === game.deal) return;
  const wanted = { variant: variant ?? app.options.variant, deal };
  const opening = findOnShelf(app.host, app.vault, wanted);
  if (opening) loadSession(app, opening);
  else dealGame(app, wanted.variant, deal);
}
