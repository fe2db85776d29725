import { applyMove, type Move } from '../core/moves';
import { cardsIn, isColumn, PACK, WASTE } from '../core/position';
import { refuse } from '../core/referee';
import { clamp, distance, type Point } from '../gfx/geometry';
import { carryStep, layoutTable, pointOf, topArea, topPlace } from './layout';
import { type Ghost, placeOfRun, type ShownGhost, type Table } from './table';

/** The ghost waits on its card for a moment, so that the eye finds it before it leaves. */
const PAUSE_MS = 160;

const travelTime = (from: Point, to: Point): number => clamp(300 + distance(from, to), 420, 760);

function endsOf({ rules, position, layout }: Table, move: Move): Pick<ShownGhost, 'from' | 'to'> {
  const after = applyMove(position, move);
  const [from, to] =
    move.kind === 'transfer' ? [move.from, move.to] : move.kind === 'draw' ? [PACK, WASTE] : [WASTE, PACK];
  const source = move.kind === 'transfer' ? placeOfRun(position, move) : topPlace(layout, from);
  const target = { pile: to, index: cardsIn(position, to).length };
  const { x, y } = pointOf(layoutTable(rules, after, layout.felt), target);
  // The column has not closed up for the card yet, and the index of its last card must stay in view.
  const least = isColumn(to) && target.index > 0 ? topArea(layout, to).y + carryStep(layout) + 3 : y;
  return { from: pointOf(layout, source), to: { x, y: Math.max(y, least) } };
}

/**
 * Shows moves without making them, in place of any that were shown. Each travels once, after the one before it and after
 * the cards in flight, and then rests until the position changes. Illegal moves are left out.
 */
export function showGhosts(table: Table, ghosts: readonly Ghost[]): void {
  let time = table.time + (table.flights.size > 0 ? PAUSE_MS : 0);
  table.ghosts = ghosts
    .filter(({ move }) => !refuse(table.rules, table.position, move))
    .map((ghost) => {
      const { from, to } = endsOf(table, ghost.move);
      const start = time + PAUSE_MS;
      time = start + travelTime(from, to);
      return { ...ghost, from, to, travel: table.animated ? { start, end: time } : undefined };
    });
}

/** Moves the ghosts to where a new layout has their cards. */
export function relayGhosts(table: Table): void {
  table.ghosts = table.ghosts.map((ghost) => ({ ...ghost, ...endsOf(table, ghost.move) }));
}

/** From 0 on its card to 1 at its place. */
export function ghostProgress({ travel }: ShownGhost, time: number): number {
  if (!travel) return 1;
  const share = clamp((time - travel.start) / (travel.end - travel.start), 0, 1);
  return share * share * (3 - 2 * share);
}
