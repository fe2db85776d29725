import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { paletteOf } from '../src/shell/kernel/layers/painter';
import { encodePng } from '../tools/png';
import { screensFor } from './support/screens';

// `npm run pictures` renews them. Look at what has changed before you commit it.
const isRenewing = import.meta.env.MODE === 'renew';

const english = screensFor('en', false);
const russian = screensFor('ru', false);
const phone = screensFor('ru', true);
const MAIN = 'deal forty-thieves nine-columns dragging game-menu load about statistics won picture pin'.split(' ');

it.each([
  ...MAIN.map((name) => [name, english[name]]),
  ['russian-phone-staff', phone.staff],
  ['russian-options', russian['options-menu']],
  ['russian-phone-menu', phone['game-menu']],
])('draws %s as in its reference picture', (name, reach) => {
  const shell = reach();
  const drawn = encodePng(shell.picture(), paletteOf(shell.app));
  const reference = `test/pictures/${name}.png`;
  if (isRenewing) writeFileSync(reference, drawn);
  const isSame = PNG.sync.read(drawn).data.equals(PNG.sync.read(readFileSync(reference)).data);
  if (!isSame) {
    mkdirSync('.cache', { recursive: true });
    writeFileSync(`.cache/${name}.png`, drawn);
  }
  expect(isSame, `.cache/${name}.png differs from ${reference}`).toBe(true);
});
