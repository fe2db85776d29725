import { transfer } from '../core/moves';
import { FOUNDATIONS, isColumn, isFoundation, type Pile, pilesOf } from '../core/position';
import { refuse } from '../core/referee';
import { distance, intersect, type Point, type Rect } from '../gfx/geometry';
import { placesFor } from './best-place';
import { cardArea, laneArea, topArea } from './layout';
import type { Click, Run, Table } from './table';

/** A flick is judged by this much of the end of a drag. */
export const FLICK_MS = 110;
/** In pixels a millisecond. */
const FLICK_SPEED = 0.45;
const LEAST_FLICK = 16;
/** A flick may miss its line by 40 degrees. */
const FLICK_COSINE = Math.cos((40 * Math.PI) / 180);

const sizeOf = ({ width, height }: Rect): number => width * height;

export interface Drop {
  readonly run: Run;
  readonly to: Pile;
  readonly legal: boolean;
}

/** A finger that took one card too many or too few is put right by where it goes. */
function correctedRun({ rules, position }: Table, run: Run, to: Pile): Run | undefined {
  const refusalOf = (count: number): string | undefined => refuse(rules, position, transfer(run.from, to, count))?.code;
  if (!isColumn(run.from) || refusalOf(run.count) === 'run-too-long') return undefined;
  const count = [run.count - 1, run.count + 1].find((other) => other > 0 && refusalOf(other) === undefined);
  return count === undefined ? undefined : { from: run.from, count };
}

/** The legal pile whose lane the dragged card overlaps most; failing that, the pile that will refuse it. */
export function dropAt(table: Table, run: Run, at: Point, touch: boolean): Drop | undefined {
  const { rules, position, layout } = table;
  const overlap = (pile: Pile): number => sizeOf(intersect(cardArea(layout, at), laneArea(layout, pile)));
  const touched = pilesOf(position)
    .filter((pile) => overlap(pile) > 0)
    .sort((a, b) => overlap(b) - overlap(a));
  const [most] = touched;
  // Mostly back on its own pile, it is being put back, though it may graze a neighbour that would take it.
  if (most === undefined || (most === run.from && overlap(most) > 0.7 * sizeOf(cardArea(layout, at)))) return undefined;
  const takes = (pile: Pile): boolean => !refuse(rules, position, transfer(run.from, pile, run.count));
  const legal = touched.find(takes) ?? (isFoundation(most) && run.count === 1 ? FOUNDATIONS.find(takes) : undefined);
  if (legal !== undefined) return { run, to: legal, legal: true };
  if (most === run.from) return undefined;
  const corrected = touch ? correctedRun(table, run, most) : undefined;
  return { run: corrected ?? run, to: most, legal: corrected !== undefined };
}

/** The only place for a run that lies in the direction in which it was thrown. `trail` is the end of the drag. */
export function flickTarget(table: Table, run: Run, at: Point, trail: readonly Click[]): Pile | undefined {
  const [first] = trail;
  const last = trail.at(-1);
  if (!first || !last || last.time === first.time) return undefined;
  const length = distance(first.point, last.point);
  if (length < LEAST_FLICK || length / (last.time - first.time) < FLICK_SPEED) return undefined;
  const [across, down] = [last.point.x - first.point.x, last.point.y - first.point.y];
  const start = { x: at.x - across, y: at.y - down };
  const ahead = placesFor(table.rules, table.position, run).filter((pile) => {
    // As with a drop, any foundation stands for the one that takes the card.
    const aims = (isFoundation(pile) ? FOUNDATIONS : [pile]).map((each) => topArea(table.layout, each));
    return aims.some(
      (aim) => (aim.x - start.x) * across + (aim.y - start.y) * down >= FLICK_COSINE * length * distance(start, aim),
    );
  });
  return ahead.length === 1 ? ahead[0] : undefined;
}
