import { Colour } from '../gfx/colours';
import { type Font, SMALL_FONT } from '../gfx/font';
import { grow, type Rect, rect } from '../gfx/geometry';
import { dither, fill, outline, type Surface } from '../gfx/surface';
import { drawLabel, type LabelInks, labelWidth } from './text';

const SHADOW = 8;

function bevel(surface: Surface, { x, y, width, height }: Rect, light: number, dark: number): void {
  fill(surface, rect(x, y, width, 1), light);
  fill(surface, rect(x, y, 1, height), light);
  fill(surface, rect(x + 1, y + height - 1, width - 1, 1), dark);
  fill(surface, rect(x + width - 1, y + 1, 1, height - 1), dark);
}

/** A raised silver slab with a dithered shadow: the body of every menu and dialog. */
export function paintPanel(surface: Surface, area: Rect): void {
  dither(surface, { ...area, x: area.x + SHADOW, y: area.y + SHADOW }, Colour.black);
  fill(surface, area, Colour.silver);
  outline(surface, area, Colour.black);
  bevel(surface, grow(area, -1), Colour.white, Colour.slate);
}

export function paintDoubleFrame(surface: Surface, area: Rect, colour: number): void {
  outline(surface, area, colour);
  outline(surface, grow(area, -2), colour);
}

/** A sunken well, with its rim just outside the area. */
export function paintWell(surface: Surface, area: Rect, colour: number): void {
  fill(surface, area, colour);
  outline(surface, grow(area, 1), Colour.black);
  bevel(surface, grow(area, 2), Colour.slate, Colour.white);
}

export function paintGroove(surface: Surface, x: number, y: number, width: number): void {
  fill(surface, rect(x, y, width, 1), Colour.slate);
  fill(surface, rect(x, y + 1, width, 1), Colour.white);
}

export const textTop = (area: Rect, font: Font = SMALL_FONT): number => area.y + ((area.height - font.height) >> 1);

export interface ButtonLook {
  readonly focused?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Enter presses it. */
  readonly isDefault?: boolean;
  readonly font?: Font;
}

export function paintButton(surface: Surface, area: Rect, label: string, look: ButtonLook = {}): void {
  fill(surface, area, look.focused ? Colour.navy : Colour.silver);
  outline(surface, area, Colour.black);
  if (look.isDefault) outline(surface, grow(area, 1), Colour.black);
  const [light, dark] = look.focused ? [Colour.sky, Colour.black] : [Colour.white, Colour.slate];
  for (const inset of [-1, -2]) {
    bevel(surface, grow(area, inset), look.pressed ? dark : light, look.pressed ? light : dark);
  }
  const { font = SMALL_FONT, focused = false, disabled = false } = look;
  const sunk = look.pressed ? 1 : 0;
  const x = area.x + ((area.width - labelWidth(label, font)) >> 1) + sunk;
  drawLabel(surface, label, x, textTop(area, font) + sunk, inksFor(focused, disabled), font);
}

export function inksFor(selected: boolean, disabled: boolean): LabelInks {
  if (disabled) return selected ? [Colour.sky, Colour.sky] : [Colour.slate, Colour.slate];
  return selected ? [Colour.white, Colour.gold] : [Colour.black, Colour.wine];
}
