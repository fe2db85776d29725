import { type Game, stepsMade } from '../core/game';
import type { Solution } from '../core/public-types';

/**
 * What is known about the positions of one game, each named by the count of moves made. A win from one position
 * proves all the earlier ones and a loss all the later ones, so two numbers say it all and no verdicts can conflict.
 */
export interface Findings {
  /** The last position known to be winnable, or -1. */
  readonly winnableThrough: number;
  /** A win from that position, in full form. */
  readonly line: readonly string[];
  /** The first position proved lost. */
  readonly lostFrom: number | undefined;
}

export const NO_FINDINGS: Findings = { winnableThrough: -1, line: [], lostFrom: undefined };

export function verdictAt({ winnableThrough, lostFrom }: Findings, movesMade: number): 'winnable' | 'lost' | 'unknown' {
  if (movesMade <= winnableThrough) return 'winnable';
  return lostFrom !== undefined && movesMade >= lostFrom ? 'lost' : 'unknown';
}

/** The findings for a player who cannot undo the first `given` moves. A win from before those is of no use. */
export function afterGiven(findings: Findings, given: number): Findings {
  const lostFrom = findings.lostFrom === undefined ? undefined : Math.max(given, findings.lostFrom);
  return { ...(findings.winnableThrough < given ? NO_FINDINGS : findings), lostFrom };
}

const textsOf = (game: Game): string[] => stepsMade(game).map((step) => step.text);

/** A win from one of the game's positions: the game's own moves for as long as they keep the win, and then the line. */
export function knownWinFrom(game: Game, { winnableThrough, line }: Findings, movesMade: number): string[] | undefined {
  if (winnableThrough < 0 || movesMade > winnableThrough) return undefined;
  return [...textsOf(game).slice(movesMade, winnableThrough), ...line];
}

/** What the findings say about the position that the game is in. */
export function knownSolution(game: Game, findings: Findings): Solution {
  const moves = knownWinFrom(game, findings, game.movesMade);
  if (moves) return { verdict: 'winnable', moves };
  return { verdict: verdictAt(findings, game.movesMade) === 'lost' ? 'lost' : 'unknown' };
}

function sharedLength(one: readonly string[], other: readonly string[]): number {
  const first = one.findIndex((text, index) => text !== other[index]);
  return first < 0 ? one.length : first;
}

/** What the findings about `game` say about `other`, which is the same deal after further moves or undos. */
export function carryOver(findings: Findings, game: Game, other: Game): Findings {
  const moves = textsOf(other);
  const win = knownWinFrom(game, findings, 0);
  const winnableThrough = win ? sharedLength(win, moves) : -1;
  const isStillLost = verdictAt(findings, sharedLength(textsOf(game), moves)) === 'lost';
  return {
    winnableThrough,
    line: win?.slice(winnableThrough) ?? [],
    lostFrom: isStillLost ? findings.lostFrom : undefined,
  };
}
