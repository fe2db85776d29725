import type { Weights } from '../games/tuning';
import { type Board, PACK_SLOT, WASTE_SLOT } from './board';
import { higherAt, lowerAt } from './faces';
import { Mobility } from './mobility';
import { EMPTY } from './piles';

const FULL_PACK = 64;

/** Says how far a board's position is from a win. Lower is better. */
export interface Judge {
  cost(): number;
}

/** Judges by a sum of weights. The board's piles must be priced with the same ones. */
export class Evaluator implements Judge {
  private readonly mobility: Mobility | undefined;

  constructor(
    private readonly board: Board,
    private readonly weights: Weights,
    odds?: Float64Array,
  ) {
    this.mobility = weights.mobility && new Mobility(board, weights.mobility, odds);
  }

  /** A whole number. */
  cost(): number {
    const { board, weights } = this;
    const { piles, home } = board;
    let cost = piles.cost(board.at(WASTE_SLOT)) + piles.cost(board.at(PACK_SLOT)) + (this.mobility?.cost() ?? 0);
    let empties = 0;
    for (let slot = 0; slot < board.columns; slot++) {
      if (board.at(slot) === EMPTY) empties++;
      else cost += piles.cost(board.at(slot));
    }
    if (empties > 0) cost += weights.firstEmpty + (weights.emptyEarly * piles.height(board.at(PACK_SLOT))) / FULL_PACK;
    if (empties > 1) cost += weights.secondEmpty + weights.moreEmpty * (empties - 2);
    for (let suit = 0; suit < 4; suit++) {
      const higher = higherAt(home, suit);
      const lower = lowerAt(home, suit);
      const gap = higher - lower;
      cost += weights.homeHigher * higher + weights.homeLower * lower;
      cost += (weights.homeGap * gap * gap + weights.homeSquare * (higher * higher + lower * lower)) / 10;
    }
    return Math.round(cost);
  }
}
