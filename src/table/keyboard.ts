import { columnsOf, FIRST_COLUMN, isColumn, PACK, type Pile, pilesOf, WASTE } from '../core/position';
import { isPlain, type Key } from '../input/keys';
import { lift, putBack, putDown, sendHome } from './hand';
import { pileAcross } from './hit-test';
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

function beside({ position, cursor }: Table, step: number): Place {
  const row = pilesOf(position).filter((pile) => isColumn(pile) === isColumn(cursor.pile));
  return cursorPlace(position, row.at((row.indexOf(cursor.pile) + step) % row.length) as Pile);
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
    case 'ArrowUp': {
      const above = along(cursor.index - 1);
      return isColumn(cursor.pile) && above.index === cursor.index ? pileAcross(table, cursor.pile) : above;
    }
    case 'ArrowDown':
      return isColumn(cursor.pile) ? along(cursor.index + 1) : pileAcross(table, cursor.pile);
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
