import { type Game, statusOf } from '../../../core/game';
import { hasHiddenCards } from '../../../core/position';
import { verdictAt } from '../../../solver/findings';
import type { Words } from '../../../words/languages';
import { explainMove } from '../../common/hint-words';
import { cardSign } from '../../kernel/format';
import type { Settings } from '../../kernel/options/settings';
import { playedOn } from '../../kernel/playback/playback';
import { describeMove } from '../../kernel/speech';
import type { Analysis } from './analysis';

// What the review says about the position that it shows.

function onTurningPoint(settings: Settings, analysis: Analysis, shown: Game): string {
  const { words } = settings;
  const { better, isProved, isSearching, given } = analysis;
  const number = shown.movesMade + 1 - given;
  if (!isProved) return isSearching ? words.review.winnable : words.review.lastKnown;
  if (!better) return words.review.losingMove(number);
  const { position } = playedOn(shown, better.line.slice(0, better.preparation));
  const move = describeMove(words, position, better.move, (card) => cardSign(settings, card));
  const way = better.preparation > 0 ? words.review.prepared(words.moves(better.preparation), move) : move;
  return words.review.betterMove(number, way, explainMove(settings, better));
}

function onLoss(
  review: Words['review'],
  { findings, turningPoint, isProved, blame, given }: Analysis,
  shown: Game,
): string {
  if (findings.lostFrom === given) return review.dealLost;
  if (shown.position.pass > shown.rules.passes) return review.extraPass;
  if (turningPoint === undefined) return review.lost;
  if (!isProved) return review.lostAfter(turningPoint - given);
  return (blame ? review.blame[blame.verdict] : review.lostBy)(turningPoint + 1 - given);
}

/** Moves are numbered as on the table, where those that were made for the player do not count. */
export function commentOn(settings: Settings, analysis: Analysis, shown: Game): string {
  const { review } = settings.words;
  const { findings, turningPoint, isSearching, game, given } = analysis;
  const at = shown.movesMade;
  if (statusOf(shown) === 'won') return review.won;
  if (at === turningPoint) return onTurningPoint(settings, analysis, shown);
  const verdict = verdictAt(findings, at);
  if (verdict === 'winnable') return at === game.movesMade ? review.winnableNow : review.winnable;
  if (verdict === 'lost') return onLoss(review, analysis, shown);
  if (isSearching) return review.looking;
  return turningPoint === undefined ? review.unknown : review.unknownAfter(turningPoint - given);
}

export function commentOnWin({ win, winPeeks }: Words['review'], from: Game, length: string): string {
  return [win(length), ...(hasHiddenCards(from.position) ? [winPeeks] : [])].join(' ');
}
