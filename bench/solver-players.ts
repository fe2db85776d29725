import { MersenneTwister19937, Random } from 'random-js';
import { type Game, legalMovesOf, playMove, playText, statusOf } from '../src/core/game';
import { type Move, uncovers } from '../src/core/moves';
import { faceUpIn, isColumn, isFoundation, type Position, topOf, WASTE } from '../src/core/position';
import { buildsOn } from '../src/core/referee';
import { adviceJob } from '../src/solver/advice';
import { carryOver, type Findings, NO_FINDINGS } from '../src/solver/findings';
import { finish } from '../src/solver/job';

export type Player = (game: Game) => Move | undefined;

/** No player that makes progress needs so many. */
const LONGEST_GAME = 2000;

/** Follows the player until it has no move to offer. */
export function playOut(start: Game, player: Player): Game {
  let game = start;
  for (let move = player(game); move; move = player(game)) {
    const next = playMove(game, move);
    if (!next.ok) throw new Error(`Deal ${game.deal}: an illegal move after ${game.movesMade}`);
    if (game.movesMade - start.movesMade > LONGEST_GAME)
      throw new Error(`Deal ${game.deal}: play goes round in circles`);
    game = next.value;
  }
  return game;
}

/** Follows Hint as the game does: each answer is asked for with what the last one found. */
export function hintPlayer(advise: typeof adviceJob = adviceJob): Player {
  let last: { game: Game; findings: Findings } | undefined;
  return (game) => {
    const known = last ? carryOver(last.findings, last.game, game) : NO_FINDINGS;
    const { hint, findings } = finish(advise(game, known, false));
    last = { game, findings };
    return hint?.move;
  };
}

/** Replays a line through the rules, and throws unless it wins. */
export function checkLine(start: Game, moves: readonly string[]): void {
  let game = start;
  for (const text of moves) {
    const next = playText(game, text);
    if (!next.ok) throw new Error(`Deal ${game.deal}: ${text} is illegal after ${game.movesMade} moves`);
    game = next.value;
  }
  if (statusOf(game) !== 'won') throw new Error(`Deal ${game.deal}: the line does not win`);
}

function liftsWholeRun({ rules, position }: Game, from: number, count: number): boolean {
  const [under, first] = [-count - 1, -count].map((index) => faceUpIn(position, from).at(index));
  return under === undefined || first === undefined || !buildsOn(rules, first, under);
}

const isEmpty = (position: Position, pile: number): boolean => topOf(position, pile) === undefined;

function appeal(game: Game, move: Move): number {
  const { rules, position } = game;
  if (move.kind !== 'transfer') return move.kind === 'draw' || position.pass < rules.passes ? 1 : 0;
  if (isFoundation(move.to)) return 6;
  if (uncovers(position, move)) return 5;
  if (move.from === WASTE) return isEmpty(position, move.to) ? 2 : 3;
  const joinsRuns = isColumn(move.from) && !isEmpty(position, move.to) && liftsWholeRun(game, move.from, move.count);
  return joinsRuns ? 4 : 0;
}

/** Sends a card home, or else turns one up, moves a whole run onto another, plays the waste, or draws. */
export const greedyPlayer: Player = (game) => {
  const moves = legalMovesOf(game).filter((move) => appeal(game, move) > 0);
  return moves.sort((one, other) => appeal(game, other) - appeal(game, one))[0];
};

/** The greedy player, overlooking each move on the table one time in three. It plays a deal the same way every time. */
export function carelessPlayer(seed: number): Player {
  const random = new Random(MersenneTwister19937.seed(seed));
  return (game) => {
    const moves = legalMovesOf(game).filter((move) => appeal(game, move) > 0);
    moves.sort((one, other) => appeal(game, other) - appeal(game, one));
    return moves.find((move) => move.kind !== 'transfer' || random.bool(2, 3)) ?? moves[0];
  };
}
