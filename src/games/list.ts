import type { GameDescriptor } from './descriptor';
import { FORTY_THIEVES } from './forty-thieves';
import { KOSYNKA_9, KOSYNKA_10 } from './kosynka';

/** In the order of the menu. */
export const GAME_LIST: readonly GameDescriptor[] = [KOSYNKA_9, KOSYNKA_10, FORTY_THIEVES];
