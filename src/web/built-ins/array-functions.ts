export function from(
  source: Iterable<unknown> | ArrayLike<unknown>,
  convert = (item: unknown, _index: number): unknown => item,
): unknown[] {
  const result: unknown[] = [];
  const add = (item: unknown): number => result.push(convert(item, result.length));
  if (Symbol.iterator in Object(source)) for (const item of source as Iterable<unknown>) add(item);
  else while (result.length < (source as ArrayLike<unknown>).length) add((source as unknown[])[result.length]);
  return result;
}

export const of = (...items: unknown[]): unknown[] => items;

export const isArray = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object Array]';
