import { Colour } from '../gfx/colours';
import { drawText, type Font, textWidth } from '../gfx/font';
import { contains, grow, type Point, type Rect, rect } from '../gfx/geometry';
import { fill, outline, type Surface } from '../gfx/surface';
import type { AccessibleNode } from '../input/accessible';
import { paintWell, textTop } from './chrome';
import { type GridCell, type GridPart, partId, rowId } from './dialog';

function cellArea({ headings, rows }: GridPart, area: Rect, index: number, font: Font): Rect {
  const width = Math.floor(area.width / headings.length);
  const height = (area.height - font.height) / rows;
  const left = area.x + ((area.width - width * headings.length) >> 1);
  const [column, row] = [index % headings.length, Math.floor(index / headings.length)];
  return rect(left + column * width, area.y + font.height + row * height, width, height);
}

const isOpen = (cell: GridCell | undefined): cell is GridCell => cell !== undefined && !cell.disabled;

/** Returns whether the cell can be selected. */
export function selectCell(part: GridPart, index: number): boolean {
  if (!isOpen(part.cells[index])) return false;
  part.selected = index;
  return true;
}

/** Returns -1 outside the cells. */
export const cellAt = (part: GridPart, area: Rect, point: Point, font: Font): number =>
  part.cells.findIndex((_, index) => contains(cellArea(part, area, index, font), point));

/** Returns whether the key moved the selection. At an edge it does not, so an arrow can leave the grid. */
export function pressGridKey(part: GridPart, name: string): boolean {
  const { selected, cells, headings } = part;
  const targets = {
    ArrowLeft: selected - 1,
    ArrowRight: selected + 1,
    ArrowUp: selected - headings.length,
    ArrowDown: selected + headings.length,
    Home: cells.findIndex(isOpen),
    End: cells.findLastIndex(isOpen),
  };
  return selectCell(part, new Map(Object.entries(targets)).get(name) ?? -1);
}

export function paintGrid(surface: Surface, part: GridPart, area: Rect, focused: boolean, font: Font): void {
  const write = (text: string, box: Rect, ink: number): void =>
    drawText(surface, text, box.x + ((box.width - textWidth(text, font)) >> 1), textTop(box, font), ink, font);
  part.headings.forEach((heading, column) => {
    write(heading, { ...cellArea(part, area, column, font), y: area.y - 2, height: font.height }, Colour.black);
  });
  paintWell(surface, rect(area.x, area.y + font.height, area.width, area.height - font.height), Colour.navy);
  part.cells.forEach((cell, index) => {
    if (!cell) return;
    const box = grow(cellArea(part, area, index, font), -1);
    const isLit = index === part.selected;
    if (cell.shaded) fill(surface, box, Colour.felt);
    if (isLit) fill(surface, box, focused ? Colour.gold : Colour.silver);
    const ink = isLit ? Colour.black : cell.disabled ? Colour.slate : Colour.white;
    if (cell.framed) outline(surface, grow(box, -1), ink);
    write(cell.text, box, ink);
  });
}

export function describeGrid(part: GridPart, area: Rect, index: number, font: Font): AccessibleNode {
  const children = part.cells.flatMap((cell, at): AccessibleNode[] => {
    if (!isOpen(cell)) return [];
    const aria = { selected: at === part.selected };
    return [{ id: rowId(index, at), role: 'option', label: cell.spoken, area: cellArea(part, area, at, font), aria }];
  });
  return { id: partId(index), role: 'listbox', label: part.label, area, children };
}
