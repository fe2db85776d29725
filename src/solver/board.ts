import { KING } from '../core/cards';
import { cardsIn, columnsOf, faceDownIn, PACK, type Position, WASTE } from '../core/position';
import type { Rules } from '../core/rules';
import {
  ALL_HOME,
  FACE_LIMIT,
  type Face,
  goesHome,
  type Home,
  higherAt,
  homeOf,
  isProvablySafe,
  lowerAt,
  NO_FACE,
  rankIn,
  toFace,
  UNSEEN,
  withCard,
  withoutCard,
} from './faces';
import { DISCARDED, EMPTY, FACE_DOWN, Piles, type Stack, stateOf, TO_COME, topIn } from './piles';

// A position is fourteen numbers: ten columns, and these.
export const WASTE_SLOT = 10;
export const PACK_SLOT = 11;
export const HOME_SLOT = 12;
export const TURNS_SLOT = 13;
export const SLOT_COUNT = 14;

/** A move between slots. Its size is the count of cards, except off a foundation, where it is the card. */
export type Play = number;

export const playOf = (from: number, to: number, size: number): Play => from | (to << 4) | (size << 8);
export const sourceOf = (play: Play): number => play & 15;
export const targetOf = (play: Play): number => (play >> 4) & 15;
export const sizeOf = (play: Play): number => play >> 8;

export const DRAW_PLAY = playOf(PACK_SLOT, WASTE_SLOT, 1);
export const TURN_PLAY = playOf(WASTE_SLOT, PACK_SLOT, 1);

/** The solver sees every card; the player neither those face down nor the pack on its first pass. */
export type Sight = 'solver' | 'player';

/** The rules once more, on a position that is changed in place and copied in a few nanoseconds. */
export class Board {
  readonly slots = new Int32Array(SLOT_COUNT);
  readonly piles = new Piles();
  /** Filled by `listPlays`. */
  readonly plays = new Int32Array(256);
  readonly columns: number;
  readonly inSuit: boolean;
  /** For each face, a bit for each column that it tops; for `NO_FACE`, the first empty column. */
  private readonly hosts = new Int16Array(FACE_LIMIT + 4);

  constructor(readonly rules: Rules) {
    this.columns = rules.faceDown.length;
    this.inSuit = rules.builds === 'in-suit';
  }

  load(position: Position, sight: Sight): void {
    const { slots, piles } = this;
    const hidden = (card: number): Face => (sight === 'solver' ? toFace(card) : UNSEEN);
    slots.fill(EMPTY);
    slots[TURNS_SLOT] = Math.max(0, this.rules.passes - position.pass);
    columnsOf(position).forEach((pile, slot) => {
      cardsIn(position, pile).forEach((card, index) => {
        if (index < faceDownIn(position, pile)) slots[slot] = piles.push(this.at(slot), hidden(card), FACE_DOWN);
        else slots[slot] = this.lay(this.at(slot), toFace(card));
      });
    });
    for (const card of cardsIn(position, PACK)) {
      slots[PACK_SLOT] = piles.push(this.at(PACK_SLOT), position.pass > 1 ? toFace(card) : hidden(card), TO_COME);
    }
    for (const card of cardsIn(position, WASTE)) this.discard(toFace(card));
    slots[HOME_SLOT] = homeOf(position);
  }

  at(slot: number): Stack {
    return this.slots[slot] as Stack;
  }

  get home(): Home {
    return this.at(HOME_SLOT);
  }

  get isWon(): boolean {
    return this.home === ALL_HOME;
  }

  buildsOn(face: Face, onto: Face): boolean {
    return this.inSuit ? onto === face + 4 : ((face + 4) ^ onto) >> 1 === 1;
  }

  startsColumn(face: Face): boolean {
    return rankIn(face) === KING || this.rules.emptyColumnTakes === 'any';
  }

  /**
   * Counts every legal move, but for those that differ from another, or from none, only in the order of columns.
   * Detours are moves off a foundation, and those that split a run without freeing a card to go home.
   */
  listPlays(withDetours = true): number {
    let count = this.listTransfers(withDetours);
    if (this.at(PACK_SLOT) !== EMPTY) this.plays[count++] = DRAW_PLAY;
    else if (this.at(TURNS_SLOT) > 0 && this.at(WASTE_SLOT) !== EMPTY) this.plays[count++] = TURN_PLAY;
    return count;
  }

  /** The same without the moves of the pack, and without those of more than `mostCards`. */
  listTransfers(withDetours: boolean, mostCards: number = KING): number {
    const { plays, piles, rules, home } = this;
    const empties = this.findHosts();
    const longest = Math.min(mostCards, rules.longestRun(empties));
    const longestToEmpty = empties > 0 ? rules.longestRun(empties - 1) : 0;
    let count = 0;
    for (let from = 0; from <= WASTE_SLOT; from++) {
      let stack = this.at(from);
      if (stack === EMPTY) continue;
      if (goesHome(home, topIn(stack))) plays[count++] = playOf(from, HOME_SLOT, 1);
      const run = from === WASTE_SLOT ? 1 : stateOf(stack);
      for (let size = 1; size <= run && size <= longest; size++) {
        const face = topIn(stack);
        stack = piles.under(stack);
        if (!withDetours && size < run && !goesHome(home, topIn(stack))) continue;
        const mayStart = size <= longestToEmpty && (stack !== EMPTY || from === WASTE_SLOT);
        count = this.listPlacings(count, playOf(from, 0, size), face, mayStart);
      }
    }
    for (let suit = 0; suit < 4 && withDetours && rules.cardsLeaveFoundations; suit++) {
      const higher = higherAt(home, suit) * 4 + suit;
      const lower = lowerAt(home, suit) * 4 + suit;
      if (rankIn(higher) > 0) count = this.listPlacings(count, playOf(HOME_SLOT, 0, higher), higher, true);
      if (rankIn(lower) > 0 && lower < higher)
        count = this.listPlacings(count, playOf(HOME_SLOT, 0, lower), lower, true);
    }
    return count;
  }

  /** Counts the plays of the waste's top card. The columns must be as they were when the transfers were last listed. */
  listWastePlays(): number {
    const face = topIn(this.at(WASTE_SLOT));
    if (goesHome(this.home, face)) this.plays[0] = playOf(WASTE_SLOT, HOME_SLOT, 1);
    return this.listPlacings(goesHome(this.home, face) ? 1 : 0, playOf(WASTE_SLOT, 0, 1), face, true);
  }

  make(play: Play): void {
    const { slots } = this;
    const from = sourceOf(play);
    const to = targetOf(play);
    if (play === DRAW_PLAY) {
      this.discard(this.take(PACK_SLOT));
    } else if (play === TURN_PLAY) {
      while (this.at(from) !== EMPTY) slots[to] = this.piles.push(this.at(to), this.take(from), TO_COME);
      slots[TURNS_SLOT] = this.at(TURNS_SLOT) - 1;
    } else if (from === HOME_SLOT) {
      slots[HOME_SLOT] = withoutCard(this.home, sizeOf(play));
      slots[to] = this.lay(this.at(to), sizeOf(play));
    } else if (to === HOME_SLOT) {
      slots[HOME_SLOT] = withCard(this.home, this.take(from));
    } else {
      this.carry(from, to, sizeOf(play));
    }
  }

  /** Draws, and supposes that the card is this one. */
  drawAs(face: Face): void {
    this.take(PACK_SLOT);
    this.discard(face);
  }

  /** A move home that no winning line needs to put off, or 0. */
  safePlay(): Play {
    for (let slot = 0; slot <= WASTE_SLOT; slot++) {
      const face = topIn(this.at(slot));
      if (face !== NO_FACE && isProvablySafe(this.home, face, this.inSuit)) return playOf(slot, HOME_SLOT, 1);
    }
    return 0;
  }

  /** Makes all safe moves, and notes them in `line` if there is one. */
  settle(line?: Play[]): void {
    for (let play = this.safePlay(); play !== 0; play = this.safePlay()) {
      this.make(play);
      line?.push(play);
    }
  }

  /** Fills `hosts`, and counts the empty columns. */
  private findHosts(): number {
    const { hosts } = this;
    let empties = 0;
    hosts.fill(0);
    for (let slot = 0; slot < this.columns; slot++) {
      const top = topIn(this.at(slot));
      if (top === NO_FACE && empties++ > 0) continue;
      hosts[top] = (hosts[top] as number) | (1 << slot);
    }
    return empties;
  }

  private listPlacings(listed: number, lift: Play, face: Face, mayStart: boolean): number {
    const { hosts } = this;
    const next = face + 4;
    let targets = this.inSuit ? (hosts[next] as number) : (hosts[next ^ 2] as number) | (hosts[next ^ 3] as number);
    if (mayStart && this.startsColumn(face)) targets |= hosts[NO_FACE] as number;
    let count = listed;
    for (; targets !== 0; targets &= targets - 1)
      this.plays[count++] = lift | ((31 - Math.clz32(targets & -targets)) << 4);
    return count;
  }

  private carry(from: number, to: number, size: number): void {
    const face = this.take(from);
    if (size > 1) this.carry(from, to, size - 1);
    this.slots[to] = this.lay(this.at(to), face);
  }

  private take(slot: number): Face {
    const { piles } = this;
    const stack = this.at(slot);
    const rest = piles.under(stack);
    const turnsUp = rest !== EMPTY && stateOf(rest) === FACE_DOWN;
    this.slots[slot] = turnsUp ? piles.push(piles.under(rest), topIn(rest), 1) : rest;
    return topIn(stack);
  }

  private lay(stack: Stack, face: Face): Stack {
    return this.piles.push(stack, face, this.buildsOn(face, topIn(stack)) ? stateOf(stack) + 1 : 1);
  }

  private discard(face: Face): void {
    this.slots[WASTE_SLOT] = this.piles.push(this.at(WASTE_SLOT), face, this.at(TURNS_SLOT) > 0 ? TO_COME : DISCARDED);
  }
}
