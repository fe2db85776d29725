import { type Game, playText, rewind, type Step, startGame, stepsMade, stepsUndone } from './game';
import { fail, type Outcome, succeed } from './outcome';
import type { Refusal, Rules } from './rules';

/** A game's moves as text. A move that the program made ends in `*`. */
export interface MoveRecord {
  readonly moves: readonly string[];
  /** The moves that redo would make, in the order of play. */
  readonly undone: readonly string[];
}

export interface IllegalMove {
  readonly code: 'illegal-move';
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  readonly refusal: Refusal;
}

export const AUTOMATIC_MARK = '*';

export const markedText = (step: Step): string => (step.automatic ? step.text + AUTOMATIC_MARK : step.text);

export const recordOf = (game: Game): MoveRecord => ({
  moves: stepsMade(game).map(markedText),
  undone: stepsUndone(game).map(markedText),
});

/** Plays a record through the rules, so that no file, link or message can bring in a position that they forbid. */
export function replay(rules: Rules, deal: string, { moves, undone }: MoveRecord): Outcome<Game, IllegalMove> {
  let game = startGame(rules, deal);
  for (const text of [...moves, ...undone]) {
    const automatic = text.endsWith(AUTOMATIC_MARK);
    const next = playText(game, automatic ? text.slice(0, -1) : text, automatic);
    if (!next.ok) return fail({ code: 'illegal-move', number: game.movesMade + 1, text, refusal: next.fault });
    game = next.value;
  }
  return succeed(rewind(game, moves.length));
}
