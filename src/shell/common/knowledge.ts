import type { Game } from '../../core/game';
import type { Solution } from '../../core/public-types';
import { carryOver, type Findings, NO_FINDINGS } from '../../solver/findings';

const MOST_FACTS = 32;

interface Fact {
  readonly game: Game;
  readonly findings: Findings;
}

/** Both hold, so the later win and the earlier loss count. Of two wins from one position, the newer was shown last. */
function combine(one: Findings, other: Findings): Findings {
  const { winnableThrough, line } = other.winnableThrough >= one.winnableThrough ? other : one;
  const losses = [one.lostFrom ?? [], other.lostFrom ?? []].flat();
  return { winnableThrough, line, lostFrom: losses.length > 0 ? Math.min(...losses) : undefined };
}

/** What the solver has proved. A win proves every position on the way to it, and a loss every position after it. */
export class Knowledge {
  #facts: readonly Fact[] = [];

  add(game: Game, findings: Findings): void {
    const fact = { game, findings: combine(this.about(game), findings) };
    this.#facts = [...this.#facts.filter((other) => other.game !== game), fact].slice(-MOST_FACTS);
  }

  addSolution(game: Game, solution: Solution): void {
    const { movesMade } = game;
    if (solution.verdict === 'lost') this.add(game, { ...NO_FINDINGS, lostFrom: movesMade });
    if (solution.verdict === 'winnable')
      this.add(game, { ...NO_FINDINGS, winnableThrough: movesMade, line: solution.moves });
  }

  /** About every position of the game so far. */
  about(game: Game): Findings {
    return this.#facts
      .filter((fact) => fact.game.rules === game.rules && fact.game.deal === game.deal)
      .map((fact) => carryOver(fact.findings, fact.game, game))
      .reduce(combine, NO_FINDINGS);
  }
}
