import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { SCREEN, UPRIGHT_SCREEN } from '../src/gfx/geometry';
import { PALETTES } from '../src/gfx/palettes';
import { pngFile, pngRows } from '../src/gfx/png';
import { blit, createSurface } from '../src/gfx/surface';
import { LANGUAGES } from '../src/words/languages';
import { screensFor } from './support/screens';
import { showScreensFor } from './support/show-screens';
import { expectScreenToFit } from './widgets/fit';

// `npm run pictures` renews them. Look at what has changed before you commit it.
const isRenewing = import.meta.env.MODE === 'renew';

const allScreens = (language: string, isPhone: boolean) => ({
  ...screensFor(language, isPhone, isPhone),
  ...showScreensFor(language, isPhone, isPhone),
});

/** One picture has a column for each language: the wide screen with a mouse, above an upright phone. */
const PANELS = LANGUAGES.flatMap((language, column) => [
  { screens: allScreens(language, false), x: column * SCREEN.width, y: 0 },
  { screens: allScreens(language, true), x: column * SCREEN.width, y: SCREEN.height + 8 },
]);

function expectAsReference(sheet, name: string) {
  const rows = pngRows(sheet);
  const reference = `test/pictures/${name}.png`;
  const write = (path: string) => writeFileSync(path, pngFile(sheet, PALETTES.vga, deflateSync(rows, { level: 9 })));
  const isSame = (): boolean => {
    const file = readFileSync(reference);
    return inflateSync(file.subarray(file.indexOf('IDAT') + 4)).equals(rows);
  };
  if (isRenewing) write(reference);
  if (isSame()) return;
  mkdirSync('.cache', { recursive: true });
  write(`.cache/${name}.png`);
  expect.fail(`.cache/${name}.png differs from ${reference}`);
}

it.each(Object.keys(PANELS[0].screens))('%s fits both ways up, and looks as in its reference picture', (name) => {
  const sheet = createSurface(LANGUAGES.length * SCREEN.width, SCREEN.height + 8 + UPRIGHT_SCREEN.height, 0);
  const shells = PANELS.map(({ screens, x, y }) => {
    const shell = screens[name]();
    // As the browser asks after each change: the game of 1992 stays wide.
    shell.door.setScreen({ screen: shell.door.screenFor(shell.app.device.screen) });
    const picture = shell.picture();
    blit(sheet, picture, x + (SCREEN.width - picture.width) / 2, y);
    return shell;
  });
  expectAsReference(sheet, name);
  for (const shell of shells) {
    const layer = shell.app.layers.top;
    expectScreenToFit(shell);
    shell.turn();
    expect(shell.app.layers.top).toBe(layer);
    expectScreenToFit(shell);
  }
});
