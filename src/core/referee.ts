import { ACE, type Card, cardOf, isRed, KING, rankOf, suitOf } from './cards';
import { DRAW, type Intent, type Move, type Transfer, TURN, transfer } from './moves';
import { fail, type Outcome, succeed } from './outcome';
import {
  cardsIn,
  columnsOf,
  FOUNDATIONS,
  faceDownIn,
  faceUpIn,
  isColumn,
  isComplete,
  isFoundation,
  PACK,
  type Pile,
  type Position,
  pilesOf,
  topOf,
  WASTE,
} from './position';
import type { Refusal, Rules } from './rules';

/** Whether `card` may lie on `onto` in a column. */
export function buildsOn(rules: Rules, card: Card, onto: Card): boolean {
  if (rankOf(card) !== rankOf(onto) - 1) return false;
  return rules.builds === 'in-suit' ? suitOf(card) === suitOf(onto) : isRed(card) !== isRed(onto);
}

function foundationTakes(position: Position, pile: Pile, card: Card): boolean {
  const top = topOf(position, pile);
  if (top === undefined) return rankOf(card) === ACE;
  return suitOf(card) === suitOf(top) && rankOf(card) === rankOf(top) + 1;
}

/** The leftmost foundation that takes the card. */
export const foundationFor = (position: Position, card: Card): Pile | undefined =>
  FOUNDATIONS.find((pile) => foundationTakes(position, pile, card));

/** Why the last `count` cards of a pile cannot be picked up, wherever they are meant to go. */
export function refuseLift(rules: Rules, position: Position, from: Pile, count: number): Refusal | undefined {
  const cards = position.piles[from];
  if (isComplete(position)) return { code: 'game-over' };
  if (!cards) return { code: 'no-such-pile', pile: from };
  if (cards.length === 0) return { code: 'empty-pile', pile: from };
  if (count > cards.length) return { code: 'not-enough-cards', pile: from };
  if (count > cards.length - faceDownIn(position, from)) return { code: 'face-down' };
  if (count > 1 && !isColumn(from)) return { code: 'one-card-only' };
  if (isFoundation(from) && !rules.cardsLeaveFoundations) return { code: 'stays-home' };
  const run = cards.slice(-count);
  const isRun = run.every((card, index) => index === 0 || buildsOn(rules, card, run[index - 1] as Card));
  return isRun ? undefined : { code: 'not-a-run' };
}

const leadingCard = (position: Position, from: Pile, count: number): Card => cardsIn(position, from).at(-count) as Card;

function refuseFoundation(position: Position, { from, to, count }: Transfer): Refusal | undefined {
  if (isFoundation(from)) return { code: 'between-foundations' };
  if (count > 1) return { code: 'one-card-only' };
  if (foundationTakes(position, to, leadingCard(position, from, count))) return undefined;
  const onto = topOf(position, to);
  if (onto === undefined) return { code: 'needs-ace' };
  return { code: 'foundation-order', onto, takes: rankOf(onto) === KING ? [] : [onto + 1] };
}

function refuseColumn(rules: Rules, position: Position, { from, to, count }: Transfer): Refusal | undefined {
  const card = leadingCard(position, from, count);
  const onto = topOf(position, to);
  if (onto === undefined) {
    if (rules.emptyColumnTakes === 'king' && rankOf(card) !== KING) return { code: 'needs-king' };
  } else if (!buildsOn(rules, card, onto)) {
    const lower = rankOf(onto) === ACE ? [] : [0, 1, 2, 3].map((suit) => cardOf(rankOf(onto) - 1, suit));
    return { code: 'column-order', onto, takes: lower.filter((other) => buildsOn(rules, other, onto)) };
  }
  const emptyColumns = columnsOf(position).filter((pile) => pile !== to && cardsIn(position, pile).length === 0).length;
  const limit = rules.longestRun(emptyColumns);
  return count > limit ? { code: 'run-too-long', limit, emptyColumns } : undefined;
}

function refusePlacing(rules: Rules, position: Position, move: Transfer): Refusal | undefined {
  if (!position.piles[move.to]) return { code: 'no-such-pile', pile: move.to };
  if (move.from === move.to) return { code: 'same-pile' };
  if (isFoundation(move.to)) return refuseFoundation(position, move);
  return isColumn(move.to) ? refuseColumn(rules, position, move) : { code: 'bad-target' };
}

export function refuse(rules: Rules, position: Position, move: Move): Refusal | undefined {
  if (move.kind === 'transfer') {
    return refuseLift(rules, position, move.from, move.count) ?? refusePlacing(rules, position, move);
  }
  if (isComplete(position)) return { code: 'game-over' };
  const packIsEmpty = cardsIn(position, PACK).length === 0;
  if (move.kind === 'draw') return packIsEmpty ? { code: 'pack-empty' } : undefined;
  if (rules.passes === 1) return { code: 'no-turning' };
  if (!packIsEmpty) return { code: 'pack-not-empty' };
  return cardsIn(position, WASTE).length === 0 ? { code: 'nothing-to-turn' } : undefined;
}

/** The move in full, if it is legal. */
export function judge(rules: Rules, position: Position, intent: Intent): Outcome<Move, Refusal> {
  if (intent.kind !== 'home') {
    const refusal = refuse(rules, position, intent);
    return refusal ? fail(refusal) : succeed(intent);
  }
  const refusal = refuseLift(rules, position, intent.from, intent.count);
  if (refusal) return fail(refusal);
  if (isFoundation(intent.from)) return fail({ code: 'between-foundations' });
  if (intent.count > 1) return fail({ code: 'one-card-only' });
  const card = leadingCard(position, intent.from, 1);
  const to = foundationFor(position, card);
  return to === undefined ? fail({ code: 'no-foundation', card }) : succeed(transfer(intent.from, to));
}

/** The piles that take the last `count` cards of `from`. */
export function targetsFor(rules: Rules, position: Position, from: Pile, count: number): Pile[] {
  if (refuseLift(rules, position, from, count)) return [];
  return pilesOf(position).filter((to) => !refusePlacing(rules, position, transfer(from, to, count)));
}

export function movesIn(rules: Rules, position: Position): Move[] {
  const transfers = pilesOf(position).flatMap((from) =>
    faceUpIn(position, from).flatMap((_, index) =>
      targetsFor(rules, position, from, index + 1).map((to) => transfer(from, to, index + 1)),
    ),
  );
  return [...[DRAW, TURN].filter((move) => !refuse(rules, position, move)), ...transfers];
}
