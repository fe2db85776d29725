import type { Input } from '../../input/input';
import { localStore } from '../storage/local-storage';

// What the game and title.js must agree on. That script is to stay small, so this imports little.

/** The game's own page holds the title as this picture, until the game replaces it. */
export const PLAIN_TITLE = 'kosynka-game > picture > img';

/** title.js leaves here what the visitor pressed before the game had arrived. */
export interface EarlyInput {
  earlyInput?: Input[];
}

/** The page is in no frame, its address holds no link to a game, and nothing is stored under that name. */
export const isFirstVisit = (storage: string): boolean =>
  window === window.top && !location.hash.startsWith('#kosynka=') && localStore(storage).keys().length === 0;
