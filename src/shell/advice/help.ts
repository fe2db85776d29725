import { statusOf } from '../../core/game';
import { type Move, parseMove } from '../../core/moves';
import type { Position } from '../../core/position';
import { showGhosts } from '../../table/ghosts';
import type { Words } from '../../words/en';
import { REVIEW_WORDS, type ReviewWords } from '../../words/review';
import type { App } from '../app';
import { postNotice, say } from '../feedback';
import { cardSign } from '../format';
import { describeRun } from '../speech';

// What every kind of help does to the game in hand.

export const reviewWords = (app: App): ReviewWords => REVIEW_WORDS[app.options.language];

/** Marks the game as assisted, unless it is over. Returns the words that say so, the first time only. */
export function noteHelp(app: App): string | undefined {
  const { session } = app;
  if (session.current.assisted || statusOf(session.game) !== 'playing') return undefined;
  session.markAssisted();
  return reviewWords(app).assisted;
}

export function describeMove(words: Words, position: Position, move: Move, name = words.cardName): string {
  if (move.kind !== 'transfer') return words.advice[move.kind];
  return words.advice.move(describeRun(words, position, move, name), words.pileName(move.to));
}

export function pointOut(app: App, move: Move, reason: string): void {
  showGhosts(app.table, [{ move }]);
  say(app, `${describeMove(app.words, app.session.game.position, move, (card) => cardSign(app, card))}: ${reason}`);
}

/** Takes the game back to where `movesMade` moves had been made, and shows `next`, a move of a known win. */
export function playOnFrom(app: App, movesMade: number, next: string | undefined): void {
  const goesBack = movesMade < app.session.game.movesMade;
  if (goesBack) app.session.undoTo(movesMade);
  const notice = goesBack || next ? noteHelp(app) : undefined;
  if (notice) postNotice(app, notice);
  if (next) pointOut(app, parseMove(next) as Move, app.words.advice.onTheWay);
}
