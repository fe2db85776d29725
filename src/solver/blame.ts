import { type Game, stepBack } from '../core/game';
import { applyMove, type Move, uncovers } from '../core/moves';
import { hasHiddenCards, type Position } from '../core/position';
import type { Job } from './job';
import { parseLine } from './line';
import { Solver } from './solve';
import { samplesOf } from './unseen';

/** Whether the player could have known that a move would lose. */
export interface Blame {
  /** `evident` is a mistake made with no card hidden. */
  readonly verdict: 'evident' | 'mistake' | 'bad-luck';
  /** How many ways the unseen cards were dealt, and in how many of them a win was found after each move. */
  readonly deals: number;
  readonly ownWins: number;
  readonly betterWins: number;
}

const DEALS = 40;
const NODES_PER_TRIAL = 12_000;
/** A smaller lead may be an accident of the sample or of the short searches. */
const CLEAR_LEAD = 5;

/** The moves up to the first that shows an unseen card. Later ones may depend on what that card was. */
function blindPart(start: Position, moves: readonly Move[]): Move[] {
  let position = start;
  const first = moves.findIndex((move) => {
    const shows = uncovers(position, move) || (move.kind === 'draw' && position.pass === 1);
    position = applyMove(position, move);
    return shows;
  });
  return moves.slice(0, first < 0 ? undefined : first + 1);
}

function* isSoonWon(game: Game, position: Position): Job<boolean> {
  const trial = { ...game, position };
  return typeof (yield* new Solver(trial, { nodes: NODES_PER_TRIAL }).findWin(trial)) === 'object';
}

/**
 * Judges the game's last move, which lost it, against the better moves that could have been made instead. Both are
 * tried on the same fair deals of the cards that were unseen then, so where those really lay plays no part.
 */
export function* blameJob(game: Game, instead: readonly string[]): Job<Blame> {
  const { position, future } = stepBack(game);
  if (!future || !hasHiddenCards(position)) return { verdict: 'evident', deals: 1, ownWins: 0, betterWins: 1 };
  const better = blindPart(position, parseLine(instead));
  const samples = samplesOf(position, DEALS);
  let [ownWins, betterWins] = [0, 0];
  for (const sample of samples) {
    if (yield* isSoonWon(game, applyMove(sample, future.step.move))) ownWins++;
    if (yield* isSoonWon(game, better.reduce(applyMove, sample))) betterWins++;
  }
  // A lone unseen card is as good as seen.
  const verdict = samples.length === 1 ? 'evident' : betterWins - ownWins >= CLEAR_LEAD ? 'mistake' : 'bad-luck';
  return { verdict, deals: samples.length, ownWins, betterWins };
}
