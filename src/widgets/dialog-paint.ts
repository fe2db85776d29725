import { Colour } from '../gfx/colours';
import { drawText, type Font, textWidth } from '../gfx/font';
import { grow, type Rect, rect } from '../gfx/geometry';
import { dither, fill, outline, type Surface } from '../gfx/surface';
import { paintButton, paintDoubleFrame, paintPanel, paintWell, textTop } from './chrome';
import { type ChoicePart, type FieldPart, isEnabled, type OpenDialog, type ScrollingPart } from './dialog';
import { choiceArrows, fieldBox, layoutDialog, type PlacedPart, rowArea, type Scroller, topRow } from './dialog-layout';
import { TEXT_INSET } from './dialog-parts';
import { paintGrid } from './grid';
import type { ScreenStyle } from './screen-style';
import { fitText, lengthOf } from './text';

function paintScrollbar(surface: Surface, { bar, total, visible }: Scroller, top: number, font: Font): void {
  if (!bar) return;
  fill(surface, bar, Colour.silver);
  dither(surface, bar, Colour.slate);
  const track = bar.height - 2 * bar.width;
  const thumb = Math.min(track, Math.max(12, Math.round((track * visible) / total)));
  const offset = Math.round(((track - thumb) * top) / (total - visible));
  if (thumb > 4) paintButton(surface, rect(bar.x, bar.y + bar.width + offset, bar.width, thumb), '');
  const arrow = (y: number, sign: string, disabled: boolean): void =>
    paintButton(surface, rect(bar.x, y, bar.width, bar.width), sign, { font, disabled });
  arrow(bar.y, '▲', top === 0);
  arrow(bar.y + bar.height - bar.width, '▼', top + visible >= total);
}

function paintRows(surface: Surface, part: ScrollingPart, placed: PlacedPart, focused: boolean, font: Font): void {
  const scroller = placed.scroller as Scroller;
  const { rows, bar, visible, total } = scroller;
  paintWell(surface, { ...rows, width: rows.width + (bar?.width ?? 0) }, Colour.navy);
  const top = topRow(part, scroller);
  for (let row = top; row < Math.min(total, top + visible); row++) {
    const area = rowArea(scroller, top, row);
    const text = placed.lines[row] ?? '';
    const isHeading = part.kind === 'page' && text.startsWith('# ');
    const isLit = part.kind === 'list' && row === part.selected;
    if (isLit) fill(surface, area, focused ? Colour.gold : Colour.silver);
    const lines = (isHeading ? text.slice(2) : text).split('\n');
    const y = area.y + ((area.height - lines.length * font.height) >> 1);
    const ink = isLit ? Colour.black : isHeading ? Colour.gold : Colour.white;
    lines.forEach((line, index) => {
      drawText(surface, line, area.x + TEXT_INSET, y + index * font.height, ink, placed.font);
    });
    // Without a rule between them, rows of several lines run together.
    if (area.height > 2 * font.height && row > top) fill(surface, { ...area, height: 1 }, Colour.slate);
  }
  paintScrollbar(surface, scroller, top, font);
  if (part.kind === 'list' && placed.preview) {
    paintWell(surface, placed.preview, Colour.felt);
    part.preview?.paint(surface, placed.preview, part.selected, font);
  }
}

function paintField(surface: Surface, part: FieldPart, box: Rect, focused: boolean, font: Font): void {
  paintWell(surface, box, Colour.white);
  const columns = Math.floor((box.width - 2 * TEXT_INSET) / font.width);
  const [start = 0, end = 0] = [part.start, part.end].map((offset) => lengthOf(part.value.slice(0, offset)));
  const first = Math.max(0, start - columns + 1);
  const y = textTop(box, font);
  const left = (column: number): number => box.x + TEXT_INSET + (column - first) * font.width;
  [...part.value.slice(0, 2 * (first + columns))].slice(first, first + columns).forEach((character, offset) => {
    const column = first + offset;
    const selected = focused && column >= start && column < end;
    if (selected) fill(surface, rect(left(column), y, font.width, font.height), Colour.navy);
    drawText(surface, character, left(column), y, selected ? Colour.white : Colour.black, font);
  });
  // The caret does not blink: nothing is drawn while nothing changes.
  if (focused && start === end) fill(surface, rect(left(start), y + font.height - 3, font.width, 2), Colour.black);
}

function paintChoice(surface: Surface, part: ChoicePart, area: Rect, focused: boolean, font: Font): void {
  fill(surface, area, focused ? Colour.gold : Colour.navy);
  outline(surface, area, Colour.black);
  const [back, on] = choiceArrows(area, font);
  paintButton(surface, back, '◄', { font });
  paintButton(surface, on, '►', { font });
  const write = (text: string, row: number, ink: number): void =>
    drawText(
      surface,
      text,
      area.x + ((area.width - textWidth(text, font)) >> 1),
      area.y + 3 + row * font.height,
      ink,
      font,
    );
  write(part.label, 0, focused ? Colour.navy : Colour.silver);
  write(part.values[part.selected] ?? '', 1, focused ? Colour.black : Colour.gold);
}

function paintPart(surface: Surface, placed: PlacedPart, focused: boolean, font: Font): void {
  const { part, area, lines, scroller } = placed;
  if (area.height === 0) return;
  if (part.kind === 'picture') part.paint(surface, area, font);
  else if (part.kind === 'grid') paintGrid(surface, part, area, focused, font);
  else if (part.kind === 'choice') paintChoice(surface, part, area, focused, font);
  else if (scroller && part.kind !== 'field') paintRows(surface, part, placed, focused, font);
  else {
    lines.forEach((line, row) => {
      const indent = part.kind === 'text' && part.centred ? (area.width - textWidth(line, font)) >> 1 : 0;
      drawText(surface, line, area.x + indent, area.y + row * font.height, Colour.black, placed.font);
    });
    if (part.kind === 'field') paintField(surface, part, fieldBox(placed, font), focused, font);
  }
}

function paintTitledFrame(surface: Surface, panel: Rect, text: string, font: Font): void {
  const inset = 5 + font.height / 2;
  paintDoubleFrame(
    surface,
    rect(panel.x + 7, panel.y + inset, panel.width - 14, panel.height - inset - 7),
    Colour.navy,
  );
  const title = fitText(text, Math.floor(panel.width / font.width) - 4).trimEnd();
  const width = textWidth(title, font) + 2 * font.width;
  const plate = rect(panel.x + ((panel.width - width) >> 1), panel.y + 5, width, font.height + 3);
  fill(surface, grow(plate, 1), Colour.navy);
  outline(surface, plate, Colour.ochre);
  drawText(surface, title, plate.x + font.width, plate.y + 2, Colour.white, font);
}

export function paintDialog(surface: Surface, { dialog, focus, grip }: OpenDialog, style: ScreenStyle): Rect {
  const { font, panel, parts, buttons } = layoutDialog(dialog, style);
  paintPanel(surface, panel);
  if (dialog.docked) paintDoubleFrame(surface, grow(panel, -3), Colour.navy);
  else paintTitledFrame(surface, panel, dialog.title, font);
  for (const placed of parts) paintPart(surface, placed, placed.part === focus, font);
  buttons.forEach(({ button, area }, index) => {
    paintButton(surface, area, button.label, {
      font,
      focused: button === focus,
      pressed: grip?.kind === 'button' && grip.button === button && grip.inside,
      disabled: !isEnabled(button),
      isDefault: focus?.kind === 'button' ? button === focus : index === 0,
    });
  });
  return panel;
}
