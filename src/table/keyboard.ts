import { columnsOf, FIRST_COLUMN, isColumn, PACK, type Pile, pilesOf, WASTE } from '../core/position';
import type { Point } from '../gfx/geometry';
import { isPlain, type Key } from '../input/keys';
import { lift, putBack, putDown, sendHome } from './hand';
import type { Place } from './layout';
import { releaseHand } from './motion';
import { cursorPlace, packEvent, runAt, runInHand, type Table, type TableEvent } from './table';
import { tapRun } from './tap';

/** Shows the keyboard cursor in place of the pointer. A card in hand stays in hand. */
export function takeKeyboard(table: Table): void {
  const run = runInHand(table);
  table.keyboard = true;
  if (run) table.hand = { kind: 'held', run };
}

/** The piles whose frames are at this height, from the left. */
function rowAt({ position, layout: { frames } }: Table, y: number | undefined): Pile[] {
  const row = pilesOf(position).filter((pile) => frames[pile]?.y === y);
  return row.sort((a, b) => (frames[a]?.x ?? 0) - (frames[b]?.x ?? 0));
}

function beside(table: Table, step: number): Place {
  const { position, layout, cursor } = table;
  const row = rowAt(table, layout.frames[cursor.pile]?.y);
  return cursorPlace(position, row.at((row.indexOf(cursor.pile) + step) % row.length) as Pile);
}

/** The nearest pile of the row above or below. With no such row, the cursor stays. */
function across(table: Table, step: number): Place {
  const { position, layout, cursor } = table;
  const from = layout.frames[cursor.pile] as Point;
  const rows = [...new Set(layout.frames.map(({ y }) => y))].sort((a, b) => a - b);
  const offset = (pile: Pile): number => Math.abs((layout.frames[pile]?.x ?? 0) - from.x);
  const [nearest] = rowAt(table, rows[rows.indexOf(from.y) + step]).sort((a, b) => offset(a) - offset(b));
  return nearest === undefined ? cursor : cursorPlace(position, nearest, step > 0 ? 0 : undefined);
}

function placeForKey(table: Table, key: Key): Place | undefined {
  const { position, cursor } = table;
  const isCarrying = runInHand(table) !== undefined;
  const along = (index: number): Place => (isCarrying ? cursor : cursorPlace(position, cursor.pile, index));
  switch (key.name) {
    case 'ArrowLeft':
      return beside(table, -1);
    case 'ArrowRight':
      return beside(table, 1);
    case 'ArrowUp':
    case 'ArrowDown': {
      const step = key.name === 'ArrowUp' ? -1 : 1;
      const next = along(cursor.index + step);
      return isColumn(cursor.pile) && next.index !== cursor.index ? next : across(table, step);
    }
    case 'Home':
      return along(0);
    case 'End':
      return along(Number.POSITIVE_INFINITY);
  }
  if (key.latin === 'w') return cursorPlace(position, WASTE);
  if (!/^\d$/.test(key.latin)) return undefined;
  const column = FIRST_COLUMN + ((Number(key.latin) + 9) % 10);
  return columnsOf(position).includes(column) ? cursorPlace(position, column) : cursor;
}

/** Enter, or a screen reader's press, at the cursor. */
export function pressAtCursor(table: Table): TableEvent | undefined {
  const { cursor, position } = table;
  const run = runInHand(table);
  if (cursor.pile === PACK) {
    releaseHand(table);
    return packEvent(table);
  }
  if (!run) return lift(table, { kind: 'held', run: runAt(position, cursor) });
  return cursor.pile === run.from ? putBack(table) : putDown(table, run, cursor.pile);
}

/** What a tap would do at the cursor. */
export function playAtCursor(table: Table): TableEvent | undefined {
  const run = runInHand(table) ?? runAt(table.position, table.cursor);
  return run.from === PACK ? pressAtCursor(table) : tapRun(table, run);
}

/** `passed`: the key means nothing at the table. */
export function handleTableKey(table: Table, key: Key): TableEvent | undefined | 'passed' {
  if (!isPlain(key)) return 'passed';
  const place = placeForKey(table, key);
  if (place) {
    table.cursor = place;
    return { kind: 'cursor' };
  }
  if (key.name === 'Escape' || key.name === 'Backspace') return putBack(table) ?? 'passed';
  if (key.latin === 'p') return key.repeat ? undefined : playAtCursor(table);
  if (key.name === ' ') return sendHome(runInHand(table) ?? runAt(table.position, table.cursor));
  const isDraw = key.latin === 'd' || (key.name === 'Enter' && table.cursor.pile === PACK);
  if (!isDraw) return key.name === 'Enter' ? (key.repeat ? undefined : pressAtCursor(table)) : 'passed';
  releaseHand(table);
  const event = packEvent(table);
  // A key held down runs through the pack, but does not spend the turn of the pack too.
  return key.repeat && event.kind === 'play' && event.intent.kind === 'turn' ? undefined : event;
}
