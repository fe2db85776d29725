import type { Save } from '../save-file';
import type { ImportChange } from './game-changes';
import { lineOf } from './game-record';
import { MoveLogger } from './move-log';

/** Items with the same id, in the order in which the ids first come. */
export function groupById<Item extends { readonly id: string }>(items: readonly Item[]): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(item.id, [...(groups.get(item.id) ?? []), item]);
  return [...groups];
}

/** `saves` are all the copies that their source has of one game. */
export function importChange(id: string, saves: readonly Save[], isLocal: boolean): ImportChange {
  const chunks = {};
  const lines = saves.map((save) => {
    const logger = new MoveLogger(save.game);
    const line = lineOf(save, logger.log, '', save.saved ?? 0);
    Object.assign(
      chunks,
      logger.chunksAfter(() => false),
    );
    return line;
  });
  return { kind: 'import', id, lines, chunks, isLocal };
}
