import { playMove, statusOf } from '../../core/game';
import { type Move, parseMove, TURN } from '../../core/moves';
import { cardsIn, hasHiddenCards, PACK } from '../../core/position';
import type { Solution } from '../../core/public-types';
import { type Button, button, text } from '../../widgets/dialog';
import type { App } from '../app';
import { showDialog } from '../layers/dialog';
import { dealWinnable } from '../session/games';
import { playIntent } from '../session/moves';
import { playOnFrom, pointOut, reviewWords } from './help';

// Bad verdicts, each with the ways on that fit it.

const VERDICT_MS = 3000;
const LAST_WIN_MS = 6000;

function offer(app: App, title: string, verdict: string, ways: readonly Button[]): void {
  showDialog(app, {
    title,
    columns: 56,
    parts: [text(verdict, true)],
    buttons: [...ways, button(app.words.buttons.close)],
    low: true,
    focusCancel: true,
    takesUndo: true,
  });
  app.input.guard();
}

const reviewButton = (app: App): Button => button(reviewWords(app).ways.review, () => app.commands.run('review'));

/** Leaves out whatever is known to be of no use. */
function waysOut(app: App, canGoBack: boolean): Button[] {
  const review = reviewWords(app);
  const { game } = app.session;
  const isDealLost = app.advisor.knowledge.about(game).lostFrom === 0;
  const hasHope = app.session.canUndo && !isDealLost;
  return [
    ...(hasHope && canGoBack ? [button(review.ways.undoToWin, () => undoToWin(app))] : []),
    ...(app.session.canUndo ? [reviewButton(app)] : []),
    ...(hasHope ? [button(app.words.buttons.repeat, () => app.commands.run('repeat'))] : []),
    button(review.ways.newDeal, () => dealWinnable(app, game.rules.variant)),
  ];
}

function undoToWin(app: App): void {
  const { advisor, session } = app;
  const review = reviewWords(app);
  const known = advisor.knowledge.about(session.game);
  advisor.ask({ kind: 'review', ms: LAST_WIN_MS, known }, review.looking, ({ done, better, ...findings }) => {
    advisor.knowledge.add(session.game, findings);
    if (findings.winnableThrough >= 0) playOnFrom(app, findings.winnableThrough, better?.move ?? findings.line[0]);
    else offer(app, review.title, findings.lostFrom === 0 ? review.dealLost : review.noWinFound, waysOut(app, false));
  });
}

export function offerWaysOut(app: App): void {
  const review = reviewWords(app);
  app.advisor.noteStuck();
  app.session.markLost();
  offer(app, app.words.advice.stuckTitle, review.stuck, waysOut(app, true));
}

function giveVerdict(app: App, solution: Solution): void {
  const review = reviewWords(app);
  const { game } = app.session;
  if (solution.verdict === 'winnable') {
    const showMove = (): void => playOnFrom(app, game.movesMade, solution.moves[0]);
    // The move gives hidden cards away, so a player who has had no help yet is asked first.
    if (app.session.current.assisted) showMove();
    else if (!hasHiddenCards(game.position))
      pointOut(app, parseMove(solution.moves[0] ?? '') as Move, app.words.advice.onTheWay);
    else
      offer(app, review.noHintTitle, review.noHintWinnable, [
        button(review.ways.showMove, showMove),
        reviewButton(app),
      ]);
    return;
  }
  const verdict = solution.verdict === 'lost' ? review.noHintLost : review.noHintUnknown;
  const ways = waysOut(app, true);
  if (!playMove(game, TURN).ok) offer(app, review.noHintTitle, verdict, ways);
  else {
    const turn = button(review.ways.turn, () => playIntent(app, TURN));
    offer(app, review.noHintTitle, `${verdict} ${review.extraTurn}`, [turn, ...ways]);
  }
}

/** For a position in which Hint has no move. */
export function explainNoHint(app: App): void {
  const { advisor, session, words } = app;
  const solve = (): void =>
    advisor.ask(
      { kind: 'solve', ms: VERDICT_MS, known: advisor.knowledge.about(session.game) },
      words.advice.thinking,
      (solution) => {
        advisor.knowledge.addSolution(session.game, solution);
        giveVerdict(app, solution);
      },
    );
  advisor.ask({ kind: 'stuck' }, words.advice.thinking, (isStuck) => (isStuck ? offerWaysOut(app) : solve()));
}

export function watchForDeadEnd(app: App): void {
  const { game } = app.session;
  if (cardsIn(game.position, PACK).length > 0 || app.advisor.ending || statusOf(game) !== 'playing') return;
  app.advisor.ask({ kind: 'stuck' }, undefined, (isStuck) => isStuck && offerWaysOut(app));
}
