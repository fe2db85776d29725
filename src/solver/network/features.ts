import { KING } from '../../core/cards';
import { type Board, PACK_SLOT, WASTE_SLOT } from '../board';
import { type Face, lowerAt, rankIn, suitIn } from '../faces';
import { SuitRanks } from '../suit-ranks';
import {
  classifier,
  NEAR_WASTE_DEPTH,
  PACK_PLACE,
  PROSPECTS,
  type Spot,
  Survey,
  UNDRAWN,
  WAITS,
  WASTE_PLACE,
} from './survey';

/** A position is described in parts: one for each suit, column and waste card. Parts of a kind share their weights. */
const SUIT = 0;
const COLUMN = 1;
const WASTE_CARD = 2;
/** The kind of the last part, which holds the facts about the whole position. */
export const WHOLE = 3;

const STAGES = 5;
const PLACES = PACK_PLACE + 1;

// Each fact has a block of rows in the table of weights, with a row for each of its values.
let rowCount = 0;
function block(size: number): number {
  rowCount += size;
  return rowCount - size;
}
const CARD_WAIT_PLACE = block(2 * WAITS * PLACES);
const CARD_RANK = block(KING * 4);
const CARD_PROSPECT = block(4 * PROSPECTS);
const SUIT_STAGE = block(STAGES);
const RUN_WAIT = block(3 * WAITS);
const RUN_PROSPECT = block(4 * PROSPECTS);
const RUN_END_WAIT = block(3 * WAITS);
const RUN_LENGTH = block(2 * 5);
const RUN_RANK = block(2 * KING);
const RUN_BLOCKS = block(3);
const COLUMN_CHILD = block(3 * 2);
const COLUMN_STAGE = block(STAGES);
const COLUMN_RUNS = block(5);
const WASTE_DEPTH = block(PACK_PLACE - WASTE_PLACE);
const WASTE_WAIT = block(2 * WAITS);
const WASTE_PROSPECT = block(PROSPECTS);
const WASTE_RANK = block(KING);
const WASTE_RUNS = block(12);
const WASTE_BLOCKS = block(7);
const WASTE_STAGE = block(STAGES);
const EMPTY_COLUMNS = block(5 * STAGES);
const PACK_SIZE = block(17);
const WASTE_SIZE = block(12);
const MOST_RUNS = block(12);
export const ROW_COUNT = rowCount;

/** An undrawn card is left out from this class of wait on, as it adds nothing to what the cards in view say. */
const TELLING_WAITS = 4;
const lengthClass = classifier(3, 4, 5, 8);
const runsClass = classifier(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14);

export const MOST_PARTS = 128;

/** What is true of a position, as rows of the network's table, part by part. */
export interface Description {
  readonly rows: Int16Array;
  /** For each part, its kind and the end of its rows. */
  readonly kinds: Uint8Array;
  readonly ends: Int16Array;
  readonly parts: number;
}

/** Describes one Forty Thieves position after another. The order of the columns plays no part. */
export class Features implements Description {
  readonly rows = new Int16Array(1024);
  readonly kinds = new Uint8Array(MOST_PARTS);
  readonly ends = new Int16Array(MOST_PARTS);
  parts = 0;
  private size = 0;
  private stage = 0;
  private readonly survey = new Survey();
  private readonly prospects = new Int32Array(UNDRAWN);
  private readonly buried = new SuitRanks();

  read(board: Board): void {
    const { starts } = this.survey;
    const pack = board.piles.height(board.at(PACK_SLOT));
    this.survey.take(board);
    this.parts = 0;
    this.size = 0;
    this.stage = (pack + 11) >> 4;
    for (let suit = 0; suit < 4; suit++) this.readSuit(suit, lowerAt(board.home, suit));
    let empties = 0;
    for (let slot = 0; slot < WASTE_SLOT; slot++) {
      if (starts[slot] === starts[slot + 1]) empties++;
      else this.readColumn(starts[slot] as Spot, starts[slot + 1] as Spot);
    }
    const mostRuns = this.readWaste(starts[WASTE_SLOT] as Spot, starts[WASTE_SLOT + 1] as Spot);
    this.add(EMPTY_COLUMNS + Math.min(empties, 4) * STAGES + this.stage);
    this.add(PACK_SIZE + ((pack + 3) >> 2));
    this.add(WASTE_SIZE + Math.min(11, Math.ceil(board.piles.height(board.at(WASTE_SLOT)) / 3)));
    this.add(MOST_RUNS + runsClass(mostRuns));
    this.end(WHOLE);
  }

  private readSuit(suit: number, lower: number): void {
    const { copies, spots, waits, places } = this.survey;
    this.add(SUIT_STAGE + this.stage);
    for (let face = lower * 4 + 4 + suit; rankIn(face) <= KING; face += 4) {
      for (let cell = 2 * face; cell < 2 * face + (copies[face] as number); cell++) {
        const spot = spots[cell] as Spot;
        const wait = waits[cell] as number;
        if (spot === UNDRAWN && wait % WAITS >= TELLING_WAITS) continue;
        this.add(CARD_WAIT_PLACE + wait * PLACES + (places[spot] as number));
        if (spot !== UNDRAWN) this.readCard(spot);
      }
    }
    this.end(SUIT);
  }

  private readCard(spot: Spot): void {
    const { survey } = this;
    const rank = CARD_RANK + 4 * (rankIn(survey.faces[spot] as Face) - 1);
    if (survey.inRun[spot]) {
      this.add(rank + 3);
      return;
    }
    const slot = survey.slots[spot] as number;
    const depth = survey.depths[spot] as number;
    const prospect = survey.prospectOf(spot);
    this.prospects[spot] = prospect;
    if (slot === WASTE_SLOT) {
      this.add(rank);
      this.add(CARD_PROSPECT + (depth < NEAR_WASTE_DEPTH ? 0 : 1) * PROSPECTS + prospect);
    } else {
      this.add(rank + (spot + 1 === survey.starts[slot + 1] ? 1 : 2));
      this.add(CARD_PROSPECT + (depth === 0 ? 2 : 3) * PROSPECTS + prospect);
    }
  }

  /** Describes a column run by run, from the top. A run's head is its highest card, and its end the lowest. */
  private readColumn(top: Spot, bottom: Spot): void {
    const { survey } = this;
    let runs = 0;
    this.add(COLUMN_STAGE + this.stage);
    this.readChild((survey.faces[top] as Face) - 4);
    for (let end = top, head = top; head < bottom; end = ++head, runs++) {
      while (survey.inRun[head]) head++;
      const isBase = head + 1 === bottom;
      this.add(RUN_WAIT + (isBase ? 2 : Math.min(runs, 1)) * WAITS + (survey.waitOf(head) % WAITS));
      this.add(RUN_PROSPECT + (isBase ? 3 : Math.min(runs, 2)) * PROSPECTS + (this.prospects[head] as number));
      this.add(RUN_END_WAIT + Math.min(runs, 2) * WAITS + (survey.waitOf(end) % WAITS));
      this.add(RUN_RANK + (isBase ? 0 : KING) + rankIn(survey.faces[head] as Face) - 1);
      if (head > end) this.add(RUN_LENGTH + Math.min(runs, 1) * 5 + lengthClass(head - end + 1));
      this.readBlocking(head, bottom);
    }
    this.add(COLUMN_RUNS + Math.min(runs, 5) - 1);
    this.end(COLUMN);
  }

  /** Notes how many copies of the card that fits on a column are in the pack, and whether one is in the waste. */
  private readChild(child: Face): void {
    const { copies, spots, slots, undrawn } = this.survey;
    if (rankIn(child) === 0) return;
    let isInWaste = false;
    for (let copy = 0; copy < (copies[child] as number); copy++) {
      const spot = spots[2 * child + copy] as Spot;
      isInWaste ||= spot !== UNDRAWN && slots[spot] === WASTE_SLOT;
    }
    this.add(COLUMN_CHILD + (copies[child] ? 2 * (undrawn[child] as number) : 0) + Number(isInWaste));
  }

  /** Notes the worst lower card of its suit that the head covers: one of two copies, the last copy, or both copies. */
  private readBlocking(head: Spot, bottom: Spot): void {
    const { faces, copies } = this.survey;
    const face = faces[head] as Face;
    let worst = -1;
    let ranks = 0;
    for (let spot = head + 1; spot < bottom; spot++) {
      const under = faces[spot] as Face;
      if (under >= face || suitIn(under) !== suitIn(face)) continue;
      worst = Math.max(worst, ranks & (1 << rankIn(under)) ? 2 : 2 - (copies[under] as number));
      ranks |= 1 << rankIn(under);
    }
    if (worst >= 0) this.add(RUN_BLOCKS + worst);
  }

  /** Describes each waste card. Returns the most runs that must wait in the columns while any one of them is buried. */
  private readWaste(top: Spot, bottom: Spot): number {
    const { survey, buried } = this;
    let runs = 0;
    let mostRuns = 0;
    buried.clear();
    for (let spot = bottom - 1; spot >= top; spot--) {
      const face = survey.faces[spot] as Face;
      const suit = suitIn(face);
      runs -= buried.waitingRunsIn(suit);
      buried.add(face);
      runs += buried.waitingRunsIn(suit);
      mostRuns = Math.max(mostRuns, runs);
      this.add(WASTE_DEPTH + (survey.places[spot] as number) - WASTE_PLACE);
      this.add(WASTE_WAIT + survey.waitOf(spot));
      this.add(WASTE_PROSPECT + (this.prospects[spot] as number));
      this.add(WASTE_RANK + rankIn(face) - 1);
      this.add(WASTE_RUNS + runsClass(runs));
      this.add(WASTE_BLOCKS + Math.min(3, buried.countBelow(face)) + (buried.hasTwinsBelow(face) ? 3 : 0));
      this.add(WASTE_STAGE + this.stage);
      this.end(WASTE_CARD);
    }
    return mostRuns;
  }

  private add(row: number): void {
    this.rows[this.size++] = row;
  }

  private end(kind: number): void {
    this.kinds[this.parts] = kind;
    this.ends[this.parts++] = this.size;
  }
}
