import type { Move } from '../core/moves';
import { isComplete, type Position, WASTE } from '../core/position';
import type { Rules } from '../core/rules';
import { type AimedMove, aimedMoveOf, type Goal, isSamePosition, pursue } from './aims';
import type { Job } from './job';

const MOVES_PER_STEP = 300;

/** Shortens a winning line by trying it without each of its moves. */
class Tidier {
  readonly steps: AimedMove[] = [];
  private effort = 0;

  constructor(
    private readonly rules: Rules,
    private readonly start: Position,
    moves: readonly Move[],
  ) {
    for (const move of moves) this.steps.push(aimedMoveOf(this.before(this.steps.length), move));
  }

  /** Whether it found anything to leave out. */
  *sweep(): Job<boolean> {
    const { steps } = this;
    const length = steps.length;
    for (let index = length - 1; index >= 0; index--) {
      const { move, card, onto } = steps[index] as AimedMove;
      const next = card === undefined ? undefined : steps.find((step, later) => later > index && step.card === card);
      if (move.kind !== 'transfer' || (onto === 'home' && !next)) continue;
      // Either the card goes at once where it would go next, or it waits where it is.
      if (!(next && this.replace(index, next)) && move.from !== WASTE) this.replace(index, undefined);
      if (++this.effort < MOVES_PER_STEP) continue;
      this.effort = 0;
      yield;
    }
    return steps.length < length;
  }

  private before(index: number): Position {
    return this.steps[index - 1]?.after ?? this.start;
  }

  /** Puts another aim, or none, in the place of one, if the line still wins and is shorter. */
  private replace(first: number, substitute: Goal | undefined): boolean {
    const { rules, steps } = this;
    const detour: AimedMove[] = [];
    let position = this.before(first);
    let end = first;
    do {
      const aim = end === first ? substitute : steps[end];
      const move = aim ? pursue(rules, position, aim) : 'met';
      this.effort++;
      end++;
      if (!move) return false;
      if (move === 'met') continue;
      const step = aimedMoveOf(position, move);
      detour.push(step);
      position = step.after;
    } while (end < steps.length && !isSamePosition(position, this.before(end)));
    if (detour.length === end - first || (end === steps.length && !isComplete(position))) return false;
    steps.splice(first, end - first, ...detour);
    return true;
  }
}

/** The winning line without the moves that it can do without. */
export function* tidy(rules: Rules, start: Position, moves: readonly Move[]): Job<Move[]> {
  const tidier = new Tidier(rules, start, moves);
  do yield;
  while (yield* tidier.sweep());
  return tidier.steps.map((step) => step.move);
}
