import { CARD_COUNT, type Card, cardCode, cardOf, rankOf, suitOf } from '../core/cards';
import { type Game, startGame } from '../core/game';
import { FOUNDATIONS } from '../core/position';
import type { Variant } from '../core/public-types';
import { RULES } from '../games/variants';

/** Each pile is its cards from the bottom up, such as `KS QH`, so the last card of the pack is drawn first. */
export interface WrittenTable {
  /** In `2C 3C | KS QH`, the cards before the bar lie face down. */
  readonly columns?: readonly string[];
  /** The top card of each. */
  readonly foundations?: readonly string[];
  readonly pack?: string;
  readonly waste?: string;
  readonly pass?: number;
}

const ALL_CARDS: readonly Card[] = Array.from({ length: CARD_COUNT }, (_, card) => card);

const codesIn = (text = ''): string[] => text.match(/\w\w/g) ?? [];

function codesUpTo(top: string | undefined): string[] {
  const card = ALL_CARDS.find((each) => cardCode(each) === top);
  if (card === undefined) return [];
  return Array.from({ length: rankOf(card) }, (_, below) => cardCode(cardOf(below + 1, suitOf(card))));
}

/** A game in a position that is written out. No deal leads to it, so it cannot be saved. */
export function gameAt(
  variant: Variant,
  { columns = [], foundations = [], pack, waste, pass = 1 }: WrittenTable,
): Game {
  const unused = [...ALL_CARDS];
  const take = (code: string): Card => {
    const index = unused.findIndex((card) => cardCode(card) === code);
    if (index < 0) throw new Error(`There is no further ${code}`);
    return unused.splice(index, 1)[0] as Card;
  };
  const rules = RULES[variant];
  const texts = rules.faceDown.map((_, column) => columns[column] ?? '');
  const homes = FOUNDATIONS.map((_, index) => codesUpTo(foundations[index]));
  const piles = [codesIn(pack), codesIn(waste), ...homes, ...texts.map(codesIn)].map((codes) => codes.map(take));
  const faceDown = texts.map((text) => codesIn(text.slice(0, text.indexOf('|') + 1)).length);
  return { ...startGame(rules, '1'), position: { piles, faceDown, pass } };
}
