import type { Card } from '../../core/cards';
import { type Game, stepBack, stepForward } from '../../core/game';
import type { Move } from '../../core/moves';
import {
  cardsHome,
  cardsIn,
  faceDownIn,
  faceUpIn,
  isColumn,
  isFoundation,
  PACK,
  type Pile,
  type Position,
  pilesOf,
  topOf,
  WASTE,
} from '../../core/position';
import { targetsFor } from '../../core/referee';
import type { Session } from '../../saves/save-file';
import { destinationFor } from '../../table/hand';
import type { Place } from '../../table/layout';
import { cardsOfRun, type Run, runInHand, type Table } from '../../table/table';
import type { Words } from '../../words/languages';
import { gameTitle } from './format';

// Puts the table into words for a screen reader. Nothing here names a face-down card.

/** Beyond this many steps, only the first is spoken in full. */
const MOST_STEPS_SPOKEN = 4;

const capitalised = (sentence: string): string => sentence.charAt(0).toUpperCase() + sentence.slice(1);

function describeRun(words: Words, position: Position, run: Run, name = words.cardName): string {
  return words.speech.run(name(cardsOfRun(position, run)[0] as Card), run.count - 1);
}

function contentsOf(words: Words, position: Position, pile: Pile, whole: boolean): string {
  const cards = cardsIn(position, pile);
  if (cards.length === 0) return words.speech.empty;
  if (pile === PACK) return words.cards(cards.length);
  const down = faceDownIn(position, pile);
  const shown = whole ? faceUpIn(position, pile) : cards.slice(-1);
  return [...(down > 0 ? [words.speech.faceDown(down)] : []), ...shown.map(words.cardName)].join(', ');
}

export const describePile = (words: Words, position: Position, pile: Pile): string =>
  `${capitalised(words.pileName(pile))}: ${contentsOf(words, position, pile, isColumn(pile))}`;

export function describePlace(words: Words, position: Position, { pile, index }: Place): string {
  const card = cardsIn(position, pile)[index];
  if (!isColumn(pile) || card === undefined) return describePile(words, position, pile);
  const above = cardsIn(position, pile).length - 1 - index;
  const down = faceDownIn(position, pile);
  const details = [
    ...(above > 0 ? [words.speech.covered(above)] : []),
    ...(down > 0 && index === down ? [words.speech.faceDown(down)] : []),
  ];
  return `${capitalised(words.pileName(pile))}: ${[words.cardName(card), ...details].join(', ')}`;
}

export function describeCursor(words: Words, table: Table): string {
  const run = runInHand(table);
  const fits = run && destinationFor(table, run, table.cursor.pile) !== undefined;
  return `${describePlace(words, table.position, table.cursor)}.${fits ? ` ${words.speech.fits}` : ''}`;
}

export function describeHand(words: Words, table: Table): string {
  const run = runInHand(table);
  if (!run) return '';
  const targets = targetsFor(table.rules, table.position, run.from, run.count);
  const named = targets.filter((pile) => !isFoundation(pile) || pile === targets.find(isFoundation));
  const where = named.length > 0 ? words.speech.canGo(named.map(words.pileName).join(', ')) : words.speech.nowhere;
  return `${words.speech.holding(describeRun(words, table.position, run))} ${where}`;
}

/** The last step of the game. `revealing`: with what it brought to light. */
function describeStep(words: Words, game: Game, revealing = true): string {
  const { speech, cardName, pileName } = words;
  const step = game.past?.step;
  if (!step) return '';
  const { move } = step;
  const waste = topOf(game.position, WASTE);
  if (move.kind === 'turn') return speech.turned(game.position.pass);
  if (move.kind === 'draw') return speech.drew(cardName(waste as Card));
  const run = describeRun(words, stepBack(game).position, move);
  const moved = speech.moved(run, pileName(move.from), pileName(move.to));
  if (!revealing) return moved;
  if (step.uncovered) return `${moved} ${speech.turnedUp(cardName(topOf(game.position, move.from) as Card))}`;
  return move.from === WASTE && waste !== undefined ? `${moved} ${speech.wasteShows(cardName(waste))}` : moved;
}

/** `steps` are the games that the table has gone through since `before`, forwards or back. */
export function describeSteps(words: Words, before: Game, steps: readonly Game[]): string {
  const [first = before] = steps;
  const last = steps.at(-1) ?? before;
  if (last.future && last.movesMade < before.movesMade)
    return `${words.speech.undone} ${describeStep(words, stepForward(last), false)}`;
  if (steps.length <= MOST_STEPS_SPOKEN) return steps.map((step) => describeStep(words, step)).join(' ');
  return `${describeStep(words, first)} ${words.speech.moreHome(cardsHome(last.position) - cardsHome(first.position))}`;
}

export function describeMove(words: Words, position: Position, move: Move, name = words.cardName): string {
  if (move.kind !== 'transfer') return words.advice[move.kind];
  return words.advice.move(describeRun(words, position, move, name), words.pileName(move.to));
}

export function describeTable(words: Words, session: Session, table: Table): string {
  const { position, rules } = session.game;
  const piles = pilesOf(position).map((pile) =>
    pile === WASTE && rules.passes === 1
      ? `${capitalised(words.pileName(pile))}: ${contentsOf(words, position, pile, true)}`
      : describePile(words, position, pile),
  );
  const pass = rules.passes > 1 ? [words.status.pass(position.pass, rules.passes)] : [];
  return `${[gameTitle(words, session), ...pass, ...piles].join('. ')}. ${describeHand(words, table)}`.trim();
}
