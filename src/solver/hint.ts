import type { Game } from '../core/game';
import { DRAW, type Move, TURN } from '../core/moves';
import { cardsIn, isComplete, PACK, type Position, WASTE } from '../core/position';
import type { Rules } from '../core/rules';
import type { HintTuning } from '../games/tuning';
import { tuningOf } from '../games/variants';
import { Board, type Play } from './board';
import { Evaluator } from './evaluator';
import type { Job } from './job';
import { movesOf } from './line';
import { Lookahead, type LookaheadStyle } from './lookahead';
import { forecastPlan } from './network/forecast';
import { sampledPlan } from './pool/sampling';
import { pricing } from './pricing';
import { openedBy, type Purpose, purposeFor } from './purpose';
import { type HintReason, reasonFor } from './reasons';
import { ROOT, TranspositionTable } from './transposition-table';
import { oddsIn } from './unseen';

export interface Hint {
  readonly move: Move;
  /** What the move itself achieves. */
  readonly reason: HintReason;
  /** What it makes possible, if that says more. */
  readonly purpose?: Purpose | undefined;
}

const THOROUGH: LookaheadStyle = { withDetours: true, costPerEffort: 0, movesPerStep: 300 };

/** A purpose that lies further along a win than this would mean little to the player. */
const MOVES_IN_VIEW = 8;

/** These need no further purpose. */
const GOALS: readonly HintReason[] = ['safe-home', 'uncovers', 'plays-waste'];

function packMove({ rules, position }: Game): Move | undefined {
  if (cardsIn(position, PACK).length > 0) return DRAW;
  return position.pass < rules.passes && cardsIn(position, WASTE).length > 0 ? TURN : undefined;
}

/** The moves of the plays from the table's root, with the safe ones that fall due. */
function movesFromRoot(position: Position, board: Board, table: TranspositionTable, plays: readonly Play[]): Move[] {
  const line: Play[] = [];
  table.restore(ROOT);
  for (const play of plays) {
    line.push(play);
    board.make(play);
    board.settle(line);
  }
  return movesOf(position, line);
}

/** The way to the best position within reach. */
function* lookaheadPlan(position: Position, board: Board, { weights, moves, forecasting }: HintTuning): Job<Move[]> {
  const table = new TranspositionTable(board);
  const odds = oddsIn(position);
  if (forecasting && cardsIn(position, PACK).length > 0)
    return movesFromRoot(position, board, table, yield* forecastPlan(board, table, odds, forecasting));
  const lookahead = new Lookahead(board, table, new Evaluator(board, weights, odds), THOROUGH);
  const plan = movesFromRoot(position, board, table, yield* lookahead.plan(moves));
  // A lone move that achieves nothing is not worth the player's while.
  return plan.length === 1 && reasonFor(board.rules, position, plan[0] as Move) === 'prepares' ? [] : plan;
}

function* planFor({ rules, position }: Game, tuning: HintTuning): Job<Move[]> {
  const board = new Board(rules);
  board.piles.reset(pricing(tuning.weights));
  board.load(position, 'player');
  const safe = board.safePlay();
  if (safe !== 0) return movesOf(position, [safe]);
  const sampled = tuning.sampling && (yield* sampledPlan(rules, position, tuning.sampling));
  return sampled ?? (yield* lookaheadPlan(position, board, tuning));
}

/** The first move of a plan, with what it achieves and what it is for. */
function hintOf(rules: Rules, position: Position, plan: readonly Move[]): Hint {
  const move = plan[0] as Move;
  const reason = reasonFor(rules, position, move);
  const later = plan.length > 1 && !GOALS.includes(reason) ? purposeFor(rules, position, plan) : undefined;
  return { move, reason, purpose: later ?? (reason === 'prepares' ? openedBy(position, move) : undefined) };
}

/** The same for the first move of a whole win. */
export const hintAlong = (rules: Rules, position: Position, win: readonly Move[]): Hint =>
  hintOf(rules, position, win.slice(0, MOVES_IN_VIEW));

export function* hintWith(game: Game, tuning: HintTuning): Job<Hint | undefined> {
  if (isComplete(game.position)) return undefined;
  const plan = yield* planFor(game, tuning);
  if (plan.length > 0) return hintOf(game.rules, game.position, plan);
  const move = packMove(game);
  return move && hintOf(game.rules, game.position, [move]);
}

/** A good move, chosen from what the player could know. It is never an extra turn of the pack. */
export const hintJob = (game: Game): Job<Hint | undefined> => hintWith(game, tuningOf(game.rules).hint);
