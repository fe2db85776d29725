import { KING } from '../core/cards';
import type { MobilityWeights } from '../games/tuning';
import { type Board, PACK_SLOT, TURNS_SLOT, WASTE_SLOT } from './board';
import { FACE_LIMIT, type Face, type Home, higherAt, lowerAt, UNSEEN } from './faces';
import { EMPTY, stateOf, topIn } from './piles';

const WASTE_DEPTH = 8;
const PACK_DEPTH = 6;
const PACK_FADING = 0.8;
const FAINT = 0.03;

/** The part of a position's cost that lies between the piles: which cards can be reached, and which have a place. */
export class Mobility {
  /** For each face, how easily its nearer copy is reached, from 0 to 1, and then the same for the other copy. */
  private readonly ease = new Float64Array(2 * FACE_LIMIT);
  /** For each face, the count of the last position that had a place for it. */
  private readonly placed = new Int32Array(FACE_LIMIT);
  private positions = 0;
  /** For each face, 1 if a foundation takes it, 1/2 if one takes the card before it, and so on. */
  private readonly urgency = new Float64Array(FACE_LIMIT);
  private urgencyHome: Home = -1;

  /** `odds` has, for each face, its share of the cards that the player has not seen. */
  constructor(
    private readonly board: Board,
    private readonly weights: MobilityWeights,
    private readonly odds: Float64Array = new Float64Array(FACE_LIMIT),
  ) {}

  cost(): number {
    this.positions++;
    this.ease.fill(this.weights.farEase / 100);
    if (this.board.home !== this.urgencyHome) this.rateUrgency(this.board.home);
    // In this order, as each reads what those before it noted.
    return this.placesCost() + this.columnsCost() + this.wasteCost() + this.packCost() + this.chainsCost();
  }

  private rateUrgency(home: Home): void {
    for (let suit = 0; suit < 4; suit++) {
      const higher = higherAt(home, suit);
      const lower = lowerAt(home, suit);
      for (let rank = lower + 1; rank <= KING; rank++)
        this.urgency[rank * 4 + suit] = 1 / (rank - (rank > higher ? higher : lower));
    }
    this.urgencyHome = home;
  }

  private placesCost(): number {
    const { board } = this;
    let chance = 0;
    for (let slot = 0; slot < board.columns; slot++) {
      const top = topIn(board.at(slot));
      if (top < 8 || top === UNSEEN) continue;
      chance += board.inSuit ? this.offer(top - 4) : this.offer((top - 4) ^ 2) + this.offer((top - 4) ^ 3);
    }
    for (let suit = 0; suit < 4; suit++) {
      chance +=
        this.offer(higherAt(board.home, suit) * 4 + 4 + suit) + this.offer(lowerAt(board.home, suit) * 4 + 4 + suit);
    }
    return topIn(board.at(PACK_SLOT)) === UNSEEN ? this.weights.drawFits * chance : 0;
  }

  private columnsCost(): number {
    const { board, weights, urgency } = this;
    const runEase = weights.runEase / 100;
    const cardEase = weights.cardEase / 100;
    let buried = 0;
    let clearable = 0;
    for (let slot = 0; slot < board.columns; slot++) {
      let stack = board.at(slot);
      if (stack === EMPTY) continue;
      let ease = 1;
      for (; stack !== EMPTY && topIn(stack) !== UNSEEN; stack = board.piles.under(stack)) {
        this.note(topIn(stack), ease);
        buried += (1 - ease) * (urgency[topIn(stack)] as number);
        ease *= stateOf(stack) > 1 ? runEase : cardEase;
      }
      clearable += ease;
    }
    return weights.buried * buried + weights.clearable * clearable;
  }

  private wasteCost(): number {
    const { board, weights, urgency } = this;
    const fading = weights.wasteEase / 100;
    const isLastPass = board.at(TURNS_SLOT) === 0;
    let ease = weights.wasteTopEase / 100;
    let urgent = 0;
    let fits = 0;
    let stack = board.at(WASTE_SLOT);
    for (let depth = 0; stack !== EMPTY && (isLastPass || depth < WASTE_DEPTH); depth++) {
      const face = topIn(stack);
      stack = board.piles.under(stack);
      urgent += urgency[face] as number;
      if (depth >= WASTE_DEPTH) continue;
      this.note(face, ease);
      if (this.placed[face] === this.positions) fits += ease;
      ease *= fading;
    }
    return (isLastPass ? weights.wasteUrgent * urgent : 0) + weights.wasteFits * fits;
  }

  private packCost(): number {
    const { board, weights } = this;
    let nearness = 1;
    let fits = 0;
    let stack = board.at(PACK_SLOT);
    for (let depth = 0; depth < PACK_DEPTH && stack !== EMPTY && topIn(stack) !== UNSEEN; depth++) {
      if (this.placed[topIn(stack)] === this.positions) fits += nearness;
      this.note(topIn(stack), (nearness * weights.packEase) / 100);
      nearness *= PACK_FADING;
      stack = board.piles.under(stack);
    }
    return weights.packFits * fits;
  }

  /** By the number of cards that each foundation may expect soon. The higher one gets the nearer of two twins. */
  private chainsCost(): number {
    const { board, weights, ease } = this;
    let cost = 0;
    for (let suit = 0; suit < 4; suit++) {
      const higher = higherAt(board.home, suit);
      for (let rank = higher + 1, chain = 1; rank <= KING && chain > FAINT; rank++) {
        chain *= ease[rank * 4 + suit] as number;
        cost += weights.chainHigher * chain;
      }
      for (let rank = lowerAt(board.home, suit) + 1, chain = 1; rank <= KING && chain > FAINT; rank++) {
        chain *= ease[rank * 4 + suit + (rank > higher ? FACE_LIMIT : 0)] as number;
        cost += weights.chainLower * chain;
      }
    }
    return cost;
  }

  /** Notes a place for the face, and returns the chance that this adds of the next card having one. */
  private offer(face: Face): number {
    if (this.placed[face] === this.positions) return 0;
    this.placed[face] = this.positions;
    return this.odds[face] as number;
  }

  private note(face: Face, found: number): void {
    const { ease } = this;
    const nearer = ease[face] as number;
    if (found > nearer) {
      ease[face] = found;
      ease[face + FACE_LIMIT] = nearer;
    } else if (found > (ease[face + FACE_LIMIT] as number)) {
      ease[face + FACE_LIMIT] = found;
    }
  }
}
