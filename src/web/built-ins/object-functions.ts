// What the language has added to `Object` since its third edition, as far as libraries had their own.
import { filter, map } from './array-methods';

type Fields = Record<PropertyKey, unknown>;

const enumerableKeys = (fields: Fields): unknown[] =>
  filter(Reflect.ownKeys(Object(fields)), (key) => Object.prototype.propertyIsEnumerable.call(fields, key as string));

export const keys = (fields: Fields): string[] =>
  filter(enumerableKeys(fields), (key) => typeof key === 'string') as string[];

export const values = (fields: Fields): unknown[] => map(keys(fields), (key) => fields[key as string]);

export const entries = (fields: Fields): unknown[] => map(keys(fields), (key) => [key, fields[key as string]]);

export const hasOwn = (fields: object, key: PropertyKey): boolean =>
  Reflect.getOwnPropertyDescriptor(Object(fields), key) !== undefined;

export function assign(target: Fields, ...sources: Fields[]): Fields {
  for (const source of sources) {
    for (const key of enumerableKeys(source ?? {}) as string[]) target[key] = source[key];
  }
  return target;
}

/** A key such as `__proto__` becomes a field like any other. */
export function fromEntries(pairs: Iterable<readonly [PropertyKey, unknown]>): Fields {
  const fields = {};
  for (const [key, value] of pairs) {
    const descriptor = { __proto__: null, value, writable: true, enumerable: true, configurable: true };
    Reflect.defineProperty(fields, key, descriptor);
  }
  return fields;
}

export const create = (prototype: object | null, descriptors: PropertyDescriptorMap = {}): object =>
  Object.defineProperties({ __proto__: prototype }, descriptors);
