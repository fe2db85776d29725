import { Colour } from '../gfx/colours';
import { drawText, type Font, GLYPH_WIDTH, textWidth } from '../gfx/font';
import { isUpright, type Rect, rect } from '../gfx/geometry';
import { fill, type Surface } from '../gfx/surface';
import { paintButton, textTop } from './chrome';
import type { ScreenStyle } from './screen-style';
import { fontFor, wrapText } from './text';

const TOUCH_BUTTON_HEIGHT = 40;
const LEAST_TOUCH_BUTTON_WIDTH = 76;

export interface StatusButton {
  readonly id: string;
  readonly shortcut: string;
  readonly label: string;
  /** Stands out. */
  readonly urgent: boolean;
  /** It is greyed. A press still arrives, so that it can be told why. */
  readonly disabled?: boolean;
  /** The one that is pressed most. Outside the picture it is the largest, and nearest the thumb. */
  readonly isMain?: boolean;
}

export interface StatusLine {
  readonly buttons: readonly StatusButton[];
  /** A long message goes above the buttons, in place of pushing them out. */
  readonly keepsButtons?: boolean;
  readonly message: string | undefined;
  /** Short of room, the first are left out. */
  readonly counters: readonly string[];
  /** Where the columns end. A message that the bar cannot hold stands above this, and so clear of the waste. */
  readonly floor?: number | undefined;
}

export interface StatusLayout {
  readonly font: Font;
  readonly buttons: readonly { readonly button: StatusButton; readonly area: Rect }[];
  /** The message, wrapped, and where it goes. What the bar cannot hold rises over the table. */
  readonly lines: readonly string[];
  readonly textArea: Rect;
  readonly counters: string;
}

/** The most lines that a message takes in large text. */
export const messageRows = (screen: Rect): number => (isUpright(screen) ? 3 : 2);

export function statusArea({ screen, touchLayout, hasTouchButtons }: ScreenStyle): Rect {
  const height = touchLayout && !hasTouchButtons ? TOUCH_BUTTON_HEIGHT + 3 : fontFor(touchLayout).height + 3;
  return rect(0, screen.height - height, screen.width, height);
}

function placeButtons({ buttons, message, keepsButtons }: StatusLine, style: ScreenStyle): StatusLayout['buttons'] {
  const { touchLayout, hasTouchButtons } = style;
  const bar = statusArea(style);
  let x = touchLayout ? 2 : 0;
  const placed = (hasTouchButtons ? [] : buttons).map((button) => {
    const width =
      textWidth(touchLayout ? button.label : `${button.shortcut} ${button.label}`, fontFor(touchLayout)) + 16;
    const area = touchLayout
      ? rect(x, bar.y + 2, Math.max(LEAST_TOUCH_BUTTON_WIDTH, width), TOUCH_BUTTON_HEIGHT)
      : rect(x, bar.y + 1, width, bar.height - 1);
    x += area.width + (touchLayout ? 2 : 0);
    return { button, area };
  });
  // A message pushes the buttons out from the right, so that those which stay never move.
  return placed.filter(
    ({ area }) => touchLayout || keepsButtons || area.x + area.width + textWidth(` ${message ?? ''}`) <= bar.width,
  );
}

export function layoutStatus(status: StatusLine, style: ScreenStyle): StatusLayout {
  const font = fontFor(style.touchLayout);
  const bar = statusArea(style);
  const buttons = placeButtons(status, style);
  const last = buttons.at(-1)?.area;
  const left = (last ? last.x + last.width : 0) + GLYPH_WIDTH;
  const { message = '', floor = bar.y } = status;
  const isAbove = (last !== undefined || floor < bar.y) && left + textWidth(message, font) > bar.width;
  const x = isAbove ? GLYPH_WIDTH : left;
  const lines = message ? wrapText(message, Math.floor((bar.width - x) / font.width)) : [];
  const height = lines.length * font.height;
  const bottom = isAbove ? Math.min(floor, bar.y) : textTop(bar, font) + 2 + font.height - (style.touchLayout ? 1 : 0);
  const room = bar.width - GLYPH_WIDTH - left - (message && !isAbove ? textWidth(`${message}  `, font) : 0);
  const choices = status.counters.map((_, first) => status.counters.slice(first).join('  '));
  const counters = choices.find((text) => textWidth(text, font) <= room) ?? '';
  return { font, buttons, lines, textArea: rect(x, bottom - height, bar.width - x, height), counters };
}

function paintShortcut(surface: Surface, { shortcut, label, urgent }: StatusButton, area: Rect): void {
  if (urgent) fill(surface, area, Colour.navy);
  const x = area.x + GLYPH_WIDTH;
  drawText(surface, shortcut, x, area.y + 2, urgent ? Colour.gold : Colour.wine);
  drawText(surface, label, x + textWidth(`${shortcut} `), area.y + 2, urgent ? Colour.white : Colour.black);
}

function paintSlab(surface: Surface, top: number, bottom: number): void {
  fill(surface, rect(0, top, surface.width, bottom - top), Colour.silver);
  fill(surface, rect(0, top + 1, surface.width, 1), Colour.white);
  for (const y of [top, bottom]) fill(surface, rect(0, y, surface.width, 1), Colour.black);
}

export function paintStatus(surface: Surface, status: StatusLine, style: ScreenStyle): void {
  const { font, buttons, lines, textArea, counters } = layoutStatus(status, style);
  const bar = statusArea(style);
  const textBottom = textArea.y + textArea.height;
  const isApart = textBottom < bar.y;
  if (isApart) paintSlab(surface, textArea.y - 3, textBottom);
  paintSlab(surface, isApart ? bar.y : Math.min(bar.y, textArea.y - 3), surface.height);
  for (const { button, area } of buttons) {
    if (!style.touchLayout) paintShortcut(surface, button, area);
    else paintButton(surface, area, button.label, { font, focused: button.urgent, disabled: button.disabled });
  }
  lines.forEach((line, row) => {
    drawText(surface, line, textArea.x, textArea.y + row * font.height, Colour.navy, font);
  });
  const x = bar.width - GLYPH_WIDTH - textWidth(counters, font);
  drawText(surface, counters, x, textTop(bar, font) + 2, Colour.black, font);
}
