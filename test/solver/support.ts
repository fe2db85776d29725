import { MersenneTwister19937, Random } from 'random-js';
import { type Card, cardCode, cardOf, KING } from '../../src/core/cards';
import { type Game, playText, startGame } from '../../src/core/game';
import { applyMove } from '../../src/core/moves';
import { cardsHome, FIRST_COLUMN, FIRST_FOUNDATION, type Position } from '../../src/core/position';
import type { Variant } from '../../src/core/public-types';
import { movesIn } from '../../src/core/referee';
import { RULES } from '../../src/games/variants';
import fixtures from '../fixtures/wins.json';

export const seeded = (seed: number): Random => new Random(MersenneTwister19937.seed(seed));

export const deal = (variant: Variant, number: number | string): Game => startGame(RULES[variant], String(number));

export const WINS = fixtures.map(({ game, number, moves }) => ({ variant: game as Variant, number, moves }));

export function played(start: Game, moves: readonly string[], automatic = false): Game {
  return moves.reduce((game, text) => {
    const next = playText(game, text, automatic);
    if (!next.ok) throw new Error(`${text} is refused: ${next.fault.code}`);
    return next.value;
  }, start);
}

const ALL_CARDS = Array.from({ length: 104 }, (_, card) => card);

const foundation = (index: number, height: number): Card[] =>
  Array.from({ length: height }, (_, rank) => cardOf(rank + 1, index % 4) + (index < 4 ? 0 : 52));

interface Layout {
  /** From the bottom, with `|` after the face-down cards. */
  readonly columns: readonly string[];
  readonly waste?: string;
  /** The next card last. */
  readonly pack?: string;
  /** Heights of clubs, spades, hearts and diamonds, and then of the second four. */
  readonly home?: readonly number[];
  readonly pass?: number;
}

/** A game in the given position. Cards that are not named lie face down, or else loose, under the last column. */
export function laidOut(variant: Variant, { columns, waste = '', pack = '', home = [], pass }: Layout): Game {
  const game = deal(variant, 1);
  const foundations = Array.from({ length: 8 }, (_, index) => foundation(index, home[index] ?? 0));
  const left = new Set(ALL_CARDS.filter((card) => !foundations.flat().includes(card)));
  const take = (codes: string): Card[] =>
    (codes.match(/\w\w/g) ?? []).map((code) => {
      const card = [...left].find((other) => cardCode(other) === code);
      if (card === undefined || !left.delete(card)) throw new Error(`No ${code} is left`);
      return card;
    });
  const texts = game.rules.faceDown.map((_, column) => columns[column] ?? '');
  const piles = [take(pack), take(waste), ...foundations, ...texts.map(take)];
  const faceDown = texts.map((text) => (text.includes('|') ? (text.split('|')[0]?.match(/\w\w/g)?.length ?? 0) : 0));
  piles[FIRST_COLUMN + columns.length - 1]?.unshift(...left);
  if (variant !== 'forty-thieves') faceDown[columns.length - 1] = (faceDown[columns.length - 1] ?? 0) + left.size;
  return { ...game, position: { piles, faceDown, pass: pass ?? game.rules.passes } };
}

/**
 * A small ending: a few high cards at random, the rest at home. It is played on three columns, so that it is often
 * lost, and so that a plain search can get through it.
 */
export function randomEnding(variant: Variant, random: Random, size: number): Game {
  const rules = { ...RULES[variant], faceDown: [0, 0, 0] };
  const heights = new Array<number>(8).fill(KING);
  const suits = random.pick([[0], [0, 2], [0, 1, 2]]);
  for (let count = 0; count < size; count++) {
    const index = random.pick(suits) + random.pick([0, 4]);
    heights[index] = (heights[index] ?? 0) - 1;
  }
  const foundations = heights.map((height, index) => foundation(index, height));
  const cards = random.shuffle(ALL_CARDS.filter((card) => !foundations.flat().includes(card)));
  const [pack, waste] = [cards.splice(0, random.integer(0, 2)), cards.splice(0, random.integer(0, 3))];
  const columns: Card[][] = [[], [], []];
  for (const card of cards) random.pick(columns).push(card);
  const faceDown = columns.map((column) => (variant === 'forty-thieves' ? 0 : Math.max(0, column.length - 1)));
  const position = {
    piles: [pack, waste, ...foundations, ...columns],
    faceDown,
    pass: random.integer(1, rules.passes),
  };
  return { ...deal(variant, 1), rules, position };
}

/** The same for positions that differ only in twins, or in the order of foundations or columns. */
function keyOf({ piles, faceDown, pass }: Position): string {
  const text = (cards: readonly Card[]): string => String.fromCharCode(...cards.map((card) => 65 + (card % 52)));
  const tops = piles.slice(FIRST_FOUNDATION, FIRST_COLUMN).map((cards) => text(cards.slice(-1)));
  const columns = piles.slice(FIRST_COLUMN).map((cards, column) => `${faceDown[column]}${text(cards)}`);
  return [pass, ...piles.slice(0, FIRST_FOUNDATION).map(text), ...tops.sort(), ...columns.sort()].join();
}

/** Whether the rules' own moves, within the passes that win, lead to such a position. Undefined if there are too many. */
export function reaches(
  { rules, position }: Game,
  isGoal: (at: Position) => boolean,
  limit: number,
): boolean | undefined {
  const seen = new Set([keyOf(position)]);
  // By the count of cards at home, so that it tries the likelier positions first.
  const open = Array.from({ length: 105 }, (_, count) => (count === cardsHome(position) ? [position] : []));
  const take = (): Position | undefined => open.findLast((list) => list.length > 0)?.pop();
  for (let at = take(); at; at = take()) {
    if (isGoal(at)) return true;
    if (seen.size > limit) return undefined;
    for (const move of movesIn(rules, at)) {
      const next = applyMove(at, move);
      const key = keyOf(next);
      if (next.pass > rules.passes || seen.has(key)) continue;
      seen.add(key);
      open[cardsHome(next)]?.push(next);
    }
  }
  return false;
}
