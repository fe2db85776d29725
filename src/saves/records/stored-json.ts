import type * as v from 'valibot';
import { fail, type Outcome } from '../../core/outcome';
import type { FileFault } from '../faults';
import { checkVersioned, type Fields } from '../json-file';

/** Reads a record that the game wrote itself, which needs none of the tidying that a file gets. */
export function readStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): Outcome<v.InferOutput<Schema>, FileFault> {
  try {
    return checkVersioned(schema, JSON.parse(text) as Fields);
  } catch {
    return fail({ code: 'not-json' });
  }
}
