import type { Game } from '../core/game';
import { isComplete } from '../core/position';
import { movesIn } from '../core/referee';
import type { Job } from './job';

export function* stuckJob({ rules, position }: Game): Job<boolean> {
  yield;
  return !isComplete(position) && movesIn(rules, position).length === 0;
}
