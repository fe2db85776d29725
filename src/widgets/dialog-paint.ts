import { Colour } from '../gfx/colours';
import { drawText, GLYPH_HEIGHT, GLYPH_WIDTH, textWidth } from '../gfx/font';
import { grow, type Rect, rect } from '../gfx/geometry';
import { dither, fill, outline, type Surface } from '../gfx/surface';
import { paintButton, paintDoubleFrame, paintPanel, paintWell, textTop } from './chrome';
import { type FieldPart, isEnabled, type ListPart, type OpenDialog, type PagePart } from './dialog';
import { fieldBox, layoutDialog, type PlacedPart, rowArea, type Scroller, TEXT_INSET, topRow } from './dialog-layout';
import { fitText, lengthOf } from './text';

function paintScrollbar(surface: Surface, { bar, total, visible }: Scroller, top: number): void {
  if (!bar) return;
  fill(surface, bar, Colour.silver);
  dither(surface, bar, Colour.slate);
  const track = bar.height - 2 * bar.width;
  const thumb = Math.min(track, Math.max(12, Math.round((track * visible) / total)));
  const offset = Math.round(((track - thumb) * top) / (total - visible));
  paintButton(surface, rect(bar.x, bar.y + bar.width + offset, bar.width, thumb), '');
  paintButton(surface, rect(bar.x, bar.y, bar.width, bar.width), '▲');
  paintButton(surface, rect(bar.x, bar.y + bar.height - bar.width, bar.width, bar.width), '▼');
}

function paintRows(surface: Surface, part: ListPart | PagePart, placed: PlacedPart, focused: boolean): void {
  const scroller = placed.scroller as Scroller;
  const { rows, bar, visible, total } = scroller;
  paintWell(surface, { ...rows, width: rows.width + (bar?.width ?? 0) }, Colour.navy);
  const top = topRow(part, scroller);
  for (let row = top; row < Math.min(total, top + visible); row++) {
    const area = rowArea(scroller, top, row);
    const write = (line: string, ink: number): void => drawText(surface, line, area.x + TEXT_INSET, textTop(area), ink);
    if (part.kind === 'page') {
      const line = placed.lines[row] ?? '';
      if (line.startsWith('# ')) write(line.slice(2), Colour.gold);
      else write(line, Colour.white);
    } else {
      const isLit = row === part.selected;
      if (isLit) fill(surface, area, focused ? Colour.gold : Colour.silver);
      const columns = Math.floor((area.width - 2 * TEXT_INSET) / GLYPH_WIDTH);
      write(fitText(part.rows[row]?.text.trimEnd() ?? '', columns), isLit ? Colour.black : Colour.white);
    }
  }
  paintScrollbar(surface, scroller, top);
  if (part.kind === 'list' && part.preview) {
    const { width, height, paint } = part.preview;
    const area = rect(placed.area.x + placed.area.width - width, placed.area.y, width, height);
    paintWell(surface, area, Colour.felt);
    paint(surface, area, part.selected);
  }
}

function paintField(surface: Surface, part: FieldPart, area: Rect, focused: boolean): void {
  drawText(surface, part.label, area.x, area.y, Colour.black);
  const box = fieldBox(area);
  paintWell(surface, box, Colour.white);
  const columns = Math.floor((box.width - 2 * TEXT_INSET) / GLYPH_WIDTH);
  const [start = 0, end = 0] = [part.start, part.end].map((offset) => lengthOf(part.value.slice(0, offset)));
  const first = Math.max(0, start - columns + 1);
  const y = textTop(box);
  const left = (column: number): number => box.x + TEXT_INSET + (column - first) * GLYPH_WIDTH;
  [...part.value.slice(0, 2 * (first + columns))].slice(first, first + columns).forEach((character, offset) => {
    const column = first + offset;
    const selected = focused && column >= start && column < end;
    if (selected) fill(surface, rect(left(column), y, GLYPH_WIDTH, GLYPH_HEIGHT), Colour.navy);
    drawText(surface, character, left(column), y, selected ? Colour.white : Colour.black);
  });
  // The caret does not blink: nothing is drawn while nothing changes.
  if (focused && start === end) fill(surface, rect(left(start), y + GLYPH_HEIGHT - 3, GLYPH_WIDTH, 2), Colour.black);
}

function paintPart(surface: Surface, placed: PlacedPart, focused: boolean): void {
  const { part, area, lines } = placed;
  if (part.kind === 'picture') part.paint(surface, area);
  else if (part.kind === 'field') paintField(surface, part, area, focused);
  else if (part.kind !== 'text') paintRows(surface, part, placed, focused);
  else {
    lines.forEach((line, row) => {
      const indent = part.centred ? (area.width - textWidth(line)) >> 1 : 0;
      drawText(surface, line, area.x + indent, area.y + row * GLYPH_HEIGHT, Colour.black);
    });
  }
}

function paintDialog(surface: Surface, { dialog, focus, grip }: OpenDialog, touchLayout: boolean): Rect {
  const { panel, parts, buttons } = layoutDialog(dialog, touchLayout);
  paintPanel(surface, panel);
  paintDoubleFrame(surface, rect(panel.x + 7, panel.y + 13, panel.width - 14, panel.height - 20), Colour.navy);
  const width = textWidth(dialog.title) + 2 * GLYPH_WIDTH;
  const plate = rect(panel.x + ((panel.width - width) >> 1), panel.y + 5, width, 19);
  fill(surface, grow(plate, 1), Colour.navy);
  outline(surface, plate, Colour.ochre);
  drawText(surface, dialog.title, plate.x + GLYPH_WIDTH, plate.y + 2, Colour.white);
  for (const placed of parts) paintPart(surface, placed, placed.part === focus);
  buttons.forEach(({ button, area }, index) => {
    paintButton(surface, area, button.label, {
      focused: button === focus,
      pressed: grip?.kind === 'button' && grip.button === button && grip.inside,
      disabled: !isEnabled(button),
      isDefault: focus?.kind === 'button' ? button === focus : index === 0,
    });
  });
  return panel;
}

/** Those beneath the last are dimmed, as they take no input. */
export function paintDialogs(surface: Surface, dialogs: readonly OpenDialog[], touchLayout: boolean): void {
  for (const open of dialogs) {
    const panel = paintDialog(surface, open, touchLayout);
    if (open !== dialogs.at(-1)) dither(surface, panel, Colour.slate);
  }
}
