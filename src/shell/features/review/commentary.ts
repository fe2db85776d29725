import { type Game, statusOf } from '../../../core/game';
import { hasHiddenCards } from '../../../core/position';
import { verdictAt } from '../../../solver/findings';
import type { Words } from '../../../words/languages';
import type { Analysis } from './analysis';

// What the review says about the position that it shows.

function onTurningPoint(review: Words['review'], analysis: Analysis, at: number): string {
  const { better, isProved, isSearching } = analysis;
  if (!isProved) return isSearching ? review.winnable : review.lastKnown;
  if (!better) return review.losingMove(at + 1);
  return `${review.losingMove(at + 1)} ${better.usedHiddenCards ? review.peekingMove : review.fairMove}`;
}

function onLoss(review: Words['review'], { findings, turningPoint, isProved }: Analysis, shown: Game): string {
  if (findings.lostFrom === 0) return review.dealLost;
  if (shown.position.pass > shown.rules.passes) return review.extraPass;
  if (turningPoint === undefined) return review.lost;
  return isProved ? review.lostBy(turningPoint + 1) : review.lostAfter(turningPoint);
}

export function commentOn(review: Words['review'], analysis: Analysis, shown: Game): string {
  const { findings, turningPoint, isSearching, game } = analysis;
  const at = shown.movesMade;
  if (statusOf(shown) === 'won') return review.won;
  if (at === turningPoint) return onTurningPoint(review, analysis, at);
  const verdict = verdictAt(findings, at);
  if (verdict === 'winnable') return at === game.movesMade ? review.winnableNow : review.winnable;
  if (verdict === 'lost') return onLoss(review, analysis, shown);
  if (isSearching) return review.looking;
  return turningPoint === undefined ? review.unknown : review.unknownAfter(turningPoint);
}

export function commentOnWin({ win, winPeeks }: Words['review'], from: Game, length: string): string {
  return [win(length), ...(hasHiddenCards(from.position) ? [winPeeks] : [])].join(' ');
}
