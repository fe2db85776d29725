import type { Sampling } from '../../games/tuning';
import { ALL_HOME, type Face, type Home, NO_FACE } from '../faces';
import type { Job } from '../job';
import { HomeRange } from './home-range';
import { type Pool, TALON, type Unlock } from './pool';
import { type Choice, RelaxedSearch } from './relaxed-search';
import { VerdictTable } from './verdict-table';

/** How many samples `accepts` tries. */
const HOME_SAMPLES = 5;

export interface Candidate extends Choice {
  /** The samples in which a short search finds a win after this unlock. */
  readonly wins: readonly Pool[];
}

/**
 * Ranks unlocks by how many samples can still be won after each. A sample is one guess at where the face-down cards
 * lie. The ranking ignores the present foundations, so no move that can be taken back changes it.
 */
export class Jury {
  private readonly searches: RelaxedSearch[];
  private readonly unranked: Choice[];
  private readonly ranked: Candidate[] = [];
  private readonly accepted = new Map<string, boolean>();
  private readonly range = new HomeRange();
  private nodesLeft: number;

  constructor(
    private readonly pools: readonly Pool[],
    private readonly sampling: Sampling,
  ) {
    const { heights } = pools[0] as Pool;
    // Ties go to the unlock in the tallest column, and then to the one that draws the fewest cards.
    const orderOf = (unlock: Unlock): number => (unlock < TALON ? -(heights[unlock] as number) : unlock);
    this.searches = pools.map((pool) => new RelaxedSearch(pool, new VerdictTable()));
    this.unranked = (this.searches[0] as RelaxedSearch).choices(ALL_HOME);
    this.unranked.sort((one, other) => orderOf(one.unlock) - orderOf(other.unlock));
    this.nodesLeft = sampling.nodes;
  }

  /** The unlock of this rank, where 0 is the best. Ranks must be asked for in rising order. */
  *candidate(rank: number): Job<Candidate | undefined> {
    if (rank === this.ranked.length && this.unranked.length > 0) this.ranked.push(yield* this.takeBest());
    return this.ranked[rank];
  }

  /** Whether the unlock may leave these foundations: not if they lose over a third of the samples that it wins. */
  *accepts({ unlock, ceiling, sent, wins }: Candidate, home: Home): Job<boolean> {
    const real = this.ceilingAfter(unlock, home, NO_FACE);
    if (wins.length === 0 || real === this.ceilingAfter(unlock, ceiling, sent)) return true;
    const key = `${unlock} ${real}`;
    const known = this.accepted.get(key);
    if (known !== undefined) return known;
    const pools = wins.slice(0, HOME_SAMPLES);
    let spare = pools.length / 3;
    for (const pool of pools) {
      // A fresh table, as the answer must not depend on what was asked before.
      const search = new RelaxedSearch(pool, new VerdictTable());
      const isWon = yield* search.decideAfter({ unlock, ceiling: real, sent: NO_FACE }, this.trialNodes);
      yield;
      if (isWon === false && --spare < 0) break;
    }
    this.accepted.set(key, spare >= 0);
    return spare >= 0;
  }

  /** With at most one card face down there is only one sample, the real position, so its search may be longer. */
  private get trialNodes(): number {
    return this.sampling.nodesPerTrial * (this.pools.length > 1 ? 1 : HOME_SAMPLES);
  }

  private ceilingAfter(unlock: Unlock, home: Home, sent: Face): Home {
    const pool = this.pools[0] as Pool;
    const before = pool.make(unlock);
    this.range.measure(pool, home, sent);
    pool.unmake(unlock, before);
    return this.range.ceiling;
  }

  private *takeBest(): Job<Candidate> {
    const { unranked, pools } = this;
    let best = { index: 0, wins: [] as Pool[] };
    for (let index = 0; index < unranked.length && best.wins.length < pools.length; index++) {
      const wins = yield* this.winsAfter(unranked[index] as Choice, best.wins.length);
      if (wins.length > best.wins.length) best = { index, wins };
    }
    return { ...(unranked.splice(best.index, 1)[0] as Choice), wins: best.wins };
  }

  /** The samples that are won after the choice. It stops early once they cannot number more than `bar`. */
  private *winsAfter(choice: Choice, bar: number): Job<Pool[]> {
    const { searches, pools } = this;
    const wins: Pool[] = [];
    for (const [index, search] of searches.entries()) {
      if (wins.length + searches.length - index <= bar || this.nodesLeft <= 0) break;
      const before = search.nodes;
      if (yield* search.decideAfter(choice, this.trialNodes)) wins.push(pools[index] as Pool);
      this.nodesLeft -= search.nodes - before;
      yield;
    }
    return wins;
  }
}
