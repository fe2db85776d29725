import { type Card, rankOf, suitOf } from '../../core/cards';
import { FIRST_COLUMN, FIRST_FOUNDATION, isColumn, PACK, type Pile, WASTE } from '../../core/position';
import type { Refusal } from '../../core/rules';
import type { FileFault } from '../../saves/faults';
import { type CardNamer, excerpt } from '../common';

// The part of the English table that the library uses too.

const RANKS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUITS = ['clubs', 'spades', 'hearts', 'diamonds'];

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const cardName = (card: Card): string => `${RANKS[rankOf(card) - 1]} of ${SUITS[suitOf(card)]}`;

function pileName(pile: Pile): string {
  if (pile === PACK) return 'the pack';
  if (pile === WASTE) return 'the waste';
  return isColumn(pile) ? `column ${pile - FIRST_COLUMN + 1}` : `foundation ${pile - FIRST_FOUNDATION + 1}`;
}

function refusal(fault: Refusal, name: CardNamer): string {
  switch (fault.code) {
    case 'bad-move':
      return `"${excerpt(fault.text)}" is not a move. Moves look like d, r, w-f or t7-t2/3.`;
    case 'no-such-pile':
      return `This game has no ${pileName(fault.pile)}.`;
    case 'empty-pile':
      return `There is no card in ${pileName(fault.pile)}.`;
    case 'not-enough-cards':
      return `There are not that many cards in ${pileName(fault.pile)}.`;
    case 'run-too-long':
      return fault.emptyColumns === 0
        ? 'Only 1 card can move at once: there is no spare empty column.'
        : `Only ${fault.limit} cards can move at once through ${fault.emptyColumns} empty column${fault.emptyColumns > 1 ? 's' : ''}.`;
    case 'too-many-moves':
      return `A game holds at most ${fault.limit} moves. Undo, or start another.`;
    case 'no-foundation':
      return `No foundation takes the ${name(fault.card)} yet.`;
    case 'foundation-order':
    case 'column-order':
      return fault.takes.length === 0
        ? `No card goes on the ${name(fault.onto)} here.`
        : `Only the ${fault.takes.map(name).join(' or the ')} goes on the ${name(fault.onto)} here.`;
    default:
      return {
        'game-over': 'Every card is home. The game is over.',
        'pack-empty': 'The pack is empty.',
        'pack-not-empty': 'The pack is turned over only once it is empty.',
        'nothing-to-turn': 'The pack and the waste are both empty.',
        'no-turning': 'In this game the pack is never turned over.',
        'face-down': 'A face-down card cannot be moved.',
        'same-pile': 'The card is there already.',
        'bad-target': 'Cards cannot be put on the pack or the waste.',
        'one-card-only': 'Only one card at a time can make that move.',
        'not-a-run': 'Cards move together only as a run, down in one suit.',
        'stays-home': 'In this game a card never leaves its foundation.',
        'between-foundations': 'No card moves from one foundation to another.',
        'needs-ace': 'A foundation starts with an ace.',
        'needs-king': 'An empty column takes only a king, or a run from a king.',
      }[fault.code];
  }
}

function fileFault(fault: FileFault, name: CardNamer): string {
  switch (fault.code) {
    case 'illegal-move':
      return `Move ${fault.number}, "${excerpt(fault.text)}", is illegal. ${refusal(fault.refusal, name)}`;
    case 'file-too-large':
      if ('depth' in fault) return `The file has brackets nested more than ${fault.depth} deep.`;
      if ('tooManyValues' in fault) return 'The file holds more values than the largest backup may.';
      return `The file is larger than ${fault.megabytes} MB, which is the limit.`;
    case 'too-many-moves':
      return `The ${fault.inAll ? 'file' : 'game'} has more than ${fault.limit} moves, which is the limit.`;
    case 'bad-link':
      return 'limit' in fault
        ? `The link is longer than the limit of ${fault.limit} characters.`
        : 'The link is cut short or damaged.';
    case 'newer-version':
      return `It was written by a newer version of Kosynka (format ${fault.version}).`;
    case 'missing-field':
      return `The field "${excerpt(fault.field)}" is missing.${fault.found ? ` Is "${excerpt(fault.found)}" a misspelling?` : ''}`;
    case 'repeated-field':
      return `The field "${excerpt(fault.field)}" is there twice.`;
    case 'bad-field':
      if ('length' in fault)
        return `The field "${excerpt(fault.field)}" is too long: ${fault.length} characters. The limit is ${fault.limit}.`;
      if ('entries' in fault)
        return `The field "${excerpt(fault.field)}" has ${fault.entries} entries. The limit is ${fault.limit}.`;
      return `The field "${excerpt(fault.field)}" cannot be ${excerpt(fault.value)}.`;
    default:
      return {
        'empty-file': 'The file is empty.',
        'cut-short': 'The file is cut short: its end is missing.',
        'not-json': 'The file is damaged: it is not valid JSON.',
        'not-a-save': 'It is not a Kosynka save.',
        'bad-encoding': 'The file is in an unknown encoding. Save it as UTF-8.',
        'is-backup': 'The file is a whole backup, not one game. Import it through Game, Games, Files.',
        'unquoted-deal': 'A deal number this long must be in quotes, or its last digits are lost.',
      }[fault.code];
  }
}

export const faults = {
  cardName,
  pileName,
  refusal,
  fileFault,
  badVariant: (value: unknown, known: readonly string[]): string =>
    `The variant "${excerpt(value)}" is unknown. Use ${known.slice(0, -1).join(', ')} or ${known.at(-1)}.`,
  badDeal: (value: unknown): string =>
    `The deal "${excerpt(value)}" is not a whole number from 1 to 99999999999999999999.`,
  dealNames: (names: string): string => `A deal can also be one of: ${names}.`,
};
