import { indexHeight } from '../gfx/cards/index';
import { CLEAR, Colour } from '../gfx/colours';
import { drawText, LARGE_FONT, SMALL_FONT, textWidth } from '../gfx/font';
import { clamp, contains, distance, grow, overlap, type Point, type Rect, rect, type Size } from '../gfx/geometry';
import { plot } from '../gfx/sprite-effects';
import { fill, type Surface } from '../gfx/surface';
import { backSprite, type CardLook, cardSprite } from './card-look';
import { between } from './flights';
import { ghostProgress } from './ghosts';
import { cardArea, runArea } from './layout';
import { dashedRing, ring } from './rings';
import { cardsOfRun, placeOfRun, type ShownGhost, type Table } from './table';

const DOT_STEP = 13;

const LOOKS = {
  dashed: { outline: dashedRing, colour: Colour.gold, dot: 4 },
  solid: { outline: ring, colour: Colour.white, dot: 2 },
} as const;

const lookOf = ({ shape = 'dashed' }: ShownGhost) => LOOKS[shape];

/** Every other pixel of a card. */
function blitSeeThrough(surface: Surface, sprite: Surface, at: Point, rows: number): void {
  for (let y = 0; y < rows; y++) {
    for (let x = (at.x + at.y + y) & 1; x < sprite.width; x += 2) {
      const colour = sprite.pixels[y * sprite.width + x] as number;
      if (colour !== CLEAR) plot(surface, at.x + x, at.y + y, colour);
    }
  }
}

/** Points down into the place that a ghost has come to. It is below the index of a card that lies there. */
function paintArrow(surface: Surface, { x, y, width }: Rect, colour: number): void {
  const [middle, top] = [x + (width >> 1), y + 36];
  const head = Array.from({ length: 12 }, (_, row) => rect(middle - 12 + row, top + 12 + row, 24 - 2 * row, 1));
  const parts = [rect(middle - 5, top, 10, 12), ...head];
  for (const part of parts) fill(surface, grow(part, 2), Colour.black);
  for (const part of parts) fill(surface, part, colour);
}

/** Dots along the way that it has come, which tell where a ghost at rest is from. */
function paintTrail(surface: Surface, card: Size, ghost: ShownGhost, progress: number, ends: readonly Rect[]): void {
  const centreOf = ({ x, y }: Point): Point => ({ x: x + card.width / 2, y: y + card.height / 2 });
  const { colour, dot } = lookOf(ghost);
  const length = distance(ghost.from, ghost.to);
  for (let along = 0; along < length * progress; along += DOT_STEP) {
    const point = between(centreOf(ghost.from), centreOf(ghost.to), along / length);
    if (ends.some((area) => contains(grow(area, 4), point))) continue;
    const area = rect(point.x - dot / 2, point.y - 2, dot, 4);
    fill(surface, grow(area, 1), Colour.black);
    fill(surface, area, colour);
  }
}

/** Returns its plate, which stands above any of the `others` that it would cover. */
function paintLabel(surface: Surface, table: Table, ghost: ShownGhost, area: Rect, others: readonly Rect[]): Rect[] {
  if (!ghost.label) return [];
  const { felt, floor } = table.layout;
  const font = felt.largePrint ? LARGE_FONT : SMALL_FONT;
  const width = textWidth(ghost.label, font) + 8;
  const x = clamp(area.x + ((area.width - width) >> 1), 1, felt.screen.width - width - 1);
  const step = font.height + 3;
  let y = Math.min(area.y + area.height, area.y < floor ? floor : felt.bottom) - step;
  const covers = (other: Rect): boolean => overlap(other, rect(x, y, width, font.height)) > 0;
  while (others.some(covers)) y -= step;
  const plate = rect(x, y, width, font.height);
  fill(surface, grow(plate, 1), Colour.black);
  fill(surface, plate, lookOf(ghost).colour);
  drawText(surface, ghost.label, x + 4, y, Colour.black, font);
  return [plate];
}

/** Returns where the ghost is. */
function paintGhost(surface: Surface, table: Table, ghost: ShownGhost, look: CardLook): Rect {
  const { position, layout, time } = table;
  const { move } = ghost;
  const { outline, colour } = lookOf(ghost);
  const isCard = move.kind === 'transfer';
  const sprites = isCard ? cardsOfRun(position, move).map((card) => cardSprite(card, look)) : [backSprite(look)];
  const source = isCard ? runArea(layout, placeOfRun(position, move)) : cardArea(layout, ghost.from);
  const progress = ghostProgress(ghost, time);
  const at = between(ghost.from, ghost.to, progress);
  const step = indexHeight(look.style) + 6;
  const area = { ...cardArea(layout, at), height: (sprites.length - 1) * step + layout.card.height };
  outline(surface, source, colour);
  paintTrail(surface, layout.card, ghost, progress, [source, area]);
  // At rest it shows no card, or the move would look as if it had been made.
  if (progress === 1) paintArrow(surface, area, colour);
  else {
    sprites.forEach((sprite, index) => {
      const rows = index < sprites.length - 1 ? step : sprite.height;
      blitSeeThrough(surface, sprite, { x: at.x, y: at.y + index * step }, rows);
    });
  }
  outline(surface, area, colour);
  return area;
}

export function paintGhosts(surface: Surface, table: Table, look: CardLook): void {
  const painted = table.ghosts.map((ghost) => ({ ghost, area: paintGhost(surface, table, ghost, look) }));
  const plates: Rect[] = [];
  for (const { ghost, area } of painted) plates.push(...paintLabel(surface, table, ghost, area, plates));
}
