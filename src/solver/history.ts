import { type Game, stepBack, stepForward } from '../core/game';
import type { Job } from './job';

const MOVES_PER_STEP = 500;

/** The game where so many of its moves had been made, with the later ones to redo. */
export function* seek(game: Game, movesMade: number): Job<Game> {
  let at = game;
  while (at.movesMade !== movesMade) {
    at = at.movesMade > movesMade ? stepBack(at) : stepForward(at);
    if (at.movesMade % MOVES_PER_STEP === 0) yield;
  }
  return at;
}
