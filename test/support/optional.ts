import { describe, test } from 'vitest';

/**
 * A suite that needs what not every system has. Where `missing` names it, the suite is skipped with that advice,
 * unless CI is set: there it fails.
 */
export function describeUnless(missing: string | undefined, name: string, suite: () => void) {
  if (!missing) describe(name, suite);
  else if (process.env.CI) {
    test(name, () => {
      throw new Error(missing);
    });
  } else {
    console.warn(`Not tested: ${name}. ${missing}`);
    describe.skip(name, suite);
  }
}
