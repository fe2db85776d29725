import type { Game } from '../core/game';
import { DRAW, type Move, TURN } from '../core/moves';
import { cardsIn, faceDownIn, isComplete, PACK, type Position, pilesOf, WASTE } from '../core/position';
import type { HintTuning } from '../games/tuning';
import { Board, type Play } from './board';
import { Evaluator } from './evaluator';
import { FACE_LIMIT, toFace } from './faces';
import type { Job } from './job';
import { moveOf } from './line';
import { Lookahead } from './lookahead';
import { pricing } from './pricing';
import { type HintReason, reasonFor } from './reasons';
import { TranspositionTable } from './transposition-table';
import { tuningOf } from './tuning-of';

export interface Hint {
  readonly move: Move;
  readonly reason: HintReason;
}

/** For each face, its share of the unseen cards. The player can count these, though not tell where each lies. */
function oddsIn(position: Position): Float64Array {
  const unseen = pilesOf(position).flatMap((pile) =>
    pile === PACK && position.pass > 1 ? [] : cardsIn(position, pile).slice(0, faceDownIn(position, pile)),
  );
  const odds = new Float64Array(FACE_LIMIT);
  for (const face of unseen.map(toFace)) odds[face] = (odds[face] as number) + 1 / unseen.length;
  return odds;
}

function packMove({ rules, position }: Game): Move | undefined {
  if (cardsIn(position, PACK).length > 0) return DRAW;
  return position.pass < rules.passes && cardsIn(position, WASTE).length > 0 ? TURN : undefined;
}

export function* hintWith(game: Game, { weights, moves }: HintTuning): Job<Hint | undefined> {
  const { rules, position } = game;
  if (isComplete(position)) return undefined;
  const explained = (move: Move): Hint => ({ move, reason: reasonFor(rules, position, move) });
  const board = new Board(rules);
  board.piles.reset(pricing(weights));
  board.load(position, 'player');
  const safe = board.safePlay();
  if (safe !== 0) return explained(moveOf(position, safe));
  const lookahead = new Lookahead(
    board,
    new TranspositionTable(board),
    new Evaluator(board, weights, oddsIn(position)),
  );
  const plan = yield* lookahead.plan(moves);
  if (plan.length > 0) {
    const hint = explained(moveOf(position, plan[0] as Play));
    // A lone move that achieves nothing is not worth the player's while.
    if (hint.reason !== 'prepares' || plan.length > 1) return hint;
  }
  const move = packMove(game);
  return move && explained(move);
}

/** A good move, chosen from what the player could know. It is never an extra turn of the pack. */
export const hintJob = (game: Game): Job<Hint | undefined> => hintWith(game, tuningOf(game.rules).hint);
