import { Colour } from '../gfx/colours';
import { drawText, GLYPH_HEIGHT, GLYPH_WIDTH, textWidth } from '../gfx/font';
import { type Rect, rect, SCREEN } from '../gfx/geometry';
import { fill, type Surface } from '../gfx/surface';
import { paintButton, textTop } from './chrome';
import { wrapText } from './text';

export interface StatusButton {
  readonly id: string;
  readonly shortcut: string;
  readonly label: string;
  /** Stands out. */
  readonly urgent: boolean;
}

export interface StatusLine {
  readonly buttons: readonly StatusButton[];
  readonly message: string | undefined;
  readonly counters: string;
}

export interface StatusLayout {
  readonly buttons: readonly { readonly button: StatusButton; readonly area: Rect }[];
  readonly textLeft: number;
  /** The message, wrapped. More lines than the bar holds rise over the table. */
  readonly lines: readonly string[];
  readonly showsCounters: boolean;
}

export function statusArea(touchLayout: boolean): Rect {
  const height = touchLayout ? 36 : 19;
  return rect(0, SCREEN.height - height, SCREEN.width, height);
}

/** `touchLayout` is for fingers: real buttons that never give way, and two lines of text. */
export function layoutStatus({ buttons, message, counters }: StatusLine, touchLayout: boolean): StatusLayout {
  const bar = statusArea(touchLayout);
  let x = touchLayout ? 2 : 0;
  const widthOf = ({ shortcut, label }: StatusButton): number =>
    textWidth(touchLayout ? label : `${shortcut} ${label}`) + 2 * GLYPH_WIDTH;
  // A message pushes the buttons out from the right, so that those which stay never move.
  let room = bar.width - textWidth(` ${message ?? ''}`);
  const shown = buttons.filter((button) => {
    room -= widthOf(button);
    return touchLayout || room >= 0;
  });
  const placed = shown.map((button) => {
    const width = widthOf(button);
    const area = touchLayout ? rect(x, bar.y + 2, Math.max(72, width), bar.height - 3) : rect(x, bar.y + 1, width, 18);
    x += area.width + (touchLayout ? 2 : 0);
    return { button, area };
  });
  const textLeft = x + GLYPH_WIDTH;
  const columns = Math.floor((SCREEN.width - textLeft) / GLYPH_WIDTH);
  const lines = message === undefined ? [] : wrapText(message, columns);
  const fitsBeside = textWidth(`${message ?? ''}  ${counters} `) <= SCREEN.width - textLeft;
  return { buttons: placed, textLeft, lines, showsCounters: touchLayout ? lines.length < 2 : fitsBeside };
}

export function paintStatus(surface: Surface, status: StatusLine, touchLayout: boolean): void {
  const { buttons, textLeft, lines, showsCounters } = layoutStatus(status, touchLayout);
  const bar = statusArea(touchLayout);
  const rise = Math.max(0, lines.length - (touchLayout ? 2 : 1)) * GLYPH_HEIGHT;
  const top = bar.y - rise;
  fill(surface, rect(0, top, bar.width, bar.height + rise), Colour.silver);
  fill(surface, rect(0, top, bar.width, 1), Colour.black);
  fill(surface, rect(0, top + 1, bar.width, 1), Colour.white);
  for (const { button, area } of buttons) {
    if (touchLayout) {
      paintButton(surface, area, button.label, { focused: button.urgent });
      continue;
    }
    if (button.urgent) fill(surface, area, Colour.navy);
    const x = area.x + GLYPH_WIDTH;
    drawText(surface, button.shortcut, x, bar.y + 3, button.urgent ? Colour.gold : Colour.wine);
    const labelLeft = x + textWidth(`${button.shortcut} `);
    drawText(surface, button.label, labelLeft, bar.y + 3, button.urgent ? Colour.white : Colour.black);
  }
  lines.forEach((line, row) => {
    drawText(surface, line, textLeft, top + 3 + row * GLYPH_HEIGHT, Colour.navy);
  });
  if (!showsCounters) return;
  const y = touchLayout && lines.length === 0 ? textTop(bar) + 1 : SCREEN.height - GLYPH_HEIGHT - (touchLayout ? 1 : 0);
  drawText(surface, status.counters, SCREEN.width - GLYPH_WIDTH - textWidth(status.counters), y, Colour.black);
}
