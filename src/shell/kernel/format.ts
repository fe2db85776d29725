import { type Card, cardOf, rankOf, suitOf } from '../../core/cards';
import type { Refusal } from '../../core/rules';
import { DEAL_NAMES } from '../../deals/grades';
import type { Origin } from '../../saves/origin';
import type { Session } from '../../saves/save-file';
import { plainLabel } from '../../widgets/text';
import { SUIT_SIGNS } from '../../words/common';
import type { Words } from '../../words/languages';
import type { Settings } from './options/settings';

// Cards, games, times and dates as text.

const LATIN_INDICES = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const RUSSIAN_INDICES = 'Т 2 3 4 5 6 7 8 9 10 В Д К'.split(' ');

/** A card as its corner shows it: `7♥`. */
export function cardSign({ options }: Settings, card: Card): string {
  const indices = options.russianIndices ? RUSSIAN_INDICES : LATIN_INDICES;
  return `${indices[rankOf(card) - 1]}${SUIT_SIGNS[suitOf(card)]}`;
}

export function spellOutCards(words: Words, message: string): string {
  return message.replace(/(10|[2-9AJQKТВДК])([♣♠♥♦])/g, (_, index: string, suit: string) => {
    const rank = Math.max(LATIN_INDICES.indexOf(index), RUSSIAN_INDICES.indexOf(index)) + 1;
    return words.cardName(cardOf(rank, SUIT_SIGNS.indexOf(suit)));
  });
}

export const refusalText = (settings: Settings, refusal: Refusal): string =>
  settings.words.refusal(refusal, (card) => cardSign(settings, card));

/** A deal's grade, its day or its being a short game. */
export function dealNote({ deals }: Words, { grade, day, givenMoves }: Origin = {}): string | undefined {
  if (givenMoves) return deals.short;
  return day ? deals.day(Number(day.slice(8)), Number(day.slice(5, 7))) : grade && deals.grades[grade];
}

export function dealTitle(words: Words, { game, origin }: Session): string {
  const note = dealNote(words, origin);
  return note ? `${words.deal(game.deal)}, ${note}` : words.deal(game.deal);
}

export const gameTitle = (words: Words, session: Session): string =>
  `${words.variants[session.game.rules.variant].name} ${dealTitle(words, session)}`;

/** For a page's author, who may give a name in place of a number. */
export const badDealText = (words: Words, value: unknown): string =>
  `${words.badDeal(value)} ${words.dealNames(DEAL_NAMES.join(', '))}`;

export const titleOf = (words: Words, command: keyof Words['commands']): string =>
  plainLabel(words.commands[command].label).replace('…', '');

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function formatSeconds(seconds: number): string {
  const whole = Math.floor(seconds);
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? `${minutes}` : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(whole % 60)}`;
}

/** In local time, year first, which no reader mistakes. */
export function formatDate(time: number): string {
  const date = new Date(time);
  const day = `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
  return `${day} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}
