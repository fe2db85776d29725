import * as v from 'valibot';
import { parseDeal } from '../core/deal';
import { VARIANTS } from '../games/variants';
import { amount, lowerCaseText, shortText } from './json-file';

// The fields that saves and results share.

export const WORD = /^[\w-]{1,40}$/;

export const variantField = v.pipe(lowerCaseText, v.picklist(VARIANTS));

export const idField = v.pipe(lowerCaseText, v.regex(WORD));

export const countField = v.pipe(amount, v.integer());

const FIRST_DATE = Date.parse('0000-01-01T00:00Z');
const LAST_DATE = Date.parse('9999-12-31T23:59:59.999Z');

/** Year first only: `Date.parse` would guess at 01/02/1992, and each browser in its own way. */
export const dateField = v.pipe(
  shortText,
  v.trim(),
  v.toUpperCase(),
  v.regex(/^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?$/),
  v.check((text) => Date.parse(text) >= FIRST_DATE && Date.parse(text) <= LAST_DATE),
  v.transform(Date.parse),
);

export const flagField = v.union([
  v.boolean(),
  v.pipe(
    lowerCaseText,
    v.picklist(['true', 'false']),
    v.transform((text) => text === 'true'),
  ),
]);

export const dealField = v.pipe(
  v.unknown(),
  v.check((deal) => parseDeal(deal) !== undefined),
  v.transform((deal) => parseDeal(deal) as string),
);
