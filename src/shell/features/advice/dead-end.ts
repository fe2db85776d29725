import { playedOut } from '../../../core/automatic';
import { playMove } from '../../../core/game';
import { type Move, parseMove, TURN } from '../../../core/moves';
import { cardsIn, hasHiddenCards, PACK } from '../../../core/position';
import { givenMovesOf } from '../../../saves/origin';
import type { Advice } from '../../../solver/advice';
import { type Button, button, text } from '../../../widgets/dialog';
import type { Advisor } from '../../common/advisor';
import type { Services } from '../../kernel/services';
import { playIntent } from '../../kernel/session/moves';
import { scoreText } from './score';

// Bad verdicts, each with the ways on that fit it.

export type DeadEndNeeds = Pick<Services, 'storage' | 'session' | 'settings' | 'dialogs' | 'commands' | 'input'> & {
  readonly advisor: Advisor;
};

const VERDICT_MS = 3000;
const LAST_WIN_MS = 6000;

function offer(needs: DeadEndNeeds, title: string, verdict: string, ways: Button[], isLost = false): void {
  const { dialogs, settings, input } = needs;
  dialogs.show({
    title,
    columns: 56,
    parts: [text(verdict, true), ...(isLost ? [scoreText(needs)] : [])],
    buttons: [...ways, button(settings.words.buttons.close)],
    low: true,
    focusCancel: true,
    takesUndo: true,
  });
  input.guard();
}

/** Leaves out whatever is known to be of no use. */
function waysOut(needs: DeadEndNeeds, canGoBack: boolean): Button[] {
  const { session, advisor, commands } = needs;
  const { review, buttons } = needs.settings.words;
  const { canUndo } = session;
  const hasHope = canUndo && advisor.known.lostFrom !== givenMovesOf(session.current);
  return [
    ...(hasHope && canGoBack ? [button(review.ways.undoToWin, () => undoToWin(needs))] : []),
    ...(canUndo ? commands.buttonsFor('review', review.ways.review) : []),
    ...(hasHope ? commands.buttonsFor('repeat', buttons.repeat) : []),
    ...commands.buttonsFor('newGame', buttons.newGame),
  ];
}

function undoToWin(needs: DeadEndNeeds): void {
  const { advisor, session } = needs;
  const { review } = needs.settings.words;
  const { known } = advisor;
  const given = givenMovesOf(session.current);
  advisor.ask({ kind: 'review', ms: LAST_WIN_MS, known, given }, review.looking, ({ done, better, ...findings }) => {
    advisor.knowledge.add(session.game, findings);
    const verdict = findings.lostFrom === given ? review.dealLost : review.noWinFound;
    if (findings.winnableThrough >= 0) advisor.playOnFrom(findings.winnableThrough, findings.line[0]);
    else offer(needs, review.title, verdict, waysOut(needs, false));
  });
}

function offerWaysOut(needs: DeadEndNeeds): void {
  const { review, advice } = needs.settings.words;
  needs.advisor.noteStuck();
  needs.session.markLost();
  offer(needs, advice.stuckTitle, review.stuck, waysOut(needs, true), true);
}

function offerWinningMove(needs: DeadEndNeeds, move: string | undefined): void {
  const { advisor, session, commands } = needs;
  const { noHintTitle, noHintWinnable, ways } = needs.settings.words.review;
  const { game, assisted } = session.current;
  const showMove = (): void => advisor.playOnFrom(game.movesMade, move);
  const choices = [button(ways.showMove, showMove), ...commands.buttonsFor('review', ways.review)];
  // The move gives hidden cards away, so a player who has had no help yet is asked first.
  if (assisted) showMove();
  else if (hasHiddenCards(game.position)) offer(needs, noHintTitle, noHintWinnable, choices);
  else advisor.pointOut(parseMove(move ?? '') as Move);
}

function giveBadVerdict(needs: DeadEndNeeds, isProved: boolean): void {
  const { review } = needs.settings.words;
  const verdict = isProved ? review.noHintLost : review.noHintUnknown;
  const ways = waysOut(needs, true);
  const turn = button(review.ways.turn, () => playIntent(needs, TURN));
  if (!playMove(needs.session.game, TURN).ok) offer(needs, review.noHintTitle, verdict, ways, isProved);
  else offer(needs, review.noHintTitle, `${verdict} ${review.extraTurn}`, [turn, ...ways], isProved);
}

/** For a position in which Hint has no move. */
export function explainNoHint(needs: DeadEndNeeds, verdict: Advice['verdict']): void {
  const { advisor, session, settings } = needs;
  if (verdict === 'stuck') offerWaysOut(needs);
  else if (verdict === 'lost') giveBadVerdict(needs, true);
  else {
    advisor.ask({ kind: 'solve', ms: VERDICT_MS, known: advisor.known }, settings.words.advice.thinking, (solution) => {
      advisor.knowledge.addSolution(session.game, solution);
      if (solution.verdict === 'winnable') offerWinningMove(needs, solution.moves[0]);
      else giveBadVerdict(needs, solution.verdict === 'lost');
    });
  }
}

export function watchForDeadEnd(needs: DeadEndNeeds): void {
  const { game, isOver } = needs.session;
  if (isOver || cardsIn(game.position, PACK).length > 0 || playedOut(game)) return;
  needs.advisor.ask({ kind: 'stuck' }, undefined, (isStuck) => isStuck && offerWaysOut(needs));
}
