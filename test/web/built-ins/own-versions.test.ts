import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as arrayFunctions from '../../../src/web/built-ins/array-functions';
import * as arrayMethods from '../../../src/web/built-ins/array-methods';
import * as json from '../../../src/web/built-ins/json';
import * as objectFunctions from '../../../src/web/built-ins/object-functions';
import * as stringMethods from '../../../src/web/built-ins/string-methods';

const RUNS = { seed: 1992, numRuns: 200 };

const item = fc.constantFrom(0, 1, 2, 'a', undefined, Number.NaN, [1, [2]]);
const position = fc.integer({ min: -6, max: 6 });
const text = fc.string({ unit: fc.constantFrom('a', 'b', '.', ' ', '\n', '$'), maxLength: 5 });
const visitor = fc.constantFrom(Boolean, (value, index) => index % 2 && [value, [index]]);
const fields = fc.dictionary(fc.constantFrom('a', '1', '__proto__', 'toString'), item);
const and = (...parts) => fc.oneof(...parts.map((_, index) => fc.tuple(...parts.slice(0, index + 1))));

function outcome(action) {
  try {
    const value = action();
    return value?.next ? [...value] : value;
  } catch (error) {
    return error.name;
  }
}

const ARRAY_ARGUMENTS = [
  [
    /^reduce/,
    and(
      fc.constant((total, value, index) => `${total}${value}${index}`),
      item,
    ),
  ],
  [/ndexOf$|^includes/, and(item, position)],
  [/^fill/, and(item, position, position)],
  [/^(at|flat)$/, and(position)],
  [/./, and(visitor)],
];

test.each(Object.entries(arrayMethods))('our %s does to an array what the engine’s does', (name, ours) => {
  const [, parameters] = ARRAY_ARGUMENTS.find(([pattern]) => pattern.test(name));
  const property = fc.property(fc.sparseArray(item, { maxLength: 5 }), parameters, (list, args) => {
    expect(outcome(() => ours(list.slice(), ...args))).toEqual(outcome(() => list.slice()[name](...args)));
  });
  fc.assert(property, RUNS);
});

const STRING_ARGUMENTS = [
  [/^pad/, and(position, text)],
  [/^at/, and(position)],
  [/^matchAll/, and(fc.constantFrom(/a(b?)/g, /a*/g))],
  [/^repeat/, and(fc.nat(4))],
  [/^replaceAll/, fc.tuple(fc.oneof(text, fc.constant(/a+/g)), text)],
  [/./, and(text, position)],
];

test.each(Object.entries(stringMethods))('our %s does to a string what the engine’s does', (name, ours) => {
  const [, parameters] = STRING_ARGUMENTS.find(([pattern]) => pattern.test(name));
  const property = fc.property(text, parameters, (string, args) => {
    expect(outcome(() => ours(string, ...args))).toEqual(outcome(() => string[name](...args)));
  });
  fc.assert(property, RUNS);
});

test('our functions of Object and Array do what the engine’s do', () => {
  const property = fc.property(fields, fields, (one, other) => {
    const { keys, values, entries } = objectFunctions;
    expect([keys(one), values(one), entries(one)]).toEqual([Object.keys(one), Object.values(one), Object.entries(one)]);
    expect(Object.entries(objectFunctions.fromEntries(Object.entries(one)))).toEqual(Object.entries(one));
    expect(objectFunctions.assign({}, one, undefined, other)).toEqual(Object.assign({}, one, undefined, other));
    expect(objectFunctions.hasOwn(one, 'toString')).toBe(Object.hasOwn(one, 'toString'));
    expect(Object.getPrototypeOf(objectFunctions.create(one))).toBe(one);
    for (const source of [new Set(Object.keys(one)), { length: 2, ...one }, 'a😀']) {
      const pair = (value, index) => [value, index];
      expect(arrayFunctions.from(source, pair)).toEqual(Array.from(source, pair));
    }
  });
  fc.assert(property, RUNS);
});

test('our JSON writes and reads what the engine’s does, and refuses what it refuses', () => {
  const values = fc.oneof(fc.jsonValue({ stringUnit: 'binary' }), fields, fc.constant(['\ud800\n"\\', new Date(0)]));
  const property = fc.property(
    values,
    fc.nat(2),
    fc.nat(),
    fc.constantFrom('', ',', '"', ' ', '0'),
    (value, space, cut, added) => {
      const written = JSON.stringify(value, undefined, space);
      expect(json.stringify(value, undefined, space)).toBe(written);
      const place = cut % written.length;
      for (const file of [written, written.slice(0, place) + added + written.slice(place + 1)]) {
        expect(outcome(() => json.parse(file))).toEqual(outcome(() => JSON.parse(file)));
      }
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 1000 });
});
