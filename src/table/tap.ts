import { type Transfer, transfer } from '../core/moves';
import { cardsIn, columnsOf, isFoundation, PACK, type Pile } from '../core/position';
import { refuse, refuseLift } from '../core/referee';
import { type Click, isSoonAfter } from '../input/gestures';
import { placesFor } from './best-place';
import { releaseHand, shakeRun } from './motion';
import { cardsOfRun, packEvent, type Run, type Table, type TableEvent, type Tap } from './table';

// One click, tap or key plays a card to its best place.

function play(table: Table, tap: Omit<Tap, 'isMade'>, replaces: boolean): TableEvent {
  table.tap = { ...tap, isMade: false };
  return { kind: 'play', intent: tap.moves[tap.index] as Transfer, replaces };
}

/** The last tap, if its card still lies where it was sent. */
function standingTap({ tap, position }: Table): Tap | undefined {
  const to = tap?.isMade ? tap.moves[tap.index]?.to : undefined;
  return tap && to !== undefined && cardsIn(position, to).includes(tap.card) ? tap : undefined;
}

function noPlace(table: Table, run: Run): TableEvent {
  const { rules, position } = table;
  shakeRun(table, run);
  const refusal =
    refuseLift(rules, position, run.from, run.count) ??
    columnsOf(position)
      .map((to) => refuse(rules, position, transfer(run.from, to, run.count)))
      .find((each) => each?.code === 'run-too-long');
  return refusal ? { kind: 'refused', refusal } : { kind: 'no-place', run };
}

/** Best first. A hint that is on show for these cards is what the player expects of a tap, so it leads. */
function movesFor({ rules, position, ghosts }: Table, run: Run): Transfer[] {
  const isShown = (to: Pile): boolean =>
    ghosts.some(
      ({ move }) => move.kind === 'transfer' && move.from === run.from && move.count === run.count && move.to === to,
    );
  const places = placesFor(rules, position, run);
  return [...places.filter(isShown), ...places.filter((to) => !isShown(to))].map((to) =>
    transfer(run.from, to, run.count),
  );
}

/** Plays a run to its best place. If it has just been played so, it goes on to its next place instead. */
export function tapRun(table: Table, run: Run, click?: Click): TableEvent {
  const [card = 0] = cardsOfRun(table.position, run);
  const last = standingTap(table);
  releaseHand(table);
  if (last?.card === card && last.moves.length > 1) {
    return play(table, { ...last, index: (last.index + 1) % last.moves.length, click }, true);
  }
  const moves = movesFor(table, run);
  return moves.length > 0 ? play(table, { card, moves, index: 0, click }, false) : noPlace(table, run);
}

/** A click on the pack, or on its button. Clicks that run on past its last card do not turn it over: that takes a rest. */
export function clickPack(table: Table): TableEvent {
  const isEmpty = cardsIn(table.position, PACK).length === 0;
  const runsOn = isEmpty && isSoonAfter(table.drawnAt, table.time);
  table.drawnAt = isEmpty && !runsOn ? undefined : table.time;
  releaseHand(table);
  return runsOn ? { kind: 'pack-ended' } : packEvent(table);
}

/** The second click makes no move of its own. It only sends the card home, if the first sent it elsewhere. */
export function secondClick(table: Table): TableEvent | undefined {
  const tap = standingTap(table);
  releaseHand(table);
  const home = tap?.moves.findIndex(({ to }) => isFoundation(to)) ?? -1;
  return tap && home >= 0 && home !== tap.index ? play(table, { ...tap, index: home }, true) : undefined;
}
