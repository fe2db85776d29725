import type { FileFault } from '../../saves/faults';
import { excerpt } from '../common';
import { faults } from './faults';

type Range = { readonly least: number; readonly most: number };

type Excess = { readonly field: string; readonly limit: number };

/** A mistake in a curator's file. */
export type ExhibitFault =
  | FileFault
  | { readonly code: 'not-an-object' | 'other-origin' }
  | { readonly code: 'not-fetched'; readonly reason: string }
  | { readonly code: 'too-large'; readonly megabytes: number }
  | { readonly code: 'too-much-text'; readonly limit: number }
  | {
      readonly code: 'kiosk-at-home' | 'no-image' | 'not-a-png' | 'damaged-picture' | 'empty-show';
      readonly field: string;
    }
  | (Excess & { readonly code: 'large-picture'; readonly width: number; readonly height: number })
  | (Excess & { readonly code: 'long-address'; readonly count: number; readonly coded: number })
  | (Excess & {
      readonly code: 'too-many-lines';
      readonly count: number;
      readonly lines: number;
      readonly columns: number;
    })
  | { readonly code: 'bad-syntax'; readonly line: number }
  | { readonly code: 'unknown-field'; readonly field: string; readonly known: readonly string[] }
  | { readonly code: 'missing-letters'; readonly field: string; readonly letters: readonly string[] }
  | {
      readonly code: 'wrong-value';
      readonly field: string;
      readonly value: string;
      readonly expected: keyof typeof KINDS | 'some' | Range | readonly string[];
    }
  | (Excess & {
      readonly code: 'over-limit';
      readonly count: number;
      readonly unit: 'characters' | 'pages' | 'pictures' | 'scenes';
    });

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
  image: 'a PNG as an address in quotes that starts with data:image/png;base64',
  pin: '4 to 8 digits',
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
      return `The file is larger than ${fault.megabytes} MB.`;
    case 'too-much-text':
      return `Apart from its images, the file has more than ${fault.limit} characters.`;
    case 'kiosk-at-home':
      return `The field "${fault.field}" has "kiosk" in its address, so a phone would not open the visitor's game. Take that out.`;
    case 'no-image':
      return `The field "${fault.field}" has no "image".`;
    case 'not-a-png':
      return `The field "${fault.field}" is not a PNG in an address that starts with data:image/png;base64. The builder makes one from any photograph.`;
    case 'damaged-picture':
      return `The picture in the field "${fault.field}" is damaged or cut short.`;
    case 'large-picture':
      return `The picture in the field "${fault.field}" is ${fault.width}×${fault.height} pixels. The limit is ${fault.limit} each way.`;
    case 'empty-show':
      return `The field "${fault.field}" leaves the show with nothing to run.`;
    case 'long-address': {
      const coded =
        fault.coded > fault.count + 1 ? `, which take the room of ${fault.coded} Latin ones in a QR code` : '';
      return `The field "${fault.field}" has ${coded ? fault.count : fault.coded} characters${coded}. The limit is ${fault.limit}.`;
    }
    case 'too-many-lines':
      return `The field "${fault.field}" has ${fault.count} characters, which make ${fault.lines} lines of up to ${fault.columns}. The limit is ${fault.limit} lines.`;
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
      if (expected === 'some') return `The field "${fault.field}" is empty. Choose at least one.`;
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
