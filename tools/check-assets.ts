import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LARGE_CELL, readFontFile, SMALL_CELL } from '../src/gfx/font-file';
import { readPaletteFile } from '../src/gfx/palette-file';
import { PALETTE_NAMES } from '../src/gfx/palettes';
import { readPictureFile } from '../src/gfx/picture-file';
import { readScore } from '../src/sound/score';

const BITS_A_CHANNEL = { vga: 6, ega: 2 };

/** Editors widen a channel to eight bits either by scaling it or by repeating its bits. */
function fitsBits(channel: number, bits: number): boolean {
  const top = 2 ** bits - 1;
  const level = Math.round((channel * top) / 255);
  const repeated = Number.parseInt(level.toString(2).padStart(bits, '0').repeat(4).slice(0, 8), 2);
  return channel === Math.round((level * 255) / top) || channel === repeated;
}

export function checkPalette(file: string, text: string): void {
  const name = basename(file, '.gpl');
  if (!PALETTE_NAMES.some((known) => known === name)) {
    throw new Error(`${file} is not listed in PALETTE_NAMES (src/gfx/palettes.ts)`);
  }
  const bits = BITS_A_CHANNEL[name === 'ega' ? 'ega' : 'vga'];
  readPaletteFile(file, text).forEach((entry, index) => {
    if (!entry.every((channel) => fitsBits(channel, bits))) {
      throw new Error(`${file}, entry ${index}: ${entry.join(' ')} needs more than ${bits} bits a channel`);
    }
  });
}

export function checkAsset(file: string, text: string): void {
  if (basename(file) === 'font.txt') readFontFile(file, text, SMALL_CELL);
  else if (basename(file) === 'font-large.txt') readFontFile(file, text, LARGE_CELL);
  else if (basename(file) === 'sounds.txt') readScore(file, text);
  else {
    const { names, picture } = readPictureFile(file, text);
    for (const name of names) picture(name);
  }
}

function checkFolder(folder: string, extension: string, check: (file: string, text: string) => void): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = join(folder, name);
    if (file.endsWith(extension)) check(file, readFileSync(file, 'utf8'));
  }
}

/** Throws at the first fault in the palettes and assets under the current directory. */
export function checkAssets(): void {
  checkFolder('palettes', '.gpl', checkPalette);
  checkFolder('assets', '.txt', checkAsset);
}
