import { PACK } from '../core/position';
import { Colour } from '../gfx/colours';
import { drawText, type Font, LARGE_FONT, SMALL_FONT, textWidth } from '../gfx/font';
import { grow, type Rect, rect } from '../gfx/geometry';
import { fill, outline, type Surface } from '../gfx/surface';
import { type Layout, topArea } from './layout';
import type { Table } from './table';

const CARDS_TO_AN_EDGE = 16;

/** The wooden tray under the pack and the waste, which sets them apart from the foundations. */
export function paintTray(surface: Surface, { tray }: Layout): void {
  fill(surface, tray, Colour.brown);
  for (const y of [tray.y - 1, tray.y + tray.height]) fill(surface, { ...tray, y, height: 1 }, Colour.ochre);
  for (const x of [tray.x - 1, tray.x + tray.width]) fill(surface, { ...tray, x, width: 1 }, Colour.ochre);
}

/** The edges of the cards under the top of the pack: fewer as it runs down. */
export function paintPackEdges(surface: Surface, { x, y, width, height }: Rect, count: number): void {
  for (let edge = Math.ceil((count - 1) / CARDS_TO_AN_EDGE); edge > 0; edge--) {
    const area = rect(x + 2, y + edge + 1, width - 2 + 2 * Math.min(edge, 4), height - 2 * edge - 2);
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

/** 1/2 and 2/2, and then 2+1 for a pass beyond those that the rules give. */
export const passBadge = (pass: number, passes: number): string =>
  pass <= passes ? `${pass}/${passes}` : `${passes}+${Math.min(pass - passes, 99)}`;

/** How many cards are left, and in a game with several passes, which this is. */
export function paintPackPlates(surface: Surface, { rules, position, layout }: Table, count: number): void {
  const { x, y, width, height } = topArea(layout, PACK);
  const centre = x + width / 2;
  const font = layout.felt.largePrint ? LARGE_FONT : SMALL_FONT;
  if (count > 0) paintPlate(surface, `${count}`, centre, y + ((height - font.height) >> 1), font, Colour.white);
  if (rules.passes === 1) return;
  const top = y + height - SMALL_FONT.height - 3;
  paintPlate(surface, passBadge(position.pass, rules.passes), centre, top, SMALL_FONT, Colour.gold);
}
