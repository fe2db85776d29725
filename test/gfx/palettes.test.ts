import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Colour } from '../../src/gfx/colours';
import { PALETTE_NAMES, PALETTES, type PaletteName, type Rgb } from '../../src/gfx/palettes';
import { checkAsset, checkAssets, checkPalette } from '../../tools/check-assets';
import { luminance } from '../support/luminance';

type Ink = keyof typeof Colour;

function contrast(name: PaletteName, ...inks: readonly [Ink, Ink]): number {
  const levels = inks.map((ink) => luminance(PALETTES[name][Colour[ink]] as Rgb) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** Ink, ground, the least ratio in any palette, and the least in the one for poor sight. */
const PAIRS: readonly (readonly [Ink, Ink, number, number])[] = [
  ['black', 'silver', 7, 15],
  ['wine', 'silver', 3, 7],
  ['slate', 'silver', 2.5, 4.5],
  ['white', 'navy', 7, 12],
  ['gold', 'navy', 4.5, 10],
  ['gold', 'felt', 4, 7],
  ['white', 'slate', 4.5, 4.5],
  ['black', 'white', 15, 21],
  ['red', 'white', 3.9, 5],
  ['felt', 'white', 4.5, 7],
  ['navy', 'white', 7, 12],
  ['red', 'black', 3, 3],
  ['sky', 'white', 3.9, 4.5],
  ['sky', 'black', 3, 3],
];

describe.each(PALETTE_NAMES)('the %s palette', (name) => {
  it.each(PAIRS)('keeps %s apart from %s', (ink, ground, least, leastForPoorSight) => {
    expect(contrast(name, ink, ground)).toBeGreaterThanOrEqual(name === 'contrast' ? leastForPoorSight : least);
  });

  it('has sixteen different colours', () => {
    expect(new Set(PALETTES[name].map(String)).size).toBe(16);
  });
});

describe('the check of the assets', () => {
  const grey = readFileSync('palettes/grey.gpl', 'utf8');
  const withFirstEntry = (entry: string): string => grey.replace(/^.*black$/m, entry);

  it('passes the files of the project', () => {
    expect(checkAssets).not.toThrow();
  });

  it.each([
    ['grey', 'JASC-PAL', 'grey.gpl, line 1:'],
    ['grey', withFirstEntry('0 0'), 'grey.gpl, line 4:'],
    ['grey', withFirstEntry('0 256 0'), 'grey.gpl, line 4:'],
    ['grey', withFirstEntry(''), 'grey.gpl has 15 entries'],
    ['sepia', grey, 'sepia.gpl is not listed'],
    ['vga', withFirstEntry('0 2 0'), 'vga.gpl, entry 0:'],
    ['contrast', withFirstEntry('232 232 232'), 'contrast.gpl, entry 0:'],
    ['ega', withFirstEntry('0 4 0'), 'ega.gpl, entry 0:'],
  ])('refuses a bad %s palette (%#)', (name, text, message) => {
    expect(() => checkPalette(`palettes/${name}.gpl`, text)).toThrow(message);
  });

  it('refuses a ragged picture, and an unknown colour', () => {
    expect(() => checkAsset('a.txt', '= dot\nkk\nk\n')).toThrow('a.txt, picture "dot", row 2');
    expect(() => checkAsset('a.txt', '= dot\nkz\n')).toThrow('"z" is no colour letter');
  });
});
