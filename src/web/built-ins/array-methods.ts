// What the language has added to `Array.prototype` since its third edition. Each takes the array first.

type List = unknown[];
type Visitor<Value = unknown> = (item: unknown, index: number, list: List) => Value;
type Reducer = (total: unknown, item: unknown, index: number, list: List) => unknown;

/** A position that counts from the end if it is negative. */
function bound(list: List, position: number): number {
  const whole = Math.trunc(position) || 0;
  return whole < 0 ? Math.max(0, list.length + whole) : Math.min(whole, list.length);
}

export function findIndex(list: List, test: Visitor, self?: unknown): number {
  for (let index = 0; index < list.length; index++) if (test.call(self, list[index], index, list)) return index;
  return -1;
}

export function findLastIndex(list: List, test: Visitor, self?: unknown): number {
  for (let index = list.length - 1; index >= 0; index--) if (test.call(self, list[index], index, list)) return index;
  return -1;
}

export const find = (list: List, test: Visitor, self?: unknown): unknown => list[findIndex(list, test, self)];

export const findLast = (list: List, test: Visitor, self?: unknown): unknown => list[findLastIndex(list, test, self)];

export const some = (list: List, test: Visitor, self?: unknown): boolean =>
  findIndex(list, (item, index) => index in list && test.call(self, item, index, list)) >= 0;

export const every = (list: List, test: Visitor, self?: unknown): boolean =>
  !some(list, (item, index) => !test.call(self, item, index, list));

export function forEach(list: List, visit: Visitor, self?: unknown): void {
  for (let index = 0, { length } = list; index < length; index++) {
    if (index in list) visit.call(self, list[index], index, list);
  }
}

export function map(list: List, convert: Visitor, self?: unknown): List {
  const result: List = new Array(list.length);
  forEach(list, (item, index) => {
    result[index] = convert.call(self, item, index, list);
  });
  return result;
}

export function filter(list: List, test: Visitor, self?: unknown): List {
  const result: List = [];
  forEach(list, (item, index) => test.call(self, item, index, list) && result.push(item));
  return result;
}

function fold(list: List, indexes: List, reducer: Reducer, first: List): unknown {
  if (first.length + indexes.length === 0) throw new TypeError('Reduce of empty array with no initial value');
  let total = first.length > 0 ? first[0] : list[indexes.shift() as number];
  for (const index of indexes as number[]) total = reducer(total, list[index], index, list);
  return total;
}

const indexesOf = (list: List): List => filter([...keys(list)], (_, index) => index in list);

export const reduce = (list: List, reducer: Reducer, ...first: List): unknown =>
  fold(list, indexesOf(list), reducer, first);

export const reduceRight = (list: List, reducer: Reducer, ...first: List): unknown =>
  fold(list, indexesOf(list).reverse(), reducer, first);

export const indexOf = (list: List, wanted: unknown, from = 0): number =>
  findIndex(list, (item, index) => item === wanted && index in list && index >= bound(list, from));

export const lastIndexOf = (list: List, wanted: unknown, from = list.length): number =>
  findLastIndex(
    list,
    (item, index) => item === wanted && index in list && index <= (from < 0 ? list.length + from : from),
  );

export const includes = (list: List, wanted: unknown, from = 0): boolean =>
  findIndex(list, (item, index) => (item === wanted || Object.is(item, wanted)) && index >= bound(list, from)) >= 0;

export const at = (list: List, index: number): unknown => list[index < 0 ? list.length + index : index];

export function fill(list: List, value: unknown, start = 0, end = list.length): List {
  for (let index = bound(list, start); index < bound(list, end); index++) list[index] = value;
  return list;
}

export function flat(list: List, depth = 1): List {
  const result: List = [];
  forEach(list, (item) => {
    for (const part of depth > 0 && Array.isArray(item) ? flat(item, depth - 1) : [item]) result.push(part);
  });
  return result;
}

export const flatMap = (list: List, convert: Visitor, self?: unknown): List => flat(map(list, convert, self));

export function* keys(list: List): Generator<number> {
  for (let index = 0; index < list.length; index++) yield index;
}

export function* values(list: List): Generator<unknown> {
  yield* list;
}

export function* entries(list: List): Generator<[number, unknown]> {
  for (const index of keys(list)) yield [index, list[index]];
}
