import { type Game, MOVE_LIMIT } from '../core/game';
import { formatMove, type Move } from '../core/moves';
import type { Position } from '../core/position';
import type { Solution } from '../core/public-types';
import type { Rules } from '../core/rules';
import { tuningOf } from '../games/variants';
import { Deadlines } from './deadlines/deadlines';
import type { Budget, Job } from './job';
import { movesOf } from './line';
import { PoolProver, type Proof } from './pool/prover';
import { Search } from './search';
import { type Strategy, strategyFor } from './strategy';
import { tidy } from './tidy';
import { NODE_LIMIT } from './transposition-table';

export interface SolveReport {
  readonly solution: Solution;
  /** The positions searched. */
  readonly nodes: number;
}

type SearchEnd = Move[] | 'lost' | 'unknown';

/** The positions that the search of the pool gets for each one of a best-first run. */
const POOL_SHARE = 6;
/** The two share the memory. */
const NODES_BESIDE_POOL = 60_000;

/** Solves one position of a game after another, on one budget and in the same memory. */
export class Solver {
  /** The positions searched so far. */
  nodes = 0;
  /** Whether the last position had no win by plain moves. It is then nearly always lost. */
  seemsLost = false;
  private readonly search: Search;
  private readonly prover: PoolProver;
  /** The count of `nodes` at which it gives up the position in hand. */
  private end = 0;

  /** It can solve the game's position, and any that follows from it. */
  constructor(
    { rules, position }: Game,
    private readonly budget: Budget,
  ) {
    this.search = new Search(rules);
    this.prover = new PoolProver(rules, position);
  }

  get isSpent(): boolean {
    return this.nodes >= this.budget.nodes || (this.budget.expired?.() ?? false);
  }

  /** Returns a tidy winning line or a verdict, within so many positions. */
  *solve(game: Game, nodes = Infinity): Job<SearchEnd> {
    const result = yield* this.findWin(game, nodes);
    if (typeof result === 'string') return result;
    const moves = yield* tidy(game.rules, game.position, result);
    return game.movesMade + moves.length > MOVE_LIMIT ? 'unknown' : moves;
  }

  /** The same with the line as it was found, for a caller that does not show it. */
  *findWin({ rules, position }: Game, nodes = Infinity): Job<SearchEnd> {
    if (position.pass > rules.passes) return 'lost';
    this.end = Math.min(this.nodes + nodes, this.budget.nodes);
    return yield* this.restarts(rules, position);
  }

  private get mayGoOn(): boolean {
    return this.nodes < this.end && !this.isSpent;
  }

  /** Best-first runs in one style after another. Where the rules allow it, a search of the pool takes turns with them. */
  private *restarts(rules: Rules, position: Position): Job<SearchEnd> {
    const { search, budget } = this;
    const deadlines = Deadlines.from(rules, position);
    let proof = this.prover.start(position);
    const mostNodes = proof ? NODES_BESIDE_POOL : NODE_LIMIT;
    // Once the plain moves have run out, a proof is near: the next run tries every move, for as long as it can.
    let seeksProof = false;
    this.seemsLost = false;
    for (let run = 0; run === 0 || this.mayGoOn; run++) {
      const planned = strategyFor(tuningOf(rules), run);
      const strategy: Strategy = seeksProof
        ? { ...planned, isThorough: true, joinsDraws: true, nodes: mostNodes }
        : { ...planned, nodes: Math.min(planned.nodes, mostNodes) };
      // Most wins come at once, and sooner without deadlines. But however small the budget, a proof gets half.
      const left = { ...budget, nodes: Math.ceil((this.end - this.nodes) / (run > 0 ? 1 : 2)) };
      const result = yield* search.run(position, strategy, left, run > 0 ? deadlines : undefined);
      this.nodes += search.nodes;
      if (typeof result !== 'string') return movesOf(position, result);
      if (result === 'exhausted' && strategy.isThorough) return 'lost';
      seeksProof = result === 'exhausted';
      this.seemsLost ||= seeksProof;
      yield;
      const proved = proof && (yield* this.prove(proof, POOL_SHARE * planned.nodes));
      if (proved === 'unknown') proof = undefined;
      else if (proved) return proved;
    }
    return 'unknown';
  }

  /** Goes on with the proof for so many positions. Undefined if it needs more. */
  private *prove(proof: Proof, nodes: number): Job<SearchEnd | undefined> {
    for (const end = this.nodes + nodes; this.nodes < end && this.mayGoOn; yield) {
      const before = proof.nodes;
      const result = proof.step();
      this.nodes += proof.nodes - before;
      if (result) return result;
    }
    return undefined;
  }
}

/** Looks for a win, seeing every card. Without `expired` the answer is always the same. */
export function* solveJob(game: Game, budget: Budget): Job<SolveReport> {
  const solver = new Solver(game, budget);
  const result = yield* solver.solve(game);
  const solution: Solution =
    typeof result === 'string' ? { verdict: result } : { verdict: 'winnable', moves: result.map(formatMove) };
  return { solution, nodes: solver.nodes };
}
