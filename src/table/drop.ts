import { type Pile, pilesOf } from '../core/position';
import type { Point } from '../gfx/geometry';
import { targetsUnder } from '../input/gestures';
import { destinationFor } from './hand';
import { cardArea, laneArea } from './layout';
import type { Run, Table } from './table';

export interface Drop {
  readonly to: Pile;
  readonly legal: boolean;
}

/** The pile that the dragged card is over. Between two, it is the one that takes the card. */
export function dropAt(table: Table, run: Run, at: Point): Drop | undefined {
  const lanes = pilesOf(table.position).map((pile) => ({ pile, area: laneArea(table.layout, pile) }));
  const piles = targetsUnder(lanes, cardArea(table.layout, at)).map(({ pile }) => pile);
  const [most] = piles;
  if (most === undefined || most === run.from) return undefined;
  const [legal] = piles.flatMap((pile) => destinationFor(table, run, pile) ?? []);
  return { to: legal ?? most, legal: legal !== undefined };
}
