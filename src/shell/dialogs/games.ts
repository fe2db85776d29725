import { rewind, statusOf } from '../../core/game';
import { GAME_LIST, listGames, markGameAssisted } from '../../saves/game-list';
import { givenMovesOf } from '../../saves/origin';
import type { Save } from '../../saves/save-file';
import type { Slot } from '../../saves/slots';
import { type Button, button, list } from '../../widgets/dialog';
import type { App } from '../app';
import { say } from '../feedback';
import { visitNote } from '../kiosk/visit-note';
import { showDialog, showMessage } from '../layers/dialog';
import { newGame } from '../session/games';
import { whenLoaded } from '../session/loading';
import { newId } from '../session/new-session';
import { showFiles, showShare } from './files';
import { confirm, explainIfUnreadable, previewOf } from './game-preview';
import { type GameRow, listRows, rowsOf } from './game-rows';
import { wordsOf } from './saves-words';

// Every game that the player has: to resume, review, share or delete.

/** Older ones stay stored, and in the statistics. */
const MOST_ENDED_LISTED = 200;

const holdsMoves = ({ listed }: GameRow): boolean => listed.kind !== 'played' || listed.line !== undefined;

function resume(app: App, { listed, isInHand }: GameRow, save: Save): void {
  const tag = listed.kind === 'played' ? listed.line?.tag : undefined;
  if (isInHand) app.layers.clear();
  else {
    app.session.load({ session: save, tag });
    say(app, wordsOf(app).saves.loaded);
  }
}

/** A game that is over is dealt again, as a new go. The one on the table is left as it is. */
function play(app: App, row: GameRow, save: Save): void {
  if (row.isInHand || (holdsMoves(row) && statusOf(save.game) === 'playing')) resume(app, row, save);
  else {
    const game = { ...rewind(save.game, givenMovesOf(save)), future: undefined };
    app.session.deal({ id: newId(app.host), game, seconds: 0, assisted: false, origin: save.origin });
  }
}

/** The review of an unfinished game is help, and is asked for at the table. */
const canReview = ({ listed, moves, isInHand }: GameRow): boolean =>
  Boolean(moves) && (isInHand || (listed.kind === 'played' && listed.status !== 'playing'));

function review(app: App, row: GameRow, save: Save): void {
  const { listed, isInHand } = row;
  let { assisted } = save;
  // A lost game can be taken back and won with what its review shows.
  const markAssisted = (): boolean => {
    if (assisted || statusOf(save.game) !== 'playing') return false;
    if (listed.kind === 'played') markGameAssisted(app.storage, listed);
    assisted = true;
    return true;
  };
  const playOn = (): void => resume(app, row, { ...save, assisted });
  const stored = isInHand ? undefined : { game: save.game, origin: save.origin, markAssisted, resume: playOn };
  app.layers.clear();
  app.parts.use('review', (part) => part.showReview(app, stored));
}

function reopen(app: App, selected: number, hasChanged: boolean): void {
  app.layers.clear();
  showList(app, selected);
  if (hasChanged) showMessage(app, wordsOf(app).games.title, wordsOf(app).saves.changedElsewhere);
}

function askToRemove(app: App, row: GameRow, selected: number): void {
  const { games, saves, buttons } = wordsOf(app);
  const remove = (): void => {
    const hasChanged = row.hasChanged();
    if (!hasChanged && row.isInHand) newGame(app);
    if (!hasChanged) row.remove();
    if (!hasChanged && row.isInHand) app.session.forgetPrevious();
    reopen(app, selected, hasChanged);
  };
  const isGivenUp = row.listed.kind === 'played' && row.listed.result?.status === 'playing';
  const question = saves.remove(row.name) + (isGivenUp ? ` ${games.countsAsLost}` : '');
  confirm(app, games.title, question, button(buttons.remove, remove));
}

/** Replays a row's game once, when its moves have been read. */
function gameReader({ storage }: App): (row: GameRow | undefined) => Slot {
  const games = new Map<GameRow, Slot>();
  return (row) => {
    if (!row || games.has(row)) return row && games.get(row);
    games.set(row, undefined);
    storage.load(row.selectors, () => games.set(row, row.read()));
    return games.get(row);
  };
}

function showList(app: App, selected: number): void {
  const { games, buttons } = wordsOf(app);
  const rows = listGames(app.storage, app.session.current.id, MOST_ENDED_LISTED)
    .flatMap((listed) => rowsOf(app, listed))
    .sort((a, b) => Number(b.isInHand) - Number(a.isInHand));
  const gameOf = gameReader(app);
  const part = list({
    label: games.title,
    rows: listRows(app, rows),
    mostRows: 11,
    selected: Math.max(0, Math.min(selected, rows.length - 1)),
    preview: previewOf(app, (index) => gameOf(rows[index])),
  });
  const forRow = (label: string, run: (row: GameRow) => void, applies = (_: GameRow) => true): Button => ({
    ...button(label, () => {
      const row = rows[part.selected];
      if (row) whenLoaded(app, row.selectors, () => (row.hasChanged() ? reopen(app, part.selected, true) : run(row)));
    }),
    stays: true,
    enabled: () => rows.slice(part.selected, part.selected + 1).some(applies),
  });
  const withGame = (run: (row: GameRow, save: Save) => void) => (row: GameRow) => {
    const slot = row.read();
    if (!explainIfUnreadable(app, games.title, slot) && slot?.ok) run(row, slot.value);
  };
  const sharing = [
    forRow(
      games.share,
      withGame((_, save) => showShare(app, save)),
    ),
    { ...button(games.files, () => showFiles(app)), stays: true },
  ];
  showDialog(app, {
    title: games.title,
    columns: 74,
    parts: [...visitNote(app), part],
    buttons: [
      forRow(
        buttons.play,
        withGame((row, save) => play(app, row, save)),
      ),
      forRow(
        games.review,
        withGame((row, save) => review(app, row, save)),
        canReview,
      ),
      forRow(buttons.remove, (row) => askToRemove(app, row, part.selected)),
      ...(app.profile.canLeave ? sharing : []),
      button(buttons.close),
    ],
  });
}

export function showGames(app: App): void {
  app.session.flush();
  whenLoaded(app, GAME_LIST, () => showList(app, 0));
}
