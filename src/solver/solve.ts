import type { Game } from '../core/game';
import { applyMove, formatMove } from '../core/moves';
import { cardsHome, isComplete, type Position } from '../core/position';
import type { Solution } from '../core/public-types';
import { movesIn } from '../core/referee';
import type { Budget, Job } from './job';

export function* solveJob({ rules, position }: Game, budget: Budget): Job<{ solution: Solution; nodes: number }> {
  if (position.pass > rules.passes) return { solution: { verdict: 'lost' }, nodes: 0 };
  const seen = new Set<string>();
  const open: { at: Position; moves: string[] }[] = [{ at: position, moves: [] }];
  let nodes = 0;
  for (let next = open.pop(); next; next = open.pop()) {
    if (isComplete(next.at)) return { solution: { verdict: 'winnable', moves: next.moves }, nodes };
    if (nodes >= Math.min(budget.nodes, 2000) || budget.expired?.()) return { solution: { verdict: 'unknown' }, nodes };
    nodes++;
    const children = [];
    for (const move of movesIn(rules, next.at)) {
      const at = applyMove(next.at, move);
      const key = JSON.stringify(at);
      if (at.pass > rules.passes || seen.has(key)) continue;
      seen.add(key);
      children.push({ at, moves: [...next.moves, formatMove(move)] });
    }
    open.push(...children.sort((a, b) => cardsHome(a.at) - cardsHome(b.at)));
    yield;
  }
  return { solution: { verdict: 'lost' }, nodes };
}
