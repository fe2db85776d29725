// Frozen with the rest of the player: see player.ts.
import { KING } from '../core/cards';
import type { Rules } from '../core/rules';
import { FACE_DOWN, type Face, NO_CARD, type Stack, type Stacks } from './stacks';
import type { Style, Weights } from './styles';

/** As a move's target: a foundation. */
export const HOME = -1;

const SEEN_SLOTS = 2048;

/** What the player sees. */
export interface Layout {
  /** The columns, and then the waste. */
  readonly piles: Stack[];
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
  readonly piles: Stack[];
  readonly source: Stack;
  readonly target: Stack;
  readonly home: number;
  readonly hash: number;
  /** Relative to the plan's start. */
  readonly cost: number;
}

export function layoutAfter({ piles, from, to, source, target, home }: PlanStep): Layout {
  const after = piles.slice();
  after[from] = source;
  if (to !== HOME) after[to] = target;
  return { piles: after, home };
}

/** Returns the foundations with the card added, or unchanged if none takes it. */
export function homeWith(home: number, face: Face): number {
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
  private readonly weights: Weights;

  constructor(
    private readonly rules: Rules,
    private readonly stacks: Stacks,
    private readonly style: Style,
  ) {
    this.weights = style.weights;
  }

  /** Returns the last step of the best plan found by expanding so many positions, if any improves on standing still. */
  plan(layout: Layout, positions: number): PlanStep | undefined {
    this.open = [];
    this.plans++;
    this.isNew(0);
    this.best = undefined;
    this.expand(layout, undefined);
    for (let expanded = 1; expanded < positions; expanded++) {
      const step = this.open.pop();
      if (!step) break;
      this.expand(layoutAfter(step), step);
    }
    return this.best;
  }

  private expand(layout: Layout, previous: PlanStep | undefined): void {
    const { piles, home } = layout;
    const columns = piles.length - 1;
    let firstEmpty = -1;
    this.emptyColumns = 0;
    for (let column = 0; column < columns; column++) {
      if ((piles[column] as Stack).face === NO_CARD && this.emptyColumns++ === 0) firstEmpty = column;
    }
    const longestRun = this.rules.longestRun(this.emptyColumns);
    const longestToEmpty = firstEmpty < 0 ? 0 : this.rules.longestRun(this.emptyColumns - 1);
    const takesAny = this.rules.emptyColumnTakes === 'any';
    for (let from = 0; from <= columns; from++) {
      let lead = piles[from] as Stack;
      if (lead.face <= FACE_DOWN) continue;
      if (homeWith(home, lead.face) !== home) this.consider(layout, previous, from, HOME, 1, lead);
      const longest = Math.min(lead.run, longestRun);
      for (let count = 1; count <= longest; count++, lead = lead.under as Stack) {
        if (lead.run > 1 && !this.style.splitsRuns) continue;
        for (let to = 0; to < columns; to++) {
          if (this.stacks.buildsOn(lead.face, (piles[to] as Stack).face)) {
            this.consider(layout, previous, from, to, count, lead);
          }
        }
        if (count <= longestToEmpty && (takesAny || lead.face >> 2 === KING)) {
          this.consider(layout, previous, from, firstEmpty, count, lead);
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

  private moved(top: Stack, count: number, onto: Stack): Stack {
    return this.stacks.onColumn(count > 1 ? this.moved(top.under as Stack, count - 1, onto) : onto, top.face);
  }

  private emptyCost(nth: number): number {
    return nth === 1 ? this.weights.firstEmpty : nth === 2 ? this.weights.secondEmpty : this.weights.moreEmpty;
  }

  private homeCost(home: number, face: Face): number {
    const { weights } = this;
    const ranks = home >> ((face & 3) * 8);
    const gap = (ranks & 15) - ((ranks >> 4) & 15);
    const isHigher = (ranks & 15) === (face >> 2) - 1;
    return isHigher ? weights.homeHigher + weights.homeGap * gap : weights.homeLower - weights.homeGap * (gap - 1);
  }

  private consider(
    { piles, home }: Layout,
    previous: PlanStep | undefined,
    from: number,
    to: number,
    count: number,
    lead: Stack,
  ): void {
    const before = piles[from] as Stack;
    const source = lead.under as Stack;
    const onto = to === HOME ? source : (piles[to] as Stack);
    const target = to === HOME ? onto : this.moved(before, count, onto);
    const hash = ((previous?.hash ?? 0) + source.hash - before.hash + target.hash - onto.hash) & 0x3fffffff;
    if (!this.isNew(hash)) return;

    let cost = (previous?.cost ?? 0) + this.weights.move + source.cost - before.cost + target.cost - onto.cost;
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
