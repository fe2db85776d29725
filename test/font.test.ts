import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drawText, GLYPH_HEIGHT, GLYPH_WIDTH, hasGlyph, textWidth } from '../src/gfx/font';
import { blit, createSurface, type Surface } from '../src/gfx/surface';
import { checkAsset } from '../tools/check-assets';

const span = (first: string, last: string): string =>
  String.fromCharCode(
    ...Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_, step) => first.charCodeAt(0) + step),
  );

const ASCII = span('!', '~');
const CYRILLIC = `${span('А', 'я')}ЁёІіЇїЄєҐґЎў`;
const ACCENTED = span('À', 'ÿ');
const SIGNS = '«»—–…№·×’“”©←↑→↓▲▼►◄√•♣♠♥♦█';

function written(text: string, scale = 1): Surface {
  const sprite = createSurface(textWidth(text) * scale, GLYPH_HEIGHT * scale);
  drawText(sprite, text, 0, 0, 1, scale);
  return sprite;
}

describe('the font', () => {
  it('has every character that the game promises', () => {
    expect([...`${ASCII}${CYRILLIC}${ACCENTED}${SIGNS} \u00a0`].filter((character) => !hasGlyph(character))).toEqual(
      [],
    );
  });

  it.each([
    ['Latin', `${ASCII}${ACCENTED}${SIGNS} `],
    ['Cyrillic', `${CYRILLIC}0123456789 `],
  ])('draws no two %s characters alike', (_, text) => {
    const characters = new Set(text);
    expect(new Set([...characters].map((character) => written(character).pixels.join())).size).toBe(characters.size);
  });

  it('stands its capitals on ten rows', () => {
    const { pixels, width } = written('ABCDEFGHIJKLMNOPRSTUVWXYZБГЖЗИЛПУФЧШЪЫЬЭЮЯ');
    expect([pixels.indexOf(1), pixels.lastIndexOf(1)].map((at) => Math.floor(at / width))).toEqual([2, 11]);
  });

  it('draws one box for each code point that it lacks', () => {
    expect(hasGlyph('漢')).toBe(false);
    expect(textWidth('漢🂡')).toBe(2 * GLYPH_WIDTH);
    expect(written('漢🂡')).toEqual(written('\ufffd\ufffd'));
    expect(written('漢').pixels).toContain(1);
  });

  it.each([1, 3])('clips at every edge and keeps the background, at scale %i', (scale) => {
    for (let x = -80; x < 24; x += 3) {
      for (const y of [-50, -7, 0, 9, 20]) {
        const drawn = createSurface(20, 20, 4);
        const expected = createSurface(20, 20, 4);
        drawText(drawn, 'Ж█g', x, y, 1, scale);
        blit(expected, written('Ж█g', scale), x, y);
        expect(drawn.pixels.join()).toBe(expected.pixels.join());
      }
    }
  });

  it('names the line of a bad grid', () => {
    const lines = readFileSync('assets/font.txt', 'utf8').split('\n');
    const row = lines.findIndex((line) => line.startsWith('= ')) + 3;
    for (const bad of [`${lines[row]}.`, lines[row]?.replace('.', 'x')]) {
      expect(() => checkAsset('assets/font.txt', lines.with(row, bad ?? '').join('\n'))).toThrow(
        `assets/font.txt, line ${row + 1}:`,
      );
    }
  });
});
