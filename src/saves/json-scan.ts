import { MOVE_LIMIT } from '../core/game';
import type { FileFault } from './faults';

// What can be told of a JSON text without parsing it.

/** Parsing costs memory by the count of values, not by the size of the file. This is room for the fullest backup. */
const COST_LIMIT = 8_000_000;
const COSTS = { ',': 1, ':': 3, '[': 8, '{': 8, ']': 0, '}': 0 } as const;
/** A key that has not been met before costs far more than a value, and no format has more than a few hundred. */
const KEY_LIMIT = 10_000;

type Mark = keyof typeof COSTS;

/** Calls `visit` for each mark outside the strings, until it returns false. Returns whether a string is left open. */
function scan(text: string, visit: (mark: Mark, index: number) => boolean): boolean {
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    switch (character) {
      case '\\':
        if (text[index + 1] === '"' || text[index + 1] === '\\') index++;
        break;
      case '"':
        inString = !inString;
        break;
      // No string spans lines, so a lone quote in a comment hides nothing below it.
      case '\n':
      case '\r':
        inString = false;
        break;
      case ',':
      case ':':
      case '[':
      case '{':
      case ']':
      case '}':
        if (!inString && !visit(character, index)) return false;
    }
  }
  return inString;
}

/** Whether the text ends inside a string or a bracket. */
export function isUnclosed(text: string): boolean {
  let depth = 0;
  const inString = scan(text, (mark) => {
    if (mark === '{' || mark === '[') depth++;
    else if (mark === '}' || mark === ']') depth--;
    return true;
  });
  return inString || depth > 0;
}

/** Returns the fault of a text that holds too many values to parse safely. */
export function excessIn(text: string): FileFault | undefined {
  let cost = 0;
  let key = '';
  let previous = 0;
  const keys = new Set<string>();
  const fits = (): boolean => cost <= COST_LIMIT && keys.size <= KEY_LIMIT;
  scan(text, (mark, index) => {
    cost += COSTS[mark];
    if (mark === ':') {
      key = text.slice(previous + 1, index).trim();
      keys.add(key);
    }
    previous = index;
    return fits();
  });
  if (fits()) return undefined;
  const isInMoves = /^"(?:moves|undone)"$/i.test(key);
  return isInMoves ? { code: 'too-many-moves', limit: MOVE_LIMIT } : { code: 'file-too-large', tooManyValues: true };
}
