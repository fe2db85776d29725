// Frozen with the rest of the player: see player.ts.
import { type Card, KING, rankOf, suitOf } from '../core/cards';
import type { Rules } from '../core/rules';
import type { Style } from './styles';

/** A card's rank times 4, plus its suit. Twins are alike. */
export type Face = number;

export const NO_CARD: Face = 0;
export const FACE_DOWN: Face = 1;

export const faceOf = (card: Card): Face => rankOf(card) * 4 + suitOf(card);

/** A pile, as its top card on a shorter pile. The totals cover the whole pile, so a move costs one card's sums. */
export interface Stack {
  readonly face: Face;
  readonly under: Stack | undefined;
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

const emptyStack = (hash: number): Stack => ({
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
export class Stacks {
  readonly emptyColumn = emptyStack(mix(1, 1000));
  readonly emptyWaste = emptyStack(mix(2, 2000));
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

  buildsOn(face: Face, onto: Face): boolean {
    const difference = (face + 4) ^ onto;
    return this.inSuit ? difference === 0 : difference >> 1 === 1;
  }

  onColumn(under: Stack, face: Face): Stack {
    const { weights } = this.style;
    if (face === FACE_DOWN) return { ...under, face, under, height: under.height + 1, hash: mix(under.hash, face) };
    const rank = face >> 2;
    if (under.height === 0) return this.add(under, face, 1, false, weights.base + weights.baseRank * (KING - rank), 0);
    if (under.face === FACE_DOWN) {
      return this.add(under, face, 1, true, weights.covers + weights.coversDepth * under.height, 0);
    }
    if (this.buildsOn(face, under.face)) {
      const cost = weights.inRun + (under.hasLoose ? weights.inRunOnLoose : 0);
      const buries = (weights.runBuries * under.lowness) >> 7;
      return this.add(under, face, under.run + 1, under.hasLoose, cost + buries, weights.blocks);
    }
    const cost = weights.loose + weights.looseRank * (rank - 7) + ((weights.looseBuries * under.lowness) >> 7);
    return this.add(under, face, 1, true, cost, weights.blocks);
  }

  onWaste(under: Stack, face: Face): Stack {
    const { weights } = this.style;
    const cost = weights.waste + weights.wasteRank * ((face >> 2) - 7) + ((weights.wasteDepth * under.height) >> 3);
    return this.add(under, face, 1, false, cost, weights.wasteBlocks);
  }

  private add(under: Stack, face: Face, run: number, hasLoose: boolean, cost: number, costIfBlocking: number): Stack {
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
      cost: under.cost + cost + noise + (lowest < rank ? costIfBlocking : 0),
    };
  }
}
