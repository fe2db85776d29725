import * as v from 'valibot';
import { countField } from './fields';
import { type Fields, fieldsOf, lowerCaseText } from './json-file';

export const ORIGIN_GRADES = ['easy', 'medium', 'hard'] as const;

/** How a game was dealt, where that was not plainly by number or at random. */
export interface Origin {
  readonly grade?: (typeof ORIGIN_GRADES)[number] | undefined;
  /** It is the deal of this day, YYYY-MM-DD. */
  readonly day?: string | undefined;
  /** It is a short game, whose first moves were made for the player. */
  readonly givenMoves?: number | undefined;
}

export const givenMovesOf = ({ origin }: { readonly origin?: Origin | undefined }): number => origin?.givenMoves ?? 0;

function withLowerCaseKeys(value: unknown): unknown {
  const fields = fieldsOf(value);
  return fields.ok ? fields.value : value;
}

export const originField = v.pipe(
  v.unknown(),
  v.transform(withLowerCaseKeys),
  v.object({
    grade: v.nullish(v.pipe(lowerCaseText, v.picklist(ORIGIN_GRADES))),
    day: v.nullish(v.pipe(lowerCaseText, v.isoDate())),
    given: v.nullish(countField),
  }),
  v.transform(
    ({ grade, day, given }): Origin => ({
      ...(grade && { grade }),
      ...(day && { day }),
      ...(given && { givenMoves: given }),
    }),
  ),
);

export function originToFields({ grade, day, givenMoves }: Origin = {}): Fields | undefined {
  return grade || day || givenMoves ? { grade, day, given: givenMoves || undefined } : undefined;
}
