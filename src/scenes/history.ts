import { CARD_HEIGHT, CARD_WIDTH, cardBack, cardFace } from '../gfx/cards';
import { Colour } from '../gfx/colours';
import { drawText, GLYPH_WIDTH, textWidth } from '../gfx/font';
import { grow, isUpright, type Rect, rect, SCREEN, type Size } from '../gfx/geometry';
import { clothAt, printRose, titleStamp } from '../gfx/shawl';
import { drawPixels, once, stamp } from '../gfx/sprite-effects';
import { blit, dither, fill, outline, type Surface } from '../gfx/surface';
import { headlineSprite, paintGoldFrame, paintPlaque } from './captions';
import { drift } from './drift';
import type { CardDesign } from './flying-cards';

export const HISTORY_MS = 22000;
/** How much text a page of the attract show holds. */
export const PAGE_COLUMNS = 56;
export const PAGE_LINES = 12;

/** An upright page is narrower, and has room for the more lines that this makes. */
export const pageColumns = (screen: Size): number => (isUpright(screen) ? 45 : PAGE_COLUMNS);

export interface HistoryLook extends CardDesign {
  readonly heading: string;
  /** Already wrapped to `pageColumns`. */
  readonly lines: readonly string[];
  readonly invitation: string;
}

const TILE = 96;
const LINE_HEIGHT = 18;
const MARGIN = 22;
const HEADING_HEIGHT = 46;
const CARDS_SHOWING = 58;

/** One tile high, and one tile wider than the screen, so that any row of the screen is a slice of it. */
const cloth = once(() => {
  const strip = drawPixels(SCREEN.width + TILE, TILE, clothAt);
  for (let x = 0; x < strip.width; x += TILE) {
    printRose(strip, x + 24, 24, 'red');
    printRose(strip, x + 72, 72, 'gold');
    for (const [across, down] of [
      [72, 24],
      [24, 72],
    ] as const) {
      stamp(strip, titleStamp('cornflower'), x + across, down);
      for (const side of [-11, 11]) {
        stamp(strip, titleStamp('daisy'), x + across + side, down);
        stamp(strip, titleStamp('daisy'), x + across, down + side);
      }
    }
  }
  return strip;
});

export function paintCloth(surface: Surface, slide: number): void {
  const { width, pixels } = cloth();
  for (let y = 0; y < surface.height; y++) {
    const from = ((y + slide) % TILE) * width + (slide % TILE);
    surface.pixels.set(pixels.subarray(from, from + surface.width), y * surface.width);
  }
}

/** A hand of cards that looks over the top of the page. */
function paintHand(surface: Surface, page: Rect, ms: number, lap: number, look: CardDesign): void {
  const ranks = [0, 11, 12, 1, 13, 11, 0];
  ranks.forEach((rank, place) => {
    const offset = place - (ranks.length - 1) / 2;
    const sprite = rank === 0 ? cardBack(look.back) : cardFace(rank, (lap + place + (place >> 2)) & 3, look.style);
    const rise = CARDS_SHOWING + 10 - offset * offset * 2 + drift(ms + place * 500, lap, 3, 3500);
    const x = page.x + (page.width - CARD_WIDTH) / 2 + offset * (CARD_WIDTH + 4);
    dither(surface, rect(x + 4, page.y - rise + 4, CARD_WIDTH, CARD_HEIGHT), Colour.black);
    blit(surface, sprite, x, page.y - rise);
  });
}

function paintPage(surface: Surface, page: Rect, { heading, lines }: HistoryLook): void {
  dither(surface, { ...grow(page, 5), x: page.x + 3, y: page.y + 3 }, Colour.black);
  paintGoldFrame(surface, page, Colour.white);
  fill(surface, { ...page, height: HEADING_HEIGHT }, Colour.navy);
  const middle = page.x + page.width / 2;
  if (textWidth(heading) * 2 < page.width) {
    stamp(surface, headlineSprite(heading, 2), middle, page.y + HEADING_HEIGHT / 2 + 2);
  } else drawText(surface, heading, middle - textWidth(heading) / 2, page.y + 16, Colour.gold);
  const paper = rect(page.x, page.y + HEADING_HEIGHT, page.width, page.height - HEADING_HEIGHT);
  outline(surface, grow(paper, -4), Colour.red);
  outline(surface, grow(paper, -6), Colour.gold);
  lines.forEach((line, row) => {
    drawText(surface, line, paper.x + MARGIN, paper.y + 16 + row * LINE_HEIGHT, Colour.black);
  });
  for (const x of [page.x, page.x + page.width]) printRose(surface, x, page.y + page.height + 2, 'red');
}

export function paintHistory(surface: Surface, ms: number, lap: number, look: HistoryLook): void {
  const height = HEADING_HEIGHT + look.lines.length * LINE_HEIGHT + 32;
  const sway = drift(ms, lap, 24, 60000);
  const lift = drift(ms, lap * 2, 10, 47000);
  const width = pageColumns(surface) * GLYPH_WIDTH + 2 * MARGIN;
  const page = rect((surface.width - width) / 2 + sway, (surface.height - height) / 2 + 6 + lift, width, height);
  paintCloth(surface, Math.floor(ms / 90) + lap * 37);
  paintHand(surface, page, ms, lap, look);
  paintPage(surface, page, look);
  paintPlaque(surface, look.invitation, surface.height - 42 + lift, Colour.gold, -sway);
}
