import { createScanner, type JSONPath, type JSONVisitor, visit } from 'jsonc-parser';
import { MOVE_LIMIT } from '../core/game';
import { fail, type Outcome, succeed } from '../core/outcome';
import type { FileFault } from './faults';

// jsonc-parser reads JSON with comments and trailing commas. Around it are the limits, and what mail and chat add.

/** Parsing takes memory by the count of values, not by the size of the file. This is room for the fullest backup. */
const COST_LIMIT = 8_000_000;
const COSTS: Readonly<Record<string, number>> = { ',': 1, ':': 3, '[': 8, '{': 8 };
/** A new key costs the engine far more than a value, and no format has more than a few hundred. */
const KEY_LIMIT = 10_000;
/** The parser calls itself for each bracket, so this keeps it within the stack. */
const DEPTH_LIMIT = 100;
/** The scanner joins a run of blanks, or a text's escapes, one at a time. Thirty million of them would take 2 GB. */
const RUN_LIMIT = 1_000_000;
const LONG_RUN = new RegExp(`(?:^|[^ \\t])[ \\t]{${RUN_LIMIT}}`);
const TOO_MANY: FileFault = { code: 'file-too-large', tooManyValues: true };

/** A word outside quotes as JSON spells it: `True` in lower case, no no-break spaces, and no Markdown code fence. */
const plainWord = (word: string): string => (word.includes('```') ? '' : word.trim().toLowerCase());

/** Checks the limits before anything is built, and respells the words outside quotes. Lines keep their numbers. */
function prepare(source: string): Outcome<{ text: string; isUnclosed: boolean }, FileFault> {
  if (LONG_RUN.test(source) || source.split('\\', RUN_LIMIT + 1).length > RUN_LIMIT) return fail(TOO_MANY);
  const scanner = createScanner(source, true);
  const keys = new Set<string>();
  let [text, copied, cost, depth, key, lastString] = ['', 0, 0, 0, '', ''];
  let isEmpty = true;
  for (scanner.scan(); scanner.getTokenOffset() < source.length; scanner.scan()) {
    const first = source.charAt(scanner.getTokenOffset());
    const word = scanner.getTokenValue();
    if (isEmpty && first !== '{' && (word === '' || plainWord(word) !== '')) return fail({ code: 'not-a-save' });
    isEmpty &&= first !== '{';
    if (first === '"') lastString = word;
    else if (first === ':') {
      key = lastString;
      keys.add(key);
    } else if (first === '{' || first === '[') depth++;
    else if (first === '}' || first === ']') depth--;
    else if (word !== '' && word !== plainWord(word)) {
      text += source.slice(copied, scanner.getTokenOffset()) + plainWord(word);
      copied = scanner.getPosition();
      cost++;
    }
    cost += COSTS[first] ?? 0;
    if (depth > DEPTH_LIMIT) return fail({ code: 'file-too-large', depth: DEPTH_LIMIT });
    if (cost <= COST_LIMIT && keys.size <= KEY_LIMIT) continue;
    return fail(/^(?:moves|undone)$/i.test(key) ? { code: 'too-many-moves', limit: MOVE_LIMIT } : TOO_MANY);
  }
  if (isEmpty) return fail({ code: 'empty-file' });
  return succeed({ text: (text + source.slice(copied)).trimEnd(), isUnclosed: depth > 0 });
}

/** Is told of a key that an object has twice, and lets the later value stand. */
export type RepeatListener = (path: JSONPath) => void;

/**
 * The library's own `parse` would go on past the first mistake, and might list millions of them. Without `onRepeat`, a
 * repeated key is refused.
 */
export function parseObject(source: string, onRepeat?: RepeatListener): Outcome<unknown, FileFault> {
  const prepared = prepare(source.trimEnd());
  if (!prepared.ok) return prepared;
  const { text, isUnclosed } = prepared.value;
  const root: unknown[] = [];
  const open: object[] = [root];
  let key = '';
  let fault: FileFault | undefined;
  const add = (value: unknown): void => {
    const parent = open.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    // An assignment to the key `__proto__` would change the object's prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true, configurable: true });
  };
  const begin = (value: object): void => {
    add(value);
    open.push(value);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: () => begin({}),
    onArrayBegin: () => begin([]),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onLiteralValue: add,
    onObjectProperty: (name, _offset, _length, _line, _column, pathTo) => {
      key = name;
      if (!Object.hasOwn(open.at(-1) as object, name)) return;
      if (onRepeat) return onRepeat([...pathTo(), name]);
      fault = { code: 'repeated-field', field: name };
      throw fault;
    },
    onError: (_, offset, length, line) => {
      fault = { code: isUnclosed && offset + length >= text.length ? 'cut-short' : 'not-json', line: line + 1 };
      throw fault;
    },
  };
  try {
    visit(text, visitor, { allowTrailingComma: true });
    return succeed(root[0]);
  } catch (error) {
    if (fault) return fail(fault);
    throw error;
  }
}
