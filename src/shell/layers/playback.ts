import type { Game } from '../../core/game';

export const MOVE_MS = 520;
const DRAW_MS = 300;

/** How long a move that plays by itself stays in view before the next. */
export const pauseAfter = (game: Game): number => (game.past?.step.move.kind === 'draw' ? DRAW_MS : MOVE_MS);
