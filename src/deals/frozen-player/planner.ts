import { KING } from '../../core/cards';
import type { Rules } from '../../core/rules';
import { NO_CARD, type PilePricer, type PricedPile, type SeenCard, UNSEEN_CARD } from './priced-piles';
import type { Prices, Style } from './styles';

/** As a move's target: a foundation. */
export const HOME = -1;

const SEEN_SLOTS = 2048;

/** What the player sees. */
export interface SeenTable {
  /** The columns, and then the waste. */
  readonly piles: PricedPile[];
  /** For each suit, the ranks of its higher and its lower foundation, in four bits each. */
  readonly home: number;
}

/** One move of a plan, and the position after it. */
export interface PlanStep {
  readonly previous: PlanStep | undefined;
  readonly from: number;
  readonly to: number;
  readonly count: number;
  /** The piles before the move, and the two that it changes. */
  readonly piles: PricedPile[];
  readonly source: PricedPile;
  readonly target: PricedPile;
  readonly home: number;
  readonly hash: number;
  /** Relative to the plan's start. */
  readonly cost: number;
}

export function tableAfter({ piles, from, to, source, target, home }: PlanStep): SeenTable {
  const after = piles.slice();
  after[from] = source;
  if (to !== HOME) after[to] = target;
  return { piles: after, home };
}

/** Returns the foundations with the card added, or unchanged if none takes it. */
export function homeWith(home: number, face: SeenCard): number {
  const shift = (face & 3) * 8;
  const below = (face >> 2) - 1;
  if (((home >> shift) & 15) === below) return home + (1 << shift);
  return ((home >> (shift + 4)) & 15) === below ? (home + (16 << shift)) | 0 : home;
}

/** A best-first search for moves that lower the cost of the position. It never draws. */
export class Planner {
  private open: PlanStep[] = [];
  /** The hashes of the positions reached, each in the slot that its low bits name. A clash only repeats some work. */
  private readonly seen = new Int32Array(SEEN_SLOTS);
  /** Added to each hash, so that the table need not be cleared between plans. */
  private plans = 0;
  private best: PlanStep | undefined;
  private emptyColumns = 0;
  private readonly prices: Prices;

  constructor(
    private readonly rules: Rules,
    private readonly pricer: PilePricer,
    private readonly style: Style,
  ) {
    this.prices = style.prices;
  }

  /** Returns the last step of the best plan found by expanding so many positions, if any improves on standing still. */
  plan(table: SeenTable, positions: number): PlanStep | undefined {
    this.open = [];
    this.plans++;
    this.isNew(0);
    this.best = undefined;
    this.expand(table, undefined);
    for (let expanded = 1; expanded < positions; expanded++) {
      const step = this.open.pop();
      if (!step) break;
      this.expand(tableAfter(step), step);
    }
    return this.best;
  }

  private expand(table: SeenTable, previous: PlanStep | undefined): void {
    const { piles, home } = table;
    const columns = piles.length - 1;
    let firstEmpty = -1;
    this.emptyColumns = 0;
    for (let column = 0; column < columns; column++) {
      if ((piles[column] as PricedPile).face === NO_CARD && this.emptyColumns++ === 0) firstEmpty = column;
    }
    const longestRun = this.rules.longestRun(this.emptyColumns);
    const longestToEmpty = firstEmpty < 0 ? 0 : this.rules.longestRun(this.emptyColumns - 1);
    const takesAny = this.rules.emptyColumnTakes === 'any';
    for (let from = 0; from <= columns; from++) {
      let lead = piles[from] as PricedPile;
      if (lead.face <= UNSEEN_CARD) continue;
      if (homeWith(home, lead.face) !== home) this.consider(table, previous, from, HOME, 1, lead);
      const longest = Math.min(lead.run, longestRun);
      for (let count = 1; count <= longest; count++, lead = lead.under as PricedPile) {
        if (lead.run > 1 && !this.style.splitsRuns) continue;
        for (let to = 0; to < columns; to++) {
          if (this.pricer.buildsOn(lead.face, (piles[to] as PricedPile).face)) {
            this.consider(table, previous, from, to, count, lead);
          }
        }
        if (count <= longestToEmpty && (takesAny || lead.face >> 2 === KING)) {
          this.consider(table, previous, from, firstEmpty, count, lead);
        }
      }
    }
  }

  private isNew(hash: number): boolean {
    const slot = hash % SEEN_SLOTS;
    const isNew = this.seen[slot] !== hash + this.plans;
    this.seen[slot] = hash + this.plans;
    return isNew;
  }

  private moved(top: PricedPile, count: number, onto: PricedPile): PricedPile {
    return this.pricer.onColumn(count > 1 ? this.moved(top.under as PricedPile, count - 1, onto) : onto, top.face);
  }

  private emptyCost(nth: number): number {
    return nth === 1 ? this.prices.firstEmpty : nth === 2 ? this.prices.secondEmpty : this.prices.moreEmpty;
  }

  private homeCost(home: number, face: SeenCard): number {
    const { prices } = this;
    const ranks = home >> ((face & 3) * 8);
    const gap = (ranks & 15) - ((ranks >> 4) & 15);
    const isHigher = (ranks & 15) === (face >> 2) - 1;
    return isHigher ? prices.homeHigher + prices.homeGap * gap : prices.homeLower - prices.homeGap * (gap - 1);
  }

  private consider(
    { piles, home }: SeenTable,
    previous: PlanStep | undefined,
    from: number,
    to: number,
    count: number,
    lead: PricedPile,
  ): void {
    const before = piles[from] as PricedPile;
    const source = lead.under as PricedPile;
    const onto = to === HOME ? source : (piles[to] as PricedPile);
    const target = to === HOME ? onto : this.moved(before, count, onto);
    const hash = ((previous?.hash ?? 0) + source.hash - before.hash + target.hash - onto.hash) & 0x3fffffff;
    if (!this.isNew(hash)) return;

    let cost = (previous?.cost ?? 0) + this.prices.move + source.cost - before.cost + target.cost - onto.cost;
    let { emptyColumns } = this;
    if (to === HOME) cost += this.homeCost(home, lead.face);
    else if (onto.face === NO_CARD) cost -= this.emptyCost(emptyColumns--);
    if (source.face === NO_CARD && from < piles.length - 1) cost += this.emptyCost(emptyColumns + 1);

    const homeAfter = to === HOME ? homeWith(home, lead.face) : home;
    const step = { previous, from, to, count, piles, source, target, home: homeAfter, hash, cost };
    if (cost < (this.best?.cost ?? 0)) this.best = step;
    const { open } = this;
    let index = open.length;
    for (; index > 0 && (open[index - 1] as PlanStep).cost < cost; index--) open[index] = open[index - 1] as PlanStep;
    open[index] = step;
  }
}
