import { type Card, KING, rankOf, suitOf } from '../../core/cards';
import type { Rules } from '../../core/rules';
import type { Style } from './styles';

/** A card's rank times 4, plus its suit. Twins are alike. */
export type SeenCard = number;

export const NO_CARD: SeenCard = 0;
export const UNSEEN_CARD: SeenCard = 1;

export const faceOf = (card: Card): SeenCard => rankOf(card) * 4 + suitOf(card);

/** A pile, as its top card on a shorter pile. The totals cover the whole pile, so a move costs one card's sums. */
export interface PricedPile {
  readonly face: SeenCard;
  readonly under: PricedPile | undefined;
  readonly height: number;
  /** How many cards at the top form a run. */
  readonly run: number;
  readonly hasLoose: boolean;
  /** The lowest rank of each suit, four bits to a suit. */
  readonly lowest: number;
  /** Grows with every card in the pile, and most with the low ones. */
  readonly lowness: number;
  readonly hash: number;
  readonly cost: number;
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b) >> 1;
}

const emptyPile = (hash: number): PricedPile => ({
  face: NO_CARD,
  under: undefined,
  height: 0,
  run: 0,
  hasLoose: false,
  lowest: 0xffff,
  lowness: 0,
  hash,
  cost: 0,
});

/** Builds piles and prices them. Each seed misjudges each pair of cards, one on the other, by its own amount. */
export class PilePricer {
  readonly emptyColumn = emptyPile(mix(1, 1000));
  readonly emptyWaste = emptyPile(mix(2, 2000));
  private readonly salt: number;
  private readonly inSuit: boolean;

  constructor(
    rules: Rules,
    private readonly style: Style,
    seed: number,
  ) {
    this.salt = mix(mix(seed, 1), 2);
    this.inSuit = rules.builds === 'in-suit';
  }

  buildsOn(face: SeenCard, onto: SeenCard): boolean {
    const difference = (face + 4) ^ onto;
    return this.inSuit ? difference === 0 : difference >> 1 === 1;
  }

  onColumn(under: PricedPile, face: SeenCard): PricedPile {
    const { prices } = this.style;
    if (face === UNSEEN_CARD) return { ...under, face, under, height: under.height + 1, hash: mix(under.hash, face) };
    const rank = face >> 2;
    if (under.height === 0) return this.add(under, face, 1, false, prices.base + prices.baseRank * (KING - rank), 0);
    if (under.face === UNSEEN_CARD) {
      return this.add(under, face, 1, true, prices.covers + prices.coversDepth * under.height, 0);
    }
    if (this.buildsOn(face, under.face)) {
      const cost = prices.inRun + (under.hasLoose ? prices.inRunOnLoose : 0);
      const buries = (prices.runBuries * under.lowness) >> 7;
      return this.add(under, face, under.run + 1, under.hasLoose, cost + buries, prices.blocks);
    }
    const cost = prices.loose + prices.looseRank * (rank - 7) + ((prices.looseBuries * under.lowness) >> 7);
    return this.add(under, face, 1, true, cost, prices.blocks);
  }

  onWaste(under: PricedPile, face: SeenCard): PricedPile {
    const { prices } = this.style;
    const cost = prices.waste + prices.wasteRank * ((face >> 2) - 7) + ((prices.wasteDepth * under.height) >> 3);
    return this.add(under, face, 1, false, cost, prices.wasteBlocks);
  }

  private add(under: PricedPile, face: SeenCard, run: number, hasLoose: boolean, cost: number, ifBlocking: number) {
    const rank = face >> 2;
    const shift = (face & 3) * 4;
    const lowest = (under.lowest >> shift) & 15;
    const noise = ((mix(this.salt, under.face * 64 + face) >> 22) * this.style.noise) >> 8;
    return {
      face,
      under,
      height: under.height + 1,
      run,
      hasLoose,
      lowest: rank < lowest ? under.lowest - ((lowest - rank) << shift) : under.lowest,
      lowness: under.lowness + (run > 1 ? 0 : (KING - rank) * (KING - rank)),
      hash: mix(under.hash, face),
      cost: under.cost + cost + noise + (lowest < rank ? ifBlocking : 0),
    };
  }
}
