import { expect, test } from 'vitest';
import { isCutShort } from '../../../src/web/builder/cut-short';
import { pngOf } from '../../support/photographs';

const THUMBNAIL = 'ffe1000a ffd8ffda0002ffd9';
const JPEG = Buffer.from(`ffd8 ${THUMBNAIL} ff ffda0002 1234ff005678 ffd9`.replaceAll(' ', ''), 'hex');

test.each([
  ['JPEG', JPEG],
  ['PNG', pngOf(20, 20)],
])('a %s is whole with its end, whatever a camera adds after that, and cut short without it', (_, file) => {
  const files = [file, Buffer.concat([file, Buffer.from('a film')]), file.subarray(0, -6)];
  expect(files.map(isCutShort)).toEqual([false, false, true]);
});
