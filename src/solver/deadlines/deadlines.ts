import { cardsIn, columnsOf, PACK, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import { type Board, PACK_SLOT, WASTE_SLOT } from '../board';
import { type Face, toFace } from '../faces';
import { EMPTY, topIn } from '../piles';
import { Fitting, HEIGHT_LIMIT, type Heights, heightsOf, NO_FIT } from './fitting';
import { addCard, allLoose, bury, MAYBE_LOOSE, TALLY_WORDS } from './tally';

// The wastes met so far are kept in a trie, bottom card first. Each node of it takes these cells of one array.
const FACE = 0;
const FIRST_CHILD = 1;
const SIBLING = 2;
/** The waste's deadline is no later than the count of draws in `AT_MOST`, and equals it if `IS_EXACT` is 1. */
const AT_MOST = 3;
const IS_EXACT = 4;
/** The heights of the columns with which this waste last fitted. They are the first guess next time. */
const HEIGHTS = 5;
const CELLS = 6;
const MOST_WASTES = 1 << 16;
const RECENT_WASTES = 1 << 12;
const DEEPEST_WASTE = 104;

/** A column's fixed cards: all but the top ones that lie in sequence or alone. Once moved, they cannot be put back. */
function fixedPart(faces: readonly Face[]): Face[] {
  return faces.slice(0, heightsOf(faces).at(-1));
}

/**
 * Proves positions lost by their waste. When a waste card leaves, those beneath it are still buried and every other
 * drawn card needs room at home or in the columns. So each waste has a deadline: the last draw after which its top card
 * can leave.
 *
 * For example, one empty column and five cards are left. The waste has J♠ on 9♠, and the pack brings Q♠, K♠ and 10♠.
 * After two draws, K♠ Q♠ J♠ can share the column. After three, 10♠ must leave before J♠ and needs a column of its own.
 * So the deadline is two draws, and a position with J♠ still in the waste after three is lost.
 */
export class Deadlines {
  private readonly fitting: Fitting;
  /** For each count of draws since the root, the tally in which every card drawn so far is loose. */
  private readonly drawn: Int32Array;
  /** The cards of the root's pack, in the order of drawing. */
  private readonly pack: readonly Face[];
  private readonly tally = allLoose();
  /** The waste being judged, bottom card first. `path[n]` is the trie's node for its lowest n cards. */
  private readonly waste = new Int32Array(DEEPEST_WASTE);
  private readonly path = new Int32Array(DEEPEST_WASTE + 1);
  private cells = new Int32Array(CELLS << 10);
  private used = CELLS;
  /** A cache of pairs: a board's number for a waste, and that waste's node in the trie. The empty waste is node 0. */
  private readonly recent = new Int32Array(2 * RECENT_WASTES);
  private recentEra: object | undefined;

  /** Undefined unless columns build in suit and the waste will not be turned over: the argument needs both. */
  static from(rules: Rules, root: Position): Deadlines | undefined {
    if (rules.builds !== 'in-suit' || root.pass < rules.passes) return undefined;
    const fixed = columnsOf(root).map((pile) => fixedPart(cardsIn(root, pile).map(toFace)));
    return fixed.every((faces) => faces.length <= HEIGHT_LIMIT) ? new Deadlines(root, fixed) : undefined;
  }

  private constructor(root: Position, fixed: readonly Face[][]) {
    const { tally } = this;
    this.fitting = new Fitting(fixed);
    this.pack = cardsIn(root, PACK).map(toFace).reverse();
    this.drawn = new Int32Array((this.pack.length + 1) * TALLY_WORDS);
    for (const face of fixed.flat()) bury(tally, face);
    for (let draws = this.pack.length; draws >= 0; draws--) {
      this.drawn.set(tally, draws * TALLY_WORDS);
      if (draws > 0) bury(tally, this.pack[draws - 1] as Face);
    }
    this.cells[AT_MOST] = this.pack.length;
    this.cells[IS_EXACT] = 1;
  }

  /** How many lower bounds have been worked out, which is the measure of the work done. */
  get bounds(): number {
    return this.fitting.bounds;
  }

  /** False if the board's position, which must be reachable from the root, is lost. */
  areMetBy(board: Board): boolean {
    const { piles } = board;
    const waste = board.at(WASTE_SLOT);
    const draws = this.pack.length - piles.height(board.at(PACK_SLOT));
    const pair = 2 * ((waste >> 10) & (RECENT_WASTES - 1));
    if (this.recentEra !== piles.era) this.recent.fill(0);
    this.recentEra = piles.era;
    if (this.recent[pair] === waste) {
      const cell = this.recent[pair + 1] as number;
      if (draws > (this.cells[cell + AT_MOST] as number)) return false;
      if (this.cells[cell + IS_EXACT]) return true;
    }
    const height = piles.height(waste);
    for (let stack = waste, index = height; stack !== EMPTY; stack = piles.under(stack))
      this.waste[--index] = topIn(stack);
    this.makeRoom();
    for (let index = 0; index < height; index++)
      this.path[index + 1] = this.extend(this.path[index] as number, this.waste[index] as Face);
    this.recent[pair] = waste;
    this.recent[pair + 1] = this.path[height] as number;
    return this.deadline(height, draws) >= 0;
  }

  /** Whether the cards fit when the top one of this waste has just left, with so many cards left in the pack. */
  fits(waste: readonly Face[], packSize: number): boolean {
    const draws = this.pack.length - packSize;
    this.waste.set(waste);
    this.fillTally(waste.length, draws, draws);
    return this.fitting.find(this.tally, waste.at(-1) as Face, 0) !== NO_FIT;
  }

  /** The deadline of the waste's lowest `height` cards, or -1 if it has passed after `draws` draws. */
  private deadline(height: number, draws: number): number {
    const { cells } = this;
    const cell = this.path[height] as number;
    if (draws > (cells[cell + AT_MOST] as number)) return -1;
    if (cells[cell + IS_EXACT]) return cells[cell + AT_MOST] as number;
    const last = Math.min(cells[cell + AT_MOST] as number, this.deadline(height - 1, draws));
    const found = last < 0 ? -1 : this.lastFit(height, draws, last);
    cells[cell + AT_MOST] = Math.max(found, draws - 1);
    cells[cell + IS_EXACT] = found < 0 ? 0 : 1;
    return found;
  }

  /**
   * The greatest count of draws from `first` to `last` at which the card at this height can leave, or -1. It bisects,
   * and tries the later half first, as late moments are much the quickest to rule out.
   */
  private lastFit(height: number, first: number, last: number): number {
    if (!this.fitsWithin(height, first, last)) return -1;
    if (first === last) return first;
    const middle = (first + last) >> 1;
    const found = this.lastFit(height, middle + 1, last);
    return found >= 0 ? found : this.lastFit(height, first, middle);
  }

  private fitsWithin(height: number, first: number, last: number): boolean {
    const { cells } = this;
    const cell = this.path[height] as number;
    this.fillTally(height, first, last);
    const heights: Heights = this.fitting.find(
      this.tally,
      this.waste[height - 1] as Face,
      cells[cell + HEIGHTS] as Heights,
    );
    if (heights !== NO_FIT) cells[cell + HEIGHTS] = heights;
    return heights !== NO_FIT;
  }

  /** Tallies the cards just after the one at this height has left, at any count of draws in the range. */
  private fillTally(height: number, first: number, last: number): void {
    const { tally, waste } = this;
    for (let part = 0; part < TALLY_WORDS; part++) tally[part] = this.drawn[first * TALLY_WORDS + part] as number;
    for (let draws = first; draws < last; draws++) addCard(tally, this.pack[draws] as Face, MAYBE_LOOSE);
    for (let index = 0; index < height - 1; index++) bury(tally, waste[index] as Face);
  }

  private extend(under: number, face: Face): number {
    const { cells } = this;
    for (let cell = cells[under + FIRST_CHILD] as number; cell !== 0; cell = cells[cell + SIBLING] as number)
      if (cells[cell + FACE] === face) return cell;
    const cell = this.used;
    this.used += CELLS;
    cells[cell + FACE] = face;
    cells[cell + FIRST_CHILD] = 0;
    cells[cell + SIBLING] = cells[under + FIRST_CHILD] as number;
    cells[cell + IS_EXACT] = 0;
    cells[cell + AT_MOST] = cells[under + AT_MOST] as number;
    cells[cell + HEIGHTS] = cells[under + HEIGHTS] as number;
    cells[under + FIRST_CHILD] = cell;
    return cell;
  }

  /** The trie is only a cache, so at its limit it starts afresh. */
  private makeRoom(): void {
    if (this.used + DEEPEST_WASTE * CELLS <= this.cells.length) return;
    if (this.cells.length < MOST_WASTES * CELLS) {
      const cells = new Int32Array(2 * this.cells.length);
      cells.set(this.cells);
      this.cells = cells;
    } else {
      this.cells[FIRST_CHILD] = 0;
      this.used = CELLS;
      this.recent.fill(0);
    }
  }
}
