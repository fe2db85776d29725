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

export function statusArea(roomy: boolean): Rect {
  const height = roomy ? 36 : 19;
  return rect(0, SCREEN.height - height, SCREEN.width, height);
}

/** `roomy` is for fingers: real buttons that never give way, and two lines of text. */
export function layoutStatus({ buttons, message, counters }: StatusLine, roomy: boolean): StatusLayout {
  const bar = statusArea(roomy);
  let x = roomy ? 2 : 0;
  const widthOf = ({ shortcut, label }: StatusButton): number =>
    textWidth(roomy ? label : `${shortcut} ${label}`) + 2 * GLYPH_WIDTH;
  // A message pushes the buttons out from the right, so that those which stay never move.
  let room = bar.width - textWidth(` ${message ?? ''}`);
  const shown = buttons.filter((button) => {
    room -= widthOf(button);
    return roomy || room >= 0;
  });
  const placed = shown.map((button) => {
    const width = widthOf(button);
    const area = roomy ? rect(x, bar.y + 2, Math.max(72, width), bar.height - 3) : rect(x, bar.y + 1, width, 18);
    x += area.width + (roomy ? 2 : 0);
    return { button, area };
  });
  const textLeft = x + GLYPH_WIDTH;
  const columns = Math.floor((SCREEN.width - textLeft) / GLYPH_WIDTH);
  const lines = message === undefined ? [] : wrapText(message, columns);
  const fitsBeside = textWidth(`${message ?? ''}  ${counters} `) <= SCREEN.width - textLeft;
  return { buttons: placed, textLeft, lines, showsCounters: roomy ? lines.length < 2 : fitsBeside };
}

export function paintStatus(surface: Surface, status: StatusLine, roomy: boolean): void {
  const { buttons, textLeft, lines, showsCounters } = layoutStatus(status, roomy);
  const bar = statusArea(roomy);
  const rise = Math.max(0, lines.length - (roomy ? 2 : 1)) * GLYPH_HEIGHT;
  const top = bar.y - rise;
  fill(surface, rect(0, top, bar.width, bar.height + rise), Colour.silver);
  fill(surface, rect(0, top, bar.width, 1), Colour.black);
  fill(surface, rect(0, top + 1, bar.width, 1), Colour.white);
  for (const { button, area } of buttons) {
    if (roomy) {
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
  const y = roomy && lines.length === 0 ? textTop(bar) + 1 : SCREEN.height - GLYPH_HEIGHT - (roomy ? 1 : 0);
  drawText(surface, status.counters, SCREEN.width - GLYPH_WIDTH - textWidth(status.counters), y, Colour.black);
}
