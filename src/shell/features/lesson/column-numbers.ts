import { columnsOf, FIRST_COLUMN } from '../../../core/position';
import { Colour } from '../../../gfx/colours';
import type { Font } from '../../../gfx/font';
import { grow, type Rect, rect } from '../../../gfx/geometry';
import { fill, type Surface } from '../../../gfx/surface';
import { carryStep, pileArea } from '../../../table/layout';
import type { Table } from '../../../table/table';
import { drawLabel, labelWidth } from '../../../widgets/text';

const GAP = 7;

export interface ColumnNumber {
  /** The digit that is the column's key is marked as a hot letter. */
  readonly label: string;
  readonly area: Rect;
  /** The move that is shown starts or ends here. */
  readonly isNamed: boolean;
}

/** Each stands under its column, and under a ghost that rests on it. */
export function columnNumbers({ layout, position, ghosts: [ghost] }: Table, font: Font): ColumnNumber[] {
  const move = ghost?.move.kind === 'transfer' ? ghost.move : undefined;
  const ghostBottom = ghost && move ? ghost.to.y + (move.count - 1) * carryStep(layout) + layout.card.height : 0;
  return columnsOf(position).map((pile) => {
    const label = String(pile - FIRST_COLUMN + 1).replace(/\d$/, '&$&');
    const column = pileArea(layout, pile);
    const bottom = Math.max(column.y + column.height, pile === move?.to ? ghostBottom : 0);
    const width = labelWidth(label, font) + font.width;
    const y = Math.min(bottom + GAP, layout.floor - font.height - 2);
    const area = rect(column.x + ((column.width - width) >> 1), y, width, font.height);
    return { label, area, isNamed: pile === move?.from || pile === move?.to };
  });
}

export function paintColumnNumbers(surface: Surface, table: Table, font: Font): void {
  for (const { label, area, isNamed } of columnNumbers(table, font)) {
    fill(surface, grow(area, 1), Colour.black);
    fill(surface, area, isNamed ? Colour.gold : Colour.navy);
    const inks = isNamed ? ([Colour.black, Colour.black] as const) : ([Colour.silver, Colour.white] as const);
    drawLabel(surface, label, area.x + font.width / 2, area.y, inks, font);
  }
}
