import { PACK, WASTE } from '../core/position';
import { CARD_HEIGHT, CARD_WIDTH } from '../gfx/cards/index';
import { Colour } from '../gfx/colours';
import { drawText, type Font, LARGE_FONT, SMALL_FONT, textWidth } from '../gfx/font';
import { enclose, grow, type Point, rect } from '../gfx/geometry';
import { fill, outline, type Surface } from '../gfx/surface';
import { type Layout, topArea } from './layout';
import type { Table } from './table';

const CARDS_TO_AN_EDGE = 16;

/** The wooden tray under the pack and the waste, which sets them apart from the foundations. */
export function paintTray(surface: Surface, layout: Layout): void {
  const tray = grow(enclose([topArea(layout, PACK), topArea(layout, WASTE)]), 3);
  fill(surface, rect(0, layout.felt.top, tray.width + 2, tray.y + tray.height - layout.felt.top), Colour.brown);
  fill(surface, rect(0, tray.y + tray.height, tray.width + 2, 1), Colour.ochre);
  fill(surface, rect(tray.width + 2, layout.felt.top, 1, tray.y + tray.height - layout.felt.top), Colour.ochre);
}

/** The edges of the cards under the top of the pack: fewer as it runs down. */
export function paintPackEdges(surface: Surface, { x, y }: Point, count: number): void {
  for (let edge = Math.ceil((count - 1) / CARDS_TO_AN_EDGE); edge > 0; edge--) {
    const area = rect(x + 2, y + edge + 1, CARD_WIDTH - 2 + 2 * Math.min(edge, 4), CARD_HEIGHT - 2 * edge - 2);
    fill(surface, area, Colour.white);
    outline(surface, area, Colour.black);
  }
}

function paintPlate(surface: Surface, text: string, centre: number, top: number, font: Font, ink: number): void {
  const width = textWidth(text, font) + 6;
  const plate = rect(centre - (width >> 1), top, width, font.height);
  fill(surface, grow(plate, 1), Colour.black);
  drawText(surface, text, plate.x + 3, top + 1, ink, font);
  outline(surface, grow(plate, 1), Colour.ochre);
}

/** How many cards are left, and in a game with several passes, which this is. */
export function paintPackPlates(surface: Surface, { rules, position, layout }: Table, count: number): void {
  const { x, y } = topArea(layout, PACK);
  const centre = x + CARD_WIDTH / 2;
  const font = layout.felt.largePrint ? LARGE_FONT : SMALL_FONT;
  if (count > 0) paintPlate(surface, `${count}`, centre, y + ((CARD_HEIGHT - font.height) >> 1), font, Colour.white);
  if (rules.passes === 1) return;
  const top = y + CARD_HEIGHT - SMALL_FONT.height - 3;
  paintPlate(surface, `${Math.min(position.pass, 99)}/${rules.passes}`, centre, top, SMALL_FONT, Colour.gold);
}
