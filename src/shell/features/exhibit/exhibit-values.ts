import * as v from 'valibot';
import { hasGlyph } from '../../../gfx/font';
import { lengthOf, wrapText } from '../../../widgets/text';
import type { ExhibitFault } from '../../../words/en/exhibit';
import { IDLE_SECONDS, PIN_DIGITS } from '../../common/exhibit';
import { readPng } from '../../common/png';

// How each kind of value in a curator's file is read and checked.

/** Leaves most of a QR code for the moves. */
const HOME_LENGTH = 120;
const PICTURE_SIDE = 640;

type Fault<Code> = Extract<ExhibitFault, { code: Code }>;

/** A valibot message is a text, so a fault travels in it as JSON. The reader adds the field and its value. */
export const message = (fault: Partial<ExhibitFault>): string => JSON.stringify(fault);

export const expecting = (expected: Fault<'wrong-value'>['expected']): string =>
  message({ code: 'wrong-value', expected });

/** People write `idleSeconds` as `idle-seconds` or `Idle_Seconds` too. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export const knownAs = (key: string, known: readonly string[]) =>
  known.find((name) => plainName(name) === plainName(key));

export const plainValue = (value: unknown): string =>
  typeof value === 'object' ? '' : String(value).trim().toLowerCase();

/** Takes whatever `read` makes of the value, and refuses the value if that is undefined. */
export const readBy = <Value>(
  read: (value: unknown) => Value | undefined,
  expected: Fault<'wrong-value'>['expected'],
) =>
  v.pipe(
    v.unknown(),
    v.transform(read),
    v.custom<Value>((value) => value !== undefined, expecting(expected)),
  );

export const oneOf = (values: readonly unknown[]) =>
  readBy((value) => values.find((known) => String(known) === plainValue(value)), values.map(String));

/** Refuses a value in which `faultIn` finds a fault. */
const checkedBy = <Value>(faultIn: (value: Value) => Partial<ExhibitFault> | false) =>
  v.rawCheck<Value>(({ dataset, addIssue }) => {
    const fault = dataset.value !== undefined && faultIn(dataset.value as Value);
    if (fault) addIssue({ message: message(fault) });
  });

export const atMost = <Value>(limit: number, unit: Fault<'over-limit'>['unit'], countOf: (value: Value) => number) =>
  checkedBy((value: Value) => countOf(value) > limit && { code: 'over-limit', count: countOf(value), limit, unit });

export const fitsLines = (limit: number, columns: number) =>
  checkedBy((text: string) => {
    const lines = wrapText(text, columns).length;
    return lines > limit && { code: 'too-many-lines', count: lengthOf(text), lines, columns, limit };
  });

/** A word processor's invisible marks, odd spaces and odd hyphens would show as boxes. */
const tidyText = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\t\p{Zs}]/gu, (space) => (hasGlyph(space) ? space : ' '))
    .replace(/[\u2010-\u2012\u2212]/g, '-')
    .trim();

export const someText = readBy((value) => (typeof value === 'string' && tidyText(value)) || undefined, 'text');

export const inTheFont = checkedBy((text: string) => {
  const letters = [...new Set(text)].filter((each) => each !== '\n' && !hasGlyph(each));
  return letters.length > 0 && { code: 'missing-letters', letters };
});

function addressOf(value: unknown): string | undefined {
  try {
    const address = typeof value === 'string' ? value.trim() : '';
    return /^https?:\/\/[^#]+$/i.test(address) && new URL(address) ? address : undefined;
  } catch {
    return undefined;
  }
}

function homeFault(address: string): Partial<ExhibitFault> | false {
  const { href, searchParams } = new URL(address);
  // A kiosk opens no links.
  if (!/^(0|false)$/i.test(searchParams.get('kiosk') ?? '0')) return { code: 'kiosk-at-home' };
  const [count, coded] = [lengthOf(address), href.length];
  return coded > HOME_LENGTH && { code: 'long-address', count, coded, limit: HOME_LENGTH };
}

/** It stays as it was written, in whatever letters. */
export const homeAddress = v.pipe(readBy(addressOf, 'address'), checkedBy(homeFault));

export const pngAddress = v.pipe(
  readBy((value) => (typeof value === 'string' ? value : undefined), 'image'),
  checkedBy((address: string) => {
    const png = readPng(address);
    if (typeof png === 'string') return { code: png };
    const { width, height } = png;
    return Math.max(width, height) > PICTURE_SIDE && { code: 'large-picture', width, height, limit: PICTURE_SIDE };
  }),
);

export const idleSeconds = v.pipe(
  v.unknown(),
  v.transform((value) => Number(plainValue(value))),
  v.check((seconds) => seconds >= IDLE_SECONDS.least && seconds <= IDLE_SECONDS.most, expecting(IDLE_SECONDS)),
);

const PIN = new RegExp(`^\\d{${PIN_DIGITS.least},${PIN_DIGITS.most}}$`);

export const staffPin = readBy((value) => PIN.exec(plainValue(value))?.[0], 'pin');
