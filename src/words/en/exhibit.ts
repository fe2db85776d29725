import type { FileFault } from '../../saves/faults';
import { excerpt } from '../common';
import { faults } from './faults';

type Range = { readonly least: number; readonly most: number };

/** A mistake in a curator's file. */
export type ExhibitFault =
  | FileFault
  | { readonly code: 'not-an-object' | 'other-origin' }
  | { readonly code: 'not-fetched'; readonly reason: string }
  | { readonly code: 'too-large'; readonly kilobytes: number }
  | { readonly code: 'bad-syntax'; readonly line: number }
  | { readonly code: 'unknown-field'; readonly field: string; readonly known: readonly string[] }
  | { readonly code: 'missing-letters'; readonly field: string; readonly letters: readonly string[] }
  | {
      readonly code: 'wrong-value';
      readonly field: string;
      readonly value: string;
      readonly expected: 'object' | 'text' | 'address' | 'some' | Range | readonly string[];
    }
  | {
      readonly code: 'over-limit';
      readonly field: string;
      readonly count: number;
      readonly limit: number;
      readonly unit: 'characters' | 'lines' | 'pages';
    };

/** With its code point, since the letter itself may be invisible. */
export const listLetters = (letters: readonly string[]): string =>
  letters
    .slice(0, 8)
    .map(
      (letter) => `${JSON.stringify(letter)} (U+${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`,
    )
    .join(', ') + (letters.length > 8 ? '…' : '');

const KINDS = {
  object: 'fields in curly brackets',
  text: 'some text in quotes',
  address: 'an address that starts with https:// or http:// and has no #',
  some: 'at least one, or leave the field out',
};

export function exhibitFault(fault: ExhibitFault): string {
  switch (fault.code) {
    case 'not-an-object':
      return 'The file is not JSON that starts with "{".';
    case 'other-origin':
      return "The file must be on the page's own origin.";
    case 'not-fetched':
      return `The file could not be fetched: ${fault.reason}.`;
    case 'too-large':
      return `The file is larger than ${fault.kilobytes} kB.`;
    case 'bad-syntax':
      return `The file is not valid JSON. Look for a missing comma or quote in line ${fault.line}, or just before it.`;
    case 'unknown-field':
      return `There is no field "${excerpt(fault.field, 40)}". There are ${fault.known.join(', ')}.`;
    case 'missing-letters':
      return `The field "${fault.field}" has letters that the font lacks, which show as boxes: ${listLetters(fault.letters)}.`;
    case 'over-limit':
      return `The field "${fault.field}" has ${fault.count} ${fault.unit}. The limit is ${fault.limit}.`;
    case 'wrong-value': {
      const { expected } = fault;
      const advice =
        typeof expected === 'string'
          ? KINDS[expected]
          : 'least' in expected
            ? `a number from ${expected.least} to ${expected.most}`
            : expected.join(' or ');
      return `The field "${fault.field}" cannot be ${excerpt(fault.value, 40)}. Use ${advice}.`;
    }
    default:
      return faults.fileFault(fault, faults.cardName);
  }
}
