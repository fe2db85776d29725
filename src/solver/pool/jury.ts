import type { Sampling } from '../../games/tuning';
import { ALL_HOME, type Face, type Home, NO_FACE } from '../faces';
import type { Job } from '../job';
import { HomeRange } from './home-range';
import { type Pool, type Release, TALON } from './pool';
import { type Choice, RelaxedSearch } from './relaxed-search';
import { VerdictTable } from './verdict-table';

/** On how many samples the foundations after a release are tried. */
const HOME_SAMPLES = 5;

export interface Candidate extends Choice {
  /** The samples that are soon won after it. */
  readonly wins: readonly Pool[];
}

/**
 * Judges releases by the samples that are still won after them. It never sees the present foundations, so no move that
 * can be taken back changes its judgement.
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
    // Of equals, it takes the one that digs into the tallest column, or else draws the fewest cards.
    const orderOf = (release: Release): number => (release < TALON ? -(heights[release] as number) : release);
    this.searches = pools.map((pool) => new RelaxedSearch(pool, new VerdictTable()));
    this.unranked = (this.searches[0] as RelaxedSearch).choices(ALL_HOME);
    this.unranked.sort((one, other) => orderOf(one.release) - orderOf(other.release));
    this.nodesLeft = sampling.nodes;
  }

  /** The best is at 0. Ask for them in order. */
  *candidate(rank: number): Job<Candidate | undefined> {
    if (rank === this.ranked.length && this.unranked.length > 0) this.ranked.push(yield* this.takeBest());
    return this.ranked[rank];
  }

  /** False if these foundations after the release lose more than a third of the samples that others would win. */
  *accepts({ release, ceiling, sent, wins }: Candidate, home: Home): Job<boolean> {
    const real = this.ceilingAfter(release, home, NO_FACE);
    if (wins.length === 0 || real === this.ceilingAfter(release, ceiling, sent)) return true;
    const key = `${release} ${real}`;
    const known = this.accepted.get(key);
    if (known !== undefined) return known;
    const pools = wins.slice(0, HOME_SAMPLES);
    let spare = pools.length / 3;
    for (const pool of pools) {
      // A fresh table, as the answer must not depend on what was asked before.
      const search = new RelaxedSearch(pool, new VerdictTable());
      const isWon = yield* search.decideAfter({ release, ceiling: real, sent: NO_FACE }, this.trialNodes);
      yield;
      if (isWon === false && --spare < 0) break;
    }
    this.accepted.set(key, spare >= 0);
    return spare >= 0;
  }

  /** A lone sample is the truth, and gets the share of several. */
  private get trialNodes(): number {
    return this.sampling.nodesPerTrial * (this.pools.length > 1 ? 1 : HOME_SAMPLES);
  }

  private ceilingAfter(release: Release, home: Home, sent: Face): Home {
    const pool = this.pools[0] as Pool;
    const before = pool.make(release);
    this.range.measure(pool, home, sent);
    pool.unmake(release, before);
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

  /** It stops once it cannot win more than `bar`. */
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
