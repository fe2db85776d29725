import { parseDeal } from './core/deal';
import { legalMovesOf, playText, type Game as Record, redoMove, rewind, startGame, undoMove } from './core/game';
import { formatMove } from './core/moves';
import type { Result, Solution, Variant, View } from './core/public-types';
import { viewOf } from './core/view';
import { isVariant, RULES, VARIANTS } from './games/variants';
import { readSaveFile, writeSaveFile } from './saves/save-file';
import { solveJob } from './solver/index';
import { excerpt } from './words/common';
import { faults } from './words/en/faults';

export type { Result, Solution, Variant, View } from './core/public-types';

declare const opaque: unique symbol;

/** A deal, its moves and a place in them. It is never changed in place; read it with `view`. */
export interface Game {
  readonly [opaque]: true;
}

const seal = (record: Record): Game => record as unknown as Game;
const open = (game: Game): Record => game as unknown as Record;

/** Throws a `RangeError` that names a bad argument. */
export function newGame(variant: Variant, deal: string): Game {
  if (!isVariant(variant)) throw new RangeError(faults.badVariant(variant, VARIANTS));
  const number = parseDeal(deal);
  if (number === undefined) throw new RangeError(faults.badDeal(deal));
  return seal(startGame(RULES[variant], number));
}

/** Makes that one move, and no automatic ones. */
export function play(game: Game, move: string): Result<Game> {
  const next = playText(open(game), typeof move === 'string' ? move : `<${excerpt(move)}>`);
  if (next.ok) return { ok: true, value: seal(next.value) };
  return { ok: false, code: next.fault.code, message: faults.refusal(next.fault, faults.cardName) };
}

/** Takes back the player's last move, with the automatic ones after it. At the start: unchanged. */
export const undo = (game: Game): Game => seal(undoMove(open(game)));

/** At the end: unchanged. */
export const redo = (game: Game): Game => seal(redoMove(open(game)));

/** Back to the deal. Redo still has the moves. */
export const repeat = (game: Game): Game => seal(rewind(open(game), 0));

/** All of them, useless ones too, in full form. */
export const legalMoves = (game: Game): string[] => legalMovesOf(open(game)).map(formatMove);

export const view = (game: Game): View => viewOf(open(game));

export const writeSave = (game: Game): string => writeSaveFile({ game: open(game) });

/** Replays the file through the rules. It never throws. */
export function readSave(file: string | Uint8Array): Result<Game> {
  const save = readSaveFile(file);
  if (save.ok) return { ok: true, value: seal(save.value.game) };
  return { ok: false, code: save.fault.code, message: faults.fileFault(save.fault, faults.cardName) };
}

/** Sees every card. It takes one second unless told otherwise; with `nodes` alone its answer repeats. */
export function solve(game: Game, budget: { ms?: number; nodes?: number } = {}): Solution {
  const { nodes = Number.POSITIVE_INFINITY, ms = budget.nodes === undefined ? 1000 : Number.POSITIVE_INFINITY } =
    budget;
  for (const [name, value] of Object.entries({ ms, nodes })) {
    if (typeof value !== 'number' || !(value >= 0)) {
      throw new RangeError(`The budget's ${name} must be a number from 0 up, not "${excerpt(value)}".`);
    }
  }
  const deadline = performance.now() + ms;
  const job = solveJob(open(game), { nodes, expired: () => performance.now() >= deadline });
  for (;;) {
    const step = job.next();
    if (step.done) return step.value.solution;
  }
}
