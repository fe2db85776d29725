import type { Game } from '../core/game';
import { applyMove, formatMove, type Move } from '../core/moves';
import { tuningOf } from '../games/variants';
import { Beam } from './beam';
import type { Budget, Job } from './job';
import { movesOf, parseLine } from './line';
import { tidy } from './tidy';

const WIDTHS = [24, 72, 216, 648, 1944];
/** Where along the best line a beam starts. It takes the next place only if it finds nothing shorter from this one. */
const STARTS = [0, 1 / 4, 1 / 2];

/** A win that is no longer than the given one. Ever wider beams seek it, for as long as the budget lasts. */
export function* shorten({ rules, position }: Game, line: readonly Move[], budget: Budget): Job<Move[]> {
  const beam = new Beam(rules, tuningOf(rules).length);
  let best = yield* tidy(rules, position, line);
  for (const width of WIDTHS) {
    for (const share of STARTS) {
      if (beam.nodes >= budget.nodes || budget.expired?.()) return best;
      const opening = best.slice(0, Math.floor(share * best.length));
      const start = opening.reduce(applyMove, position);
      const plays = yield* beam.run(start, width, best.length - opening.length, budget);
      if (!plays) continue;
      best = yield* tidy(rules, position, [...opening, ...movesOf(start, plays)]);
      break;
    }
  }
  return best;
}

/** The shortest win that it can find from the game's position, given one win from there. */
export function* shortestWinJob(game: Game, budget: Budget, line: readonly string[]): Job<string[]> {
  return (yield* shorten(game, parseLine(line), budget)).map(formatMove);
}
