import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import {
  BACKS,
  CARD_HEIGHT,
  CARD_WIDTH,
  type CardStyle,
  CORNER_HEIGHT,
  CORNER_WIDTH,
  cardBack,
  cardCorner,
  cardFace,
  cardSize,
  emptyFrame,
  FRAME_MARKS,
  INDEX_HEIGHT,
  indexHeight,
} from '../../src/gfx/cards';
import { CLEAR, Colour } from '../../src/gfx/colours';
import { type Rect, rect } from '../../src/gfx/geometry';
import { blit, createSurface, type Surface } from '../../src/gfx/surface';
import { encodePng } from '../../tools/png';

const PLAIN: CardStyle = { russianIndices: false, fourColours: false };
const STYLES: CardStyle[] = [false, true].flatMap((russianIndices) =>
  [false, true].map((fourColours) => ({ russianIndices, fourColours })),
);
const PACK = Array.from({ length: 52 }, (_, card) => ({ rank: (card % 13) + 1, suit: Math.floor(card / 13) }));
const COURTS = PACK.filter(({ rank }) => rank > 10);
const INDEX_AREA = rect(1, 2, 20, INDEX_HEIGHT - 2);
const BETWEEN_INDICES = rect(1, INDEX_HEIGHT, CARD_WIDTH - 2, CARD_HEIGHT - 2 * INDEX_HEIGHT);

function crop(sprite: Surface, { x, y, width, height }: Rect): Surface {
  const part = createSurface(width, height);
  blit(part, sprite, -x, -y);
  return part;
}

/** Ignores colour, as a monochrome palette nearly does. */
const shapeOf = ({ pixels }: Surface): string => pixels.map((colour) => (colour === Colour.white ? 0 : 1)).join('');
const coloursOf = ({ pixels }: Surface): Set<number> => new Set(pixels);

/** How many separate patches of ink a sprite has. */
function countPatches({ width, pixels }: Surface): number {
  const unseen = new Set([...pixels.keys()].filter((at) => pixels[at] !== Colour.white));
  const flood = (at: number): void => {
    if (unseen.delete(at)) for (const step of [-1, 1, -width, width]) flood(at + step);
  };
  let patches = 0;
  for (const at of unseen) {
    flood(at);
    patches++;
  }
  return patches;
}

function expectCardOutline(card: Surface, { width, height } = cardSize(PLAIN)): void {
  expect([card.width, card.height]).toEqual([width, height]);
  expect(card.pixels[0]).toBe(CLEAR);
  expect(card.pixels.filter((colour) => colour > 15)).toHaveLength(12);
  for (const x of [0, width - 1]) {
    expect(coloursOf(crop(card, rect(x, 2, 1, height - 4)))).toEqual(new Set([Colour.black]));
  }
}

describe.each(STYLES)('faces in style %o', (style) => {
  test('are whole cards with rounded corners and a black outline', () => {
    for (const { rank, suit } of PACK) expectCardOutline(cardFace(rank, suit, style));
  });

  test('all differ in the shape of the index, within the rows that the tightest column shows', () => {
    const shapes = PACK.map(({ rank, suit }) => shapeOf(crop(cardFace(rank, suit, style), INDEX_AREA)));
    expect(new Set(shapes).size).toBe(52);
  });

  test('have an index in the ink of the suit, which no picture touches', () => {
    const inks = style.fourColours
      ? [Colour.felt, Colour.black, Colour.red, Colour.sky]
      : [Colour.black, Colour.black, Colour.red, Colour.red];
    for (const { rank, suit } of PACK) {
      const index = crop(cardFace(rank, suit, style), INDEX_AREA);
      expect(coloursOf(index), `rank ${rank}, suit ${suit}`).toEqual(new Set([Colour.white, inks[suit]]));
    }
  });

  test('have as many pips as their rank, none touching another', () => {
    for (const { rank, suit } of PACK.filter((card) => card.rank >= 2 && card.rank <= 10)) {
      expect(countPatches(crop(cardFace(rank, suit, style), BETWEEN_INDICES))).toBe(rank);
    }
  });

  test('of courts look the same upside down', () => {
    for (const { rank, suit } of COURTS) {
      const { pixels } = cardFace(rank, suit, style);
      expect(pixels.toReversed()).toEqual(pixels);
    }
  });

  test('have 52 corners of different shapes', () => {
    const corners = PACK.map(({ rank, suit }) => cardCorner(rank, suit, style));
    for (const corner of corners) expect([corner.width, corner.height]).toEqual([CORNER_WIDTH, CORNER_HEIGHT]);
    expect(new Set(corners.map(shapeOf)).size).toBe(52);
  });
});

describe.each(STYLES.map((style) => ({ ...style, largePrint: true })))('large print in style %o', (style) => {
  const strip = rect(2, 2, CARD_WIDTH - 4, indexHeight(style) - 2);

  test('is whole cards, each with a picture below its index', () => {
    for (const { rank, suit } of PACK) {
      const card = cardFace(rank, suit, style);
      expectCardOutline(card);
      expect(shapeOf(crop(card, rect(20, 40, 18, 30)))).toContain('1');
    }
  });

  test('has ranks 20 pixels high', () => {
    for (const { rank, suit } of PACK) {
      const rows = shapeOf(crop(cardFace(rank, suit, style), { ...strip, width: 28 })).match(/.{28}/g) ?? [];
      expect(rows.filter((row) => row.includes('1'))).toHaveLength(20);
    }
  });

  test('shows 52 different shapes in a column squeezed to 17 pixels a card', () => {
    const shapes = PACK.map(({ rank, suit }) => shapeOf(crop(cardFace(rank, suit, style), { ...strip, height: 15 })));
    expect(new Set(shapes).size).toBe(52);
  });
});

describe.each(STYLES.map((style) => ({ ...style, narrow: true })))('the narrow pack in style %o', (style) => {
  const size = cardSize(style);

  test('is whole cards, whose backs too have the outline', () => {
    for (const { rank, suit } of PACK) expectCardOutline(cardFace(rank, suit, style), size);
    for (const name of BACKS) expectCardOutline(cardBack(name, style), size);
  });

  test('has 52 different indices, in one ink, with paper between rank and suit', () => {
    const indices = PACK.map(({ rank, suit }) =>
      crop(cardFace(rank, suit, style), rect(2, 2, size.width - 4, indexHeight(style) - 2)),
    );
    expect(new Set(indices.map(shapeOf)).size).toBe(52);
    for (const index of indices) {
      expect(coloursOf(index).size).toBe(2);
      expect(shapeOf(crop(index, rect(20, 0, 2, index.height)))).not.toContain('1');
    }
  });

  test('has 52 corners of different shapes', () => {
    expect(new Set(PACK.map(({ rank, suit }) => shapeOf(cardCorner(rank, suit, style)))).size).toBe(52);
  });
});

test.each([{}, { largePrint: true }, { narrow: true }])(
  'hollow pips change every red card and no black one (%o)',
  (pack) => {
    const solid = { ...PLAIN, ...pack };
    const hollow = { ...solid, hollowPips: true };
    const strip = rect(0, 0, CARD_WIDTH, indexHeight(solid));
    for (const { rank, suit } of PACK) {
      const [a, b] = [solid, hollow].map((style) => shapeOf(crop(cardFace(rank, suit, style), strip)));
      expect(a !== b).toBe(suit >= 2);
      expect(shapeOf(cardCorner(rank, suit, solid)) !== shapeOf(cardCorner(rank, suit, hollow))).toBe(suit >= 2);
    }
  },
);

test('the courts are twelve different people', () => {
  const heads = COURTS.map(({ rank, suit }) => crop(cardFace(rank, suit, PLAIN), rect(24, 14, 16, 14)));
  for (const head of heads) expect(coloursOf(head)).toContain(Colour.skin);
  expect(new Set(heads.map(({ pixels }) => pixels.join())).size).toBe(12);
});

test('Russian indices change the aces and the courts only', () => {
  const changed = PACK.filter(
    ({ rank, suit }) =>
      shapeOf(cardFace(rank, suit, PLAIN)) !== shapeOf(cardFace(rank, suit, { ...PLAIN, russianIndices: true })),
  );
  expect(new Set(changed.map(({ rank }) => rank))).toEqual(new Set([1, 11, 12, 13]));
});

test('a sprite is built once', () => {
  expect(cardFace(12, 1, { ...PLAIN })).toBe(cardFace(12, 1, { ...PLAIN }));
  expect(cardBack('shawl')).toBe(cardBack('shawl'));
});

test('a card that is not in the pack is refused', () => {
  expect(() => cardFace(14, 0, PLAIN)).toThrow('No such rank');
  expect(() => cardFace(0, 0, PLAIN)).toThrow('No such rank');
});

test.each(BACKS)('the %s back shows outline, paper and colour in a strip of three pixels', (name) => {
  expectCardOutline(cardBack(name));
  const [outline, paper, border] = crop(cardBack(name), rect(CARD_WIDTH / 2, 0, 1, 3)).pixels;
  expect([outline, paper]).toEqual([Colour.black, Colour.white]);
  expect([Colour.black, Colour.white, Colour.felt, Colour.pine]).not.toContain(border);
});

test('empty frames are card-sized, all different, and mostly let the felt through', () => {
  const frames = FRAME_MARKS.map((mark) => emptyFrame(mark, PLAIN));
  for (const { width, height, pixels } of frames) {
    expect([width, height]).toEqual([CARD_WIDTH, CARD_HEIGHT]);
    expect(pixels.filter((colour) => colour === CLEAR).length).toBeGreaterThan(pixels.length / 2);
  }
  expect(new Set(frames.map(({ pixels }) => pixels.join())).size).toBe(FRAME_MARKS.length);
  expect(emptyFrame('ace', { ...PLAIN, russianIndices: true })).not.toEqual(emptyFrame('ace', PLAIN));
});

test('a PNG has whole blocks of the palette colours, and is transparent where the sprite is clear', () => {
  const sprite: Surface = { width: 2, height: 1, pixels: Uint8Array.of(0, CLEAR) };
  const png = PNG.sync.read(encodePng(sprite, [[10, 20, 30]], 2));
  const row = [10, 20, 30, 255, 10, 20, 30, 255, 0, 0, 0, 0, 0, 0, 0, 0];
  expect([png.width, png.height]).toEqual([4, 2]);
  expect([...png.data]).toEqual([...row, ...row]);
});
