import { CLEAR, Colour } from '../colours';
import { rect, type Size } from '../geometry';
import { createSurface, outline, type Surface } from '../surface';

export const CARD_WIDTH = 58;
export const CARD_HEIGHT = 88;

const WIDE_CARD: Size = { width: CARD_WIDTH, height: CARD_HEIGHT };
export const NARROW_CARD: Size = { width: 46, height: 66 };

export const cardSize = ({ narrow }: { readonly narrow?: boolean }): Size => (narrow ? NARROW_CARD : WIDE_CARD);

/** For each of the rows nearest to a short edge: how many pixels the rounding cuts off, and where the paper begins. */
const ROUNDING = [
  { cut: 2, paper: 3 },
  { cut: 1, paper: 2 },
] as const;

/** Makes a function that builds the sprite for a key once, when it is first wanted. */
export function spriteCache(): (key: string | number, build: () => Surface) => Surface {
  const sprites = new Map<string | number, Surface>();
  return (key, build) => {
    const sprite = sprites.get(key) ?? build();
    sprites.set(key, sprite);
    return sprite;
  };
}

const blanks = spriteCache();

function cutBlank({ width, height }: Size): Surface {
  const card = createSurface(width, height, Colour.white);
  outline(card, rect(0, 0, width, height), Colour.black);
  ROUNDING.forEach(({ cut, paper }, y) => {
    const start = y * width;
    const end = start + width;
    card.pixels.fill(Colour.black, start, start + paper).fill(CLEAR, start, start + cut);
    card.pixels.fill(Colour.black, end - paper, end).fill(CLEAR, end - cut, end);
  });
  repeatUpsideDown(card);
  return card;
}

/** A new white card with a black outline and rounded corners. */
export function blankCard(size = WIDE_CARD): Surface {
  const blank = blanks(size.width, () => cutBlank(size));
  return { ...blank, pixels: blank.pixels.slice() };
}

/** Puts back the outline and the rounded corners, after a picture that reaches them. */
export function trimEdges(card: Surface): void {
  blankCard(card).pixels.forEach((colour, at) => {
    if (colour !== Colour.white) card.pixels[at] = colour;
  });
}

/** Replaces the lower half with the upper half, turned by 180 degrees. */
export function repeatUpsideDown({ pixels }: Surface): void {
  const half = pixels.length / 2;
  pixels.copyWithin(half, 0, half).subarray(half).reverse();
}

export const upsideDown = (sprite: Surface): Surface => ({ ...sprite, pixels: sprite.pixels.slice().reverse() });

export const recoloured = (sprite: Surface, from: number, to: number): Surface =>
  from === to ? sprite : { ...sprite, pixels: sprite.pixels.map((colour) => (colour === from ? to : colour)) };
