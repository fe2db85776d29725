import type { Card } from './cards';
import { dealPosition } from './deal';
import { applyMove, formatMove, type Intent, type Move, parseMove, revertMove, uncovers } from './moves';
import { fail, type Outcome, succeed } from './outcome';
import { isComplete, isFoundation, type Position, topOf } from './position';
import { judge, movesIn } from './referee';
import type { Refusal, Rules } from './rules';

/** The longest game. Play stops where the save reader does, so whatever can be played can be loaded. */
export const MOVE_LIMIT = 250_000;

export type Status = 'playing' | 'won' | 'finished';

export interface Step {
  readonly move: Move;
  /** The move in full form. */
  readonly text: string;
  /** Made by the program, and undone together with the player's move before it. */
  readonly automatic: boolean;
  readonly uncovered: boolean;
  /** Every card that the player has taken off a foundation so far. Automatic moves leave these alone. */
  readonly takenBack: readonly Card[];
}

/** Games share their lists, so that a move, an undo and a redo cost the same however long the game is. */
export type Steps = { readonly step: Step; readonly rest: Steps } | undefined;

/** A deal, its moves and a place in them. */
export interface Game {
  readonly rules: Rules;
  readonly deal: string;
  readonly position: Position;
  /** The latest first. */
  readonly past: Steps;
  /** The next to redo first. */
  readonly future: Steps;
  readonly movesMade: number;
}

export function startGame(rules: Rules, deal: string): Game {
  return { rules, deal, position: dealPosition(rules, deal), past: undefined, future: undefined, movesMade: 0 };
}

export function statusOf({ rules, position }: Game): Status {
  if (!isComplete(position)) return 'playing';
  return position.pass > rules.passes ? 'finished' : 'won';
}

export const legalMovesOf = (game: Game): Move[] =>
  game.movesMade < MOVE_LIMIT ? movesIn(game.rules, game.position) : [];

export function playMove(game: Game, intent: Intent, automatic = false): Outcome<Game, Refusal> {
  if (game.movesMade >= MOVE_LIMIT) return fail({ code: 'too-many-moves', limit: MOVE_LIMIT });
  const judged = judge(game.rules, game.position, intent);
  if (!judged.ok) return judged;
  const move = judged.value;
  let takenBack = game.past?.step.takenBack ?? [];
  if (move.kind === 'transfer' && isFoundation(move.from)) {
    const card = topOf(game.position, move.from) as Card;
    if (!takenBack.includes(card)) takenBack = [...takenBack, card];
  }
  const step = { move, text: formatMove(move), automatic, uncovered: uncovers(game.position, move), takenBack };
  return succeed(advance(game, step, undefined));
}

export function playText(game: Game, text: string, automatic = false): Outcome<Game, Refusal> {
  const intent = parseMove(text);
  return intent ? playMove(game, intent, automatic) : fail({ code: 'bad-move', text });
}

function advance(game: Game, step: Step, future: Steps): Game {
  const position = applyMove(game.position, step.move);
  return { ...game, position, past: { step, rest: game.past }, future, movesMade: game.movesMade + 1 };
}

/** Back by one recorded move, whoever made it. */
export function stepBack(game: Game): Game {
  if (!game.past) return game;
  const { step, rest } = game.past;
  const position = revertMove(game.position, step.move, step.uncovered);
  return { ...game, position, past: rest, future: { step, rest: game.future }, movesMade: game.movesMade - 1 };
}

export const stepForward = (game: Game): Game =>
  game.future ? advance(game, game.future.step, game.future.rest) : game;

export function undoMove(game: Game): Game {
  let earlier = stepBack(game);
  while (earlier.past && earlier.future?.step.automatic) earlier = stepBack(earlier);
  return earlier;
}

export function redoMove(game: Game): Game {
  let later = stepForward(game);
  while (later.future?.step.automatic) later = stepForward(later);
  return later;
}

/** Back to where `movesMade` moves had been made. Redo still has the rest. */
export function rewind(game: Game, movesMade: number): Game {
  let earlier = game;
  while (earlier.past && earlier.movesMade > movesMade) earlier = stepBack(earlier);
  return earlier;
}

function listOf(steps: Steps): Step[] {
  const list: Step[] = [];
  for (let link = steps; link; link = link.rest) list.push(link.step);
  return list;
}

/** The steps that led here, in the order of play. */
export const stepsMade = (game: Game): Step[] => listOf(game.past).reverse();

/** The steps that redo would make, in the order of play. */
export const stepsUndone = (game: Game): Step[] => listOf(game.future);
