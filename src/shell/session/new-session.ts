import { startGame } from '../../core/game';
import type { Variant } from '../../core/public-types';
import { RULES } from '../../games/variants';
import type { Session } from '../../saves/save-file';
import type { Host } from '../host';

export const newId = (host: Host): string =>
  host.now().toString(36) +
  Math.floor(host.random() * 36 ** 8)
    .toString(36)
    .padStart(8, '0');

export function newSession(host: Host, variant: Variant, deal: string): Session {
  return { id: newId(host), game: startGame(RULES[variant], deal), seconds: 0, assisted: false };
}
