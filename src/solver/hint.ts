import type { Game } from '../core/game';
import { DRAW, type Move, TURN } from '../core/moves';
import { cardsIn, faceDownIn, isComplete, PACK, type Position, pilesOf, WASTE } from '../core/position';
import { Appraiser } from './appraiser';
import { Board, type Play } from './board';
import { FACE_LIMIT, faceOf } from './faces';
import type { Job } from './job';
import { moveOf } from './line';
import { Lookahead } from './lookahead';
import { pricing } from './pricing';
import { type HintReason, reasonFor } from './reasons';
import type { Weights } from './terms';
import { Tree } from './tree';
import { FORTY_THIEVES_HINT, KOSYNKA_HINT } from './weights';

export interface Hint {
  readonly move: Move;
  readonly reason: HintReason;
}

const FORTY_THIEVES_MOVES = 80_000;
const KOSYNKA_MOVES = 3000;

/** For each face, its share of the unseen cards. The player can count these, though not tell where each lies. */
function oddsIn(position: Position): Float64Array {
  const unseen = pilesOf(position).flatMap((pile) =>
    pile === PACK && position.pass > 1 ? [] : cardsIn(position, pile).slice(0, faceDownIn(position, pile)),
  );
  const odds = new Float64Array(FACE_LIMIT);
  for (const face of unseen.map(faceOf)) odds[face] = (odds[face] as number) + 1 / unseen.length;
  return odds;
}

function packMove({ rules, position }: Game): Move | undefined {
  if (cardsIn(position, PACK).length > 0) return DRAW;
  return position.pass < rules.passes && cardsIn(position, WASTE).length > 0 ? TURN : undefined;
}

/** A hint by these weights, from a search that tries about so many moves. */
export function* hintWith(game: Game, weights: Weights, moves: number): Job<Hint | undefined> {
  const { rules, position } = game;
  if (isComplete(position)) return undefined;
  const explained = (move: Move): Hint => ({ move, reason: reasonFor(rules, position, move) });
  const board = new Board(rules);
  board.piles.reset(pricing(weights));
  board.load(position, 'player');
  const safe = board.safePlay();
  if (safe !== 0) return explained(moveOf(position, safe));
  const lookahead = new Lookahead(board, new Tree(board), new Appraiser(board, weights, oddsIn(position)));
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
export function hintJob(game: Game): Job<Hint | undefined> {
  return game.rules.builds === 'in-suit'
    ? hintWith(game, FORTY_THIEVES_HINT, FORTY_THIEVES_MOVES)
    : hintWith(game, KOSYNKA_HINT, KOSYNKA_MOVES);
}
