import { describe, expect, it } from 'vitest';
import { CARD_HEIGHT } from '../../src/gfx/cards';
import { CLEAR, Colour } from '../../src/gfx/colours';
import { iconSprite, pointerSprite } from '../../src/gfx/furniture';
import { SCREEN } from '../../src/gfx/geometry';
import { PALETTE_NAMES, PALETTES, type Palette } from '../../src/gfx/palettes';
import { createSurface, type Surface } from '../../src/gfx/surface';
import { titlePicture } from '../../src/gfx/title-picture';
import { HISTORY_MS, PAGE_COLUMNS, paintHistory } from '../../src/scenes/history';
import { PROMPT_MS, paintPrompt } from '../../src/scenes/prompt';
import { roundDance } from '../../src/scenes/round-dance';
import { paintTitle, TITLE_MS } from '../../src/scenes/title';
import { paintVictory, VICTORY_MS, victoryPalette } from '../../src/scenes/victory';
import { luminance } from '../support/luminance';

type Paint = (surface: Surface, ms: number, lap: number) => void;

const LONGEST = 'Пасьянс сошёлся. '.repeat(4).slice(0, 60);
const LOOK = {
  style: { russianIndices: false, fourColours: false },
  // The brightest back is the hardest on the limit of flashes.
  back: 'gzhel',
  script: 'cyrillic',
  headline: 'Congratulations!',
  heading: 'Москва, 1992',
  subtitle: LONGEST,
  invitation: LONGEST,
  lines: [LONGEST, LONGEST, LONGEST],
} as const;
const HISTORY_LINES = Array.from({ length: 12 }, () => LONGEST.slice(0, PAGE_COLUMNS));

const victory: Paint = (surface, ms) => paintVictory(surface, ms, { ...LOOK, scene: 'moscow' });
const cave: Paint = (surface, ms) => paintVictory(surface, ms, { ...LOOK, scene: 'cave' });
const title: Paint = (surface, ms, lap) => paintTitle(surface, ms, lap, LOOK);
const history: Paint = (surface, ms, lap) => paintHistory(surface, ms, lap, { ...LOOK, lines: HISTORY_LINES });

const SCENES = [
  { name: 'victory', length: VICTORY_MS, paint: victory },
  { name: 'cave', length: VICTORY_MS, paint: cave },
  { name: 'prompt', length: PROMPT_MS, paint: paintPrompt },
  { name: 'title', length: TITLE_MS, paint: title },
  { name: 'history', length: HISTORY_MS, paint: history },
];

function frame(paint: Paint, ms: number, lap = 0): Buffer {
  const surface = createSurface(SCREEN.width, SCREEN.height, CLEAR);
  paint(surface, ms, lap);
  return Buffer.from(surface.pixels.buffer);
}

const FRAMES_A_SECOND = 30;
const moments = (length: number): number[] =>
  Array.from({ length: Math.ceil((length * FRAMES_A_SECOND) / 1000) + 1 }, (_, at) => (at * 1000) / FRAMES_A_SECOND);

/** As in WCAG, a flash is a pair of opposite swings of luminance, each of a tenth of the range or more. */
function mostFlashesInASecond(levels: readonly number[]): number {
  const swings: number[] = [];
  let low = levels[0] ?? 0;
  let high = low;
  let direction = 0;
  levels.forEach((level, at) => {
    low = Math.min(low, level);
    high = Math.max(high, level);
    const rose = direction <= 0 && level - low >= 0.1;
    if (!rose && !(direction >= 0 && high - level >= 0.1)) return;
    swings.push(at);
    direction = rose ? 1 : -1;
    low = level;
    high = level;
  });
  const inSecondFrom = (start: number) => swings.filter((at) => at >= start && at < start + FRAMES_A_SECOND).length;
  return Math.max(0, ...swings.map(inSecondFrom)) / 2;
}

/** Smaller than the least area that WCAG counts, which is about 92 pixels square on this screen. */
const REGION = 80;
const ACROSS = SCREEN.width / REGION;
const REGIONS = (ACROSS * SCREEN.height) / REGION;

function countColoursByRegion(pixels: Uint8Array): Uint16Array {
  const counts = new Uint16Array(REGIONS * 16);
  const { width } = SCREEN;
  for (let region = 0; region < REGIONS; region++) {
    const corner = (Math.floor(region / ACROSS) * width + (region % ACROSS)) * REGION;
    for (let start = corner; start < corner + REGION * width; start += width) {
      for (let at = start; at < start + REGION; at++) counts[region * 16 + pixels[at]]++;
    }
  }
  return counts;
}

it('counts the flashes of a blinking lamp', () => {
  const blinking = (hertz: number) => moments(3000).map((ms) => Math.floor((ms * hertz) / 500 + 0.01) % 2);
  expect([1, 3, 5].map((hertz) => mostFlashesInASecond(blinking(hertz)))).toEqual([1, 3, 5]);
});

describe.each(SCENES)('the $name scene', ({ length, paint }) => {
  it('paints every pixel in one of the sixteen colours', () => {
    for (let step = 0; step <= 20; step++) {
      expect(frame(paint, (length * step) / 20, step * 4999).findIndex((colour) => colour > 15)).toBe(-1);
    }
  });

  it('depends on the time alone', () => {
    const first = frame(paint, length / 2);
    expect(frame(paint, length - 1).equals(first)).toBe(false);
    expect(frame(paint, length / 2).equals(first)).toBe(true);
  });

  it('flashes no region more than three times a second, in any palette', { timeout: 60000 }, () => {
    const film = moments(length).map((ms) => ({ ms, counts: countColoursByRegion(frame(paint, ms)) }));
    for (const base of Object.values(PALETTES)) {
      const lights = film.map(({ ms }) => (length === VICTORY_MS ? victoryPalette(base, ms) : base).map(luminance));
      for (let region = 0; region < REGIONS; region++) {
        const levels = film.map(({ counts }, at) =>
          lights[at].reduce((sum, light, colour) => sum + (light * counts[region * 16 + colour]) / REGION ** 2, 0),
        );
        expect(mostFlashesInASecond(levels), `region ${region}`).toBeLessThanOrEqual(3);
      }
    }
  });
});

describe('the congratulations', () => {
  const cycled = (base: Palette): number[] =>
    base.flatMap((entry, index) =>
      moments(1000).some((ms) => victoryPalette(base, ms)[index] !== entry) ? index : [],
    );

  it.each(PALETTE_NAMES)('flash no entry of %s more than three times a second', (name) => {
    const film = moments(VICTORY_MS).map((ms) => victoryPalette(PALETTES[name], ms).map(luminance));
    for (const entry of Object.values(Colour)) {
      expect(mostFlashesInASecond(film.map((lights) => lights[entry]))).toBeLessThanOrEqual(3);
    }
  });

  it('cycle no colour of the cards or the buildings', () => {
    const entries = cycled(PALETTES.vga);
    expect(entries).toHaveLength(3);
    const pixels = frame(victory, VICTORY_MS - 1);
    for (let y = 208; y < 298; y++) {
      const insideFrame = pixels.subarray(y * SCREEN.width + 11, (y + 1) * SCREEN.width - 11);
      expect(insideFrame.some((colour) => entries.includes(colour))).toBe(false);
    }
  });

  it('leave every card above a dialog at the foot of the screen', () => {
    expect(Math.max(...roundDance(VICTORY_MS).map(({ y }) => y + CARD_HEIGHT / 2))).toBeLessThan(300);
  });

  it('end in a still, in the usual colours, with every ace and court face up', () => {
    expect(victoryPalette(PALETTES.vga, VICTORY_MS)).toEqual(PALETTES.vga);
    expect(frame(victory, VICTORY_MS + 5000).equals(frame(victory, VICTORY_MS))).toBe(true);
    const faceUp = roundDance(VICTORY_MS).filter((card) => card.turn === 0);
    expect(new Set(faceUp.map(({ rank, suit }) => `${rank} ${suit}`)).size).toBe(16);
  });
});

it.each(SCENES.slice(2))('leaves no bright pixel of the $name scene standing', ({ length, paint }) => {
  const bright = PALETTES.vga.map((entry) => luminance(entry) > 0.3);
  const frames = Array.from({ length: 24 }, (_, lap) => frame(paint, (length * (4 - (lap % 4))) / 4, lap));
  // The paper of the history card is one even field, which leaves no image.
  const paper = paint === history ? Colour.white : CLEAR;
  const stands = (colour: number, at: number) =>
    bright[colour] && colour !== paper && frames.every((other) => other[at] === colour);
  expect(frames[0].findIndex(stands)).toBe(-1);
});

describe('the furniture', () => {
  it('has a pointer whose tip is its hot spot, and an opaque icon', () => {
    expect(pointerSprite().pixels[0]).toBe(Colour.black);
    expect(iconSprite()).toMatchObject({ width: 32, height: 32 });
    expect(iconSprite().pixels).not.toContain(CLEAR);
  });

  it('has an opaque title picture for each language', () => {
    for (const picture of [titlePicture('latin'), titlePicture('cyrillic')]) {
      expect([picture.width, picture.height, picture.pixels.includes(CLEAR)]).toEqual([400, 120, false]);
    }
    expect(Buffer.from(titlePicture('latin').pixels).equals(titlePicture('cyrillic').pixels)).toBe(false);
  });
});
