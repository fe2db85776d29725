import type { Forecasting } from '../../games/tuning';
import { type Board, PACK_SLOT, type Play } from '../board';
import type { Face } from '../faces';
import type { Job } from '../job';
import { Lookahead } from '../lookahead';
import { type Node, ROOT, type TranspositionTable } from '../transposition-table';
import { Climb } from './climb';
import { chanceAt, costAt, Network } from './network';
import weightsText from './weights.txt?raw';
import { readWeights } from './weights-file';

/** What each unit of effort adds to a position's cost, so that Hint asks for no moves that gain next to nothing. */
const COST_PER_EFFORT = 0.75;
/** A position that costs this much more than the best is not tried against the next card. */
const WIDEST_GAP = 80;
/** Where the chance of a win is within 3.5% of none or of certainty, the next card is not worth trying. */
const DECIDED = costAt(0.035);
/** The network takes some microseconds for each position, so a step of the job makes few moves. */
const MOVES_PER_STEP = 50;

let weights: Float32Array | undefined;

/** The `count` cheapest positions. Ties at the cut are all left out, so that the order of columns does not matter. */
function candidatesAmong(costs: readonly number[], count: number): Node[] {
  const ranked = [...costs].sort((one, other) => one - other);
  const bar = Math.min(ranked[count] ?? Infinity, (ranked[0] as number) + WIDEST_GAP);
  return costs.flatMap((cost, node) => (cost < bar || cost === ranked[0] ? [node] : []));
}

/**
 * The way to the position in which a draw is most likely to win, by the network's judgement. The best few positions
 * are each tried against every card that may come next; `odds` has each face's chance of that.
 *
 * That trial is made only once every position within reach is known. They then stay known after any move, and moves
 * that can be taken back leave the same few to choose from, so plans do not go round in circles.
 */
export function* forecastPlan(
  board: Board,
  table: TranspositionTable,
  odds: Float64Array,
  tuning: Forecasting,
): Job<Play[]> {
  weights ??= readWeights(weightsText);
  const network = new Network(board, weights);
  const lookahead = new Lookahead(board, table, network, {
    withDetours: false,
    costPerEffort: COST_PER_EFFORT,
    movesPerStep: MOVES_PER_STEP,
  });
  const plan = yield* lookahead.plan(tuning.moves);
  // The network does not judge positions with no card left to draw.
  if (!lookahead.isComplete || board.piles.height(board.at(PACK_SLOT)) === 1) return plan;
  const candidates = candidatesAmong(lookahead.costs, tuning.candidates);
  if (candidates.length === 1) return table.pathTo(candidates[0] as Node);
  if (candidates.every((node) => Math.abs(lookahead.costs[node] as number) > DECIDED)) return plan;
  const climb = new Climb(board, network);
  let [best, bestCost] = [ROOT, Infinity];
  for (const node of candidates) {
    let chance = 0;
    for (let face: Face = 0; face < odds.length; face++) {
      if (odds[face] === 0) continue;
      table.restore(node);
      board.drawAs(face);
      board.settle();
      const after = yield* climb.best(tuning.patience);
      chance += (odds[face] as number) * chanceAt(climb.costs[after] as number);
      yield;
    }
    const cost = costAt(chance) + COST_PER_EFFORT * (lookahead.efforts[node] as number);
    if (cost < bestCost) [best, bestCost] = [node, cost];
  }
  return table.pathTo(best);
}
