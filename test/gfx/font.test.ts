import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { drawText, GLYPH_WIDTH, hasGlyph, LARGE_FONT, SMALL_FONT, textWidth } from '../../src/gfx/font';
import { blit, createSurface, type Surface } from '../../src/gfx/surface';
import { checkAsset } from '../../tools/check-assets';

const span = (first: string, last: string): string =>
  String.fromCharCode(
    ...Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_, step) => first.charCodeAt(0) + step),
  );

const ASCII = span('!', '~');
const CYRILLIC = `${span('А', 'я')}ЁёІіЇїЄєҐґЎў`;
// The soft hyphen is invisible, and the Icelandic Ð is the very shape of the Croatian Đ.
const ACCENTED = `${span('¡', 'ſ').replace(/[\u00adÐ]/g, '')}ȘșȚț`;
const SIGNS = '—–…№‘’“”„‹›′″€₽₴†™←↑→↓▲▼►◄√•♣♠♥♦█';

function written(text: string, font = SMALL_FONT): Surface {
  const sprite = createSurface(textWidth(text, font), font.height);
  drawText(sprite, text, 0, 0, 1, font);
  return sprite;
}

describe('the font', () => {
  it('has every character that the game promises', () => {
    expect([...`${ASCII}${CYRILLIC}${ACCENTED}${SIGNS}Ð‚ \u00a0`].filter((character) => !hasGlyph(character))).toEqual(
      [],
    );
  });

  it.each([
    ['Latin', `${ASCII}${ACCENTED}${SIGNS} `],
    ['Cyrillic', `${CYRILLIC}0123456789 `],
  ])('draws no two %s characters alike', (_, text) => {
    const characters = new Set(text);
    for (const font of [SMALL_FONT, LARGE_FONT]) {
      expect(new Set([...characters].map((character) => written(character, font).pixels.join())).size).toBe(
        characters.size,
      );
    }
  });

  it.each([
    [SMALL_FONT, 2, 11],
    [LARGE_FONT, 3, 17],
  ])('stands its capitals on one line (font %#)', (font, top, bottom) => {
    const { pixels, width } = written('ABCDEFGHIJKLMNOPRSTUVWXYZБГЖЗИЛПУФЧШЪЫЬЭЮЯ', font);
    expect([pixels.indexOf(1), pixels.lastIndexOf(1)].map((at) => Math.floor(at / width))).toEqual([top, bottom]);
  });

  it('gives every large stem three pixels and every bar two, wherever it lies in the cell', () => {
    const runs = (line: number[]) =>
      line
        .join('')
        .match(/1+/g)
        ?.map((run) => run.length);
    const { pixels, width } = written('HПU', LARGE_FONT);
    expect(runs([...pixels.subarray(7 * width, 8 * width)])).toEqual([3, 3, 3, 3, 3, 3]);
    const bars = written('=', LARGE_FONT);
    expect(runs([...bars.pixels].filter((_, at) => at % bars.width === 5))).toEqual([2, 2]);
  });

  it('draws one box for each code point that it lacks', () => {
    expect(hasGlyph('漢')).toBe(false);
    expect(textWidth('漢🂡')).toBe(2 * GLYPH_WIDTH);
    expect(written('漢🂡')).toEqual(written('\ufffd\ufffd'));
    expect(written('漢').pixels).toContain(1);
  });

  it.each([SMALL_FONT, LARGE_FONT])('clips at every edge and keeps the background, $width wide', (font) => {
    for (let x = -80; x < 24; x += 3) {
      for (const y of [-50, -7, 0, 9, 20]) {
        const drawn = createSurface(20, 20, 4);
        const expected = createSurface(20, 20, 4);
        drawText(drawn, 'Ж█g', x, y, 1, font);
        blit(expected, written('Ж█g', font), x, y);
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
