import type { Card } from '../core/cards';
import { applyMove, type Move, transfer } from '../core/moves';
import {
  cardsIn,
  columnsOf,
  isColumn,
  isComplete,
  isFoundation,
  type Pile,
  type Position,
  topOf,
  WASTE,
} from '../core/position';
import { buildsOn, foundationFor, refuse } from '../core/referee';
import type { Rules } from '../core/rules';
import type { Job } from './job';

/** A move by what it is for, so that it keeps its meaning when earlier moves change. */
interface Aim {
  readonly move: Move;
  /** The first of the cards moved; none for a move of the pack. */
  readonly card: Card | undefined;
  readonly onto: Card | 'home' | 'space';
}

/** An aim with the position after it. */
interface Leg extends Aim {
  readonly after: Position;
}

const MOVES_PER_STEP = 300;

function legOf(position: Position, move: Move): Leg {
  const after = applyMove(position, move);
  if (move.kind !== 'transfer') return { move, card: undefined, onto: 'space', after };
  const onto = isFoundation(move.to) ? 'home' : (topOf(position, move.to) ?? 'space');
  return { move, card: cardsIn(position, move.from).at(-move.count), onto, after };
}

function targetFor(rules: Rules, position: Position, card: Card, onto: Aim['onto'], planned: Pile): Pile | undefined {
  if (onto === 'home') return foundationFor(position, card);
  if ((topOf(position, planned) ?? 'space') === onto) return planned;
  return columnsOf(position).find((pile) => {
    const top = topOf(position, pile);
    return top === undefined ? onto === 'space' : onto !== 'space' && buildsOn(rules, card, top);
  });
}

/** The move that meets the aim here, if any is needed and legal. */
function pursue(rules: Rules, position: Position, { move, card, onto }: Aim): Move | 'met' | undefined {
  if (move.kind !== 'transfer' || card === undefined) return refuse(rules, position, move) ? undefined : move;
  const isInPlace = cardsIn(position, move.from).includes(card);
  const from = isInPlace ? move.from : position.piles.findIndex((cards) => cards.includes(card));
  const cards = cardsIn(position, from);
  const index = cards.indexOf(card);
  if (isFoundation(from) ? onto === 'home' : isColumn(from) && (cards[index - 1] ?? 'space') === onto) return 'met';
  const to = targetFor(rules, position, card, onto, move.to);
  if (to === undefined) return undefined;
  const found = transfer(from, to, cards.length - index);
  return refuse(rules, position, found) ? undefined : found;
}

const isSamePile = (one: readonly Card[], other: readonly Card[]): boolean =>
  one === other || (one.length === other.length && one.every((card, index) => card === other[index]));

const isSamePosition = (one: Position, other: Position): boolean =>
  one.pass === other.pass &&
  one.piles.every((cards, pile) => isSamePile(cards, cardsIn(other, pile))) &&
  one.faceDown.every((count, column) => count === other.faceDown[column]);

/** Shortens a winning line by trying it without each of its moves. */
class Tidier {
  readonly legs: Leg[] = [];
  private effort = 0;

  constructor(
    private readonly rules: Rules,
    private readonly start: Position,
    moves: readonly Move[],
  ) {
    for (const move of moves) this.legs.push(legOf(this.before(this.legs.length), move));
  }

  /** Whether it found anything to leave out. */
  *sweep(): Job<boolean> {
    const { legs } = this;
    const length = legs.length;
    for (let index = length - 1; index >= 0; index--) {
      const { move, card, onto } = legs[index] as Leg;
      const next = card === undefined ? undefined : legs.find((leg, later) => later > index && leg.card === card);
      if (move.kind !== 'transfer' || (onto === 'home' && !next)) continue;
      // Either the card goes at once where it would go next, or it waits where it is.
      if (!(next && this.replace(index, next)) && move.from !== WASTE) this.replace(index, undefined);
      if (++this.effort < MOVES_PER_STEP) continue;
      this.effort = 0;
      yield;
    }
    return legs.length < length;
  }

  private before(index: number): Position {
    return this.legs[index - 1]?.after ?? this.start;
  }

  /** Puts another aim, or none, in the place of one, if the line still wins and is shorter. */
  private replace(first: number, substitute: Aim | undefined): boolean {
    const { rules, legs } = this;
    const detour: Leg[] = [];
    let position = this.before(first);
    let end = first;
    do {
      const aim = end === first ? substitute : legs[end];
      const move = aim ? pursue(rules, position, aim) : 'met';
      this.effort++;
      end++;
      if (!move) return false;
      if (move === 'met') continue;
      const leg = legOf(position, move);
      detour.push(leg);
      position = leg.after;
    } while (end < legs.length && !isSamePosition(position, this.before(end)));
    if (detour.length === end - first || (end === legs.length && !isComplete(position))) return false;
    legs.splice(first, end - first, ...detour);
    return true;
  }
}

/** The winning line without the moves that it can do without. */
export function* tidy(rules: Rules, start: Position, moves: readonly Move[]): Job<Move[]> {
  const tidier = new Tidier(rules, start, moves);
  do yield;
  while (yield* tidier.sweep());
  return tidier.legs.map((leg) => leg.move);
}
