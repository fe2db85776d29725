import type { Move } from '../../core/moves';
import type { Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import { homeOf } from '../faces';
import { Pool } from './pool';
import { PoolSearch } from './pool-search';
import { tableMoves } from './table-moves';
import { VerdictTable } from './verdict-table';

/** The search of one position's pool, in steps, so that it can take turns with another search. */
export interface Proof {
  /** The work done so far, in positions. */
  readonly nodes: number;
  /** Does a little work. Returns undefined until it ends with a win, `lost`, or `unknown` at the limit of memory. */
  step(): Move[] | 'lost' | 'unknown' | undefined;
}

/** Decides positions by their pools. What it learns from one position serves for the others of the game. */
export class PoolProver {
  private readonly table = new VerdictTable();

  /** Every position that it is given must be reachable from `origin`. */
  constructor(
    private readonly rules: Rules,
    private readonly origin: Position,
  ) {}

  /** Starts the search of a position, or returns undefined if `Pool.from` refuses it. */
  start(position: Position): Proof | undefined {
    const { rules } = this;
    const pool = Pool.from(rules, position, this.origin);
    if (!pool) return undefined;
    const search = new PoolSearch(pool, this.table);
    const job = search.solve(homeOf(position));
    return {
      get nodes() {
        return search.nodes;
      },
      step() {
        const { value } = job.next();
        return typeof value === 'object' ? tableMoves(rules, position, pool.talon, value) : value;
      },
    };
  }
}
