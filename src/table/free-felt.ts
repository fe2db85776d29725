import { columnsOf } from '../core/position';
import { distance, grow, overlap, type Point, type Rect, rect } from '../gfx/geometry';
import { pileArea } from './layout';
import type { Table } from './table';

const GRID = 16;
/** A tap that misses a card by less than this is still the card's. */
const CLEARANCE = 24;

/** The place on the felt, nearest to a point, where something of this size covers the least of the columns. */
export function freeFelt({ layout, position }: Table, width: number, height: number, near: Point): Rect {
  const columns = columnsOf(position).map((pile) => pileArea(layout, pile));
  const taken = columns.map((area) => grow(area, CLEARANCE));
  const costOf = (area: Rect): number =>
    taken.reduce((sum, other) => sum + overlap(area, other), 0) +
    distance({ x: area.x + width / 2, y: area.y + height / 2 }, near);
  let best = { area: rect(0, 0, width, height), cost: Number.POSITIVE_INFINITY };
  for (let y = layout.floor - height - GRID; y > (columns[0]?.y ?? 0); y -= GRID) {
    for (let x = GRID; x <= layout.felt.screen.width - width - GRID; x += GRID) {
      const area = rect(x, y, width, height);
      const cost = costOf(area);
      if (cost < best.cost) best = { area, cost };
    }
  }
  return best.area;
}
