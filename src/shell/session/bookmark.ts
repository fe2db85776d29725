import type { Bookmark } from '../../saves/find-game';
import { idOfReleasedGame } from '../../saves/migration';
import type { GameStorage } from '../../saves/store/game-storage';
import type { Host } from '../host';

export const writeBookmark = (host: Host, { id, tag }: Bookmark): void => host.bookmark.set(`${id} ${tag}`);

export const isBookmarkOf = (bookmark: string, id: string): boolean => bookmark.startsWith(`${id} `);

/** The tab's own game. Version 1 left one word there: the key of its record. */
export function readBookmark(host: Host, storage: GameStorage): Bookmark | undefined {
  const [id, tag] = host.bookmark.get()?.split(' ') ?? [];
  if (!id) return undefined;
  return tag === undefined ? { id: idOfReleasedGame(storage.local, id) } : { id, tag };
}
