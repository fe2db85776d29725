import { rewind, statusOf } from '../../../core/game';
import { LISTED_RECORDS, listGames, markGameAssisted } from '../../../saves/game-list';
import { givenMovesOf } from '../../../saves/origin';
import type { Save } from '../../../saves/save-file';
import type { Slot } from '../../../saves/slots';
import { type Button, button, list, text } from '../../../widgets/dialog';
import { explainIfUnreadable, previewOf, type StoredGame } from '../../common/stored-games';
import { withRecords } from '../../common/with-records';
import type { Feature } from '../../kernel/feature';
import type { Services } from '../../kernel/services';
import { newId } from '../../kernel/session/player-storage';
import { type GameRow, listRows, type RowNeeds, rowsOf } from './game-rows';

// Every game that the player has: to resume, review, share or delete.

interface Needs extends RowNeeds, Pick<Services, 'feedback' | 'layers' | 'dialogs' | 'commands' | 'input'> {
  /** With no game, reviews the one in hand. */
  readonly review: (stored: StoredGame | undefined) => void;
  readonly share?: (save: Save) => void;
  /** Says for how long games are kept, where that is not for good. */
  readonly note?: () => string;
}

/** A button adds as many again. */
const ENDED_LISTED = 200;

const holdsMoves = ({ listed }: GameRow): boolean => listed.kind !== 'played' || listed.line !== undefined;

function resume({ layers, session, feedback, settings }: Needs, { listed, isInHand }: GameRow, save: Save): void {
  const tag = listed.kind === 'played' ? listed.line?.tag : undefined;
  if (isInHand) layers.clear();
  else {
    session.load({ session: save, tag });
    feedback.say(settings.words.saves.loaded);
  }
}

/** A game that is over is dealt again, as a new go. The one on the table is left as it is. */
function play(needs: Needs, row: GameRow, save: Save): void {
  if (row.isInHand || (holdsMoves(row) && statusOf(save.game) === 'playing')) resume(needs, row, save);
  else {
    const game = { ...rewind(save.game, givenMovesOf(save)), future: undefined };
    needs.session.deal({ id: newId(needs.host), game, seconds: 0, assisted: false, origin: save.origin });
  }
}

/** The review of an unfinished game is help, and is asked for at the table. */
const canReview = ({ listed, moves, isInHand }: GameRow): boolean =>
  Boolean(moves) && (isInHand || (listed.kind === 'played' && listed.status !== 'playing'));

function review(needs: Needs, row: GameRow, save: Save): void {
  const { listed, isInHand } = row;
  let { assisted } = save;
  // A lost game can be taken back and won with what its review shows.
  const markAssisted = (): boolean => {
    if (assisted || statusOf(save.game) !== 'playing') return false;
    if (listed.kind === 'played') markGameAssisted(needs.storage, listed);
    assisted = true;
    return true;
  };
  const playOn = (): void => resume(needs, row, { ...save, assisted });
  const stored = isInHand ? undefined : { game: save.game, origin: save.origin, markAssisted, resume: playOn };
  const open = (): void => {
    needs.layers.clear();
    needs.review(stored);
  };
  const { games } = needs.settings.words;
  const isHelp = !assisted && listed.kind === 'played' && listed.result?.status === 'lost';
  if (isHelp) needs.dialogs.confirm(games.title, games.reviewIsHelp, button(games.review, open));
  else open();
}

function reopen(needs: Needs, selected: number, hasChanged: boolean): void {
  const { layers, dialogs, settings } = needs;
  layers.clear();
  showList(needs, selected);
  if (hasChanged) dialogs.message(settings.words.games.title, settings.words.saves.changedElsewhere);
}

function askToRemove(needs: Needs, rows: readonly GameRow[], row: GameRow, selected: number): void {
  const { dealer, dialogs, settings } = needs;
  const { games, saves, buttons } = settings.words;
  const remove = (): void => {
    const hasChanged = row.hasChanged();
    if (!hasChanged) row.remove();
    if (!hasChanged && row.isInHand) dealer.deal();
    reopen(needs, selected, hasChanged);
  };
  const { listed } = row;
  const isOtherLine = (other: GameRow): boolean =>
    other !== row && other.listed.kind === 'played' && listed.kind === 'played' && other.listed.id === listed.id;
  const isGivenUp = listed.kind === 'played' && listed.result?.status === 'playing' && !rows.some(isOtherLine);
  const question = saves.remove(row.name) + (isGivenUp ? ` ${games.countsAsLost}` : '');
  dialogs.confirm(games.title, question, button(buttons.remove, remove));
}

/** Replays a row's game once, when its moves have been read. */
function gameReader({ storage }: Needs): (row: GameRow | undefined) => Slot {
  const games = new Map<GameRow, Slot>();
  return (row) => {
    if (!row || games.has(row)) return row && games.get(row);
    games.set(row, undefined);
    storage.load(row.selectors, (isKnown) => isKnown && games.set(row, row.read()));
    return undefined;
  };
}

function showList(needs: Needs, selected: number, mostEnded = ENDED_LISTED + selected): void {
  const { storage, session, settings, dialogs, commands, layers, share, note } = needs;
  const { games, buttons } = settings.words;
  const { games: listed, hasMore } = listGames(storage, session.current.id, mostEnded);
  const showOlder = (): void => {
    layers.clear();
    showList(needs, rows.length, mostEnded + ENDED_LISTED);
  };
  const rows = listed.flatMap((game) => rowsOf(needs, game)).sort((a, b) => Number(b.isInHand) - Number(a.isInHand));
  const gameOf = gameReader(needs);
  const part = list({
    label: games.title,
    rows: listRows(needs, rows),
    mostRows: 11,
    selected: Math.max(0, Math.min(selected, rows.length - 1)),
    preview: previewOf(needs, (index) => gameOf(rows[index])),
  });
  const forRow = (label: string, run: (row: GameRow) => void, applies = (_: GameRow) => true): Button => ({
    ...button(label, () => {
      const row = rows[part.selected];
      if (!row) return;
      withRecords(needs, row.selectors, () => (row.hasChanged() ? reopen(needs, part.selected, true) : run(row)));
    }),
    stays: true,
    enabled: () => rows.slice(part.selected, part.selected + 1).some(applies),
  });
  const withGame = (run: (row: GameRow, save: Save) => void) => (row: GameRow) => {
    const slot = row.read();
    if (!explainIfUnreadable(needs, games.title, slot) && slot?.ok) run(row, slot.value);
  };
  dialogs.show({
    title: games.title,
    columns: 74,
    parts: [...(note ? [text(note(), true)] : []), part],
    buttons: [
      forRow(
        buttons.play,
        withGame((row, save) => play(needs, row, save)),
      ),
      forRow(
        games.review,
        withGame((row, save) => review(needs, row, save)),
        canReview,
      ),
      forRow(buttons.remove, (row) => askToRemove(needs, rows, row, part.selected)),
      ...(share
        ? [
            forRow(
              games.share,
              withGame((_, save) => share(save)),
            ),
          ]
        : []),
      ...(hasMore ? [button(games.older, showOlder)] : []),
      ...commands.buttonsFor('files', games.files, true),
      button(buttons.close),
    ],
  });
}

export function games(needs: Needs): Feature {
  const run = (): void => {
    needs.session.flush();
    withRecords(needs, LISTED_RECORDS, () => showList(needs, 0));
  };
  return { commands: [{ id: 'games', run }] };
}
