import type { Game } from '../core/game';
import { cardsIn, isComplete, PACK, WASTE } from '../core/position';
import { Board, PACK_SLOT, sourceOf, WASTE_SLOT } from './board';
import { countHome, type Face, goesHome, toFace, UNSEEN } from './faces';
import type { Job } from './job';
import { EMPTY, topIn } from './piles';
import { ROOT, TranspositionTable } from './transposition-table';

const NODES = 50_000;
const MOVES_PER_STEP = 1000;

function showsWayOn(board: Board, waiting: readonly Face[]): boolean {
  for (let slot = 0; slot < board.columns; slot++) {
    const stack = board.at(slot);
    if (topIn(stack) === UNSEEN) return true;
    if (waiting.some((face) => (stack === EMPTY ? board.startsColumn(face) : board.buildsOn(face, topIn(stack)))))
      return true;
  }
  return waiting.some((face) => goesHome(board.home, face));
}

/** Whether no moves at all can turn up a card, play one of the pack or waste, or bring more home. False if unsure. */
export function* stuckJob({ rules, position }: Game, extraTurns = true): Job<boolean> {
  const pack = cardsIn(position, PACK);
  const waste = cardsIn(position, WASTE);
  if (isComplete(position) || (pack.length > 0 && position.pass === 1)) return false;
  // Where the pack turns over, extra turns bring each of its cards to the top.
  const waiting = (rules.passes > 1 && extraTurns ? [...pack, ...waste] : waste.slice(-1)).map(toFace);
  const board = new Board(rules);
  const table = new TranspositionTable(board);
  board.load(position, 'player');
  if (showsWayOn(board, waiting)) return false;
  const home = countHome(board.home);
  table.reset();
  let made = 0;
  for (let node = ROOT; node < table.size; node++) {
    if (table.size > NODES) return false;
    while (table.isCramped) if (!(yield* table.grow())) return false;
    table.restore(node);
    for (const play of board.plays.subarray(0, board.listPlays())) {
      if (sourceOf(play) === WASTE_SLOT || sourceOf(play) === PACK_SLOT) continue;
      table.restore(node);
      board.make(play);
      if (showsWayOn(board, waiting)) return false;
      board.settle();
      if (countHome(board.home) > home || showsWayOn(board, waiting)) return false;
      table.visit(node, play);
      if (++made % MOVES_PER_STEP === 0) yield;
    }
  }
  return true;
}
