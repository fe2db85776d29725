import { type Game, rewind } from '../../core/game';
import { type Move, parseMove } from '../../core/moves';
import type { Solution } from '../../core/public-types';
import { putBack } from '../../table/hand';
import { type Button, button } from '../../widgets/dialog';
import type { App } from '../app';
import { announce, say } from '../feedback';
import { cardSign, titleOf } from '../format';
import { showMessage } from '../layers/dialog';
import { describeRun } from '../speech';
import { offerWaysOut } from './dead-end';

// Hint, and the two questions that look at the hidden cards.

const CAN_WIN_MS = 10_000;
const LAST_WIN_MS = 15_000;

export function stopSearch(app: App): void {
  app.advisor.cancel();
  say(app, app.words.advice.stopped);
}

function pointOut(app: App, move: Move, reason: string): void {
  const { words, session } = app;
  const what =
    move.kind === 'transfer'
      ? words.advice.move(
          describeRun(words, session.game.position, move, (card) => cardSign(app, card)),
          words.pileName(move.to),
        )
      : words.advice[move.kind];
  app.advisor.note({ hint: move });
  say(app, `${what}: ${reason}`);
}

export function giveHint(app: App): void {
  const { advisor } = app;
  const { advice } = app.words;
  putBack(app.table);
  advisor.ask({ kind: 'hint' }, advice.thinking, (hint) => {
    if (hint) pointOut(app, hint.move, advice.reasons[hint.reason]);
    else {
      advisor.ask({ kind: 'stuck' }, advice.thinking, (isStuck) =>
        isStuck ? offerWaysOut(app) : say(app, advice.noHint),
      );
    }
  });
}

function answer(app: App, command: 'canWin' | 'whereLost', verdict: string, actions: readonly Button[] = []): void {
  const { advice, buttons } = app.words;
  app.session.markAssisted();
  showMessage(app, titleOf(app, command), `${verdict}\n\n${advice.peeked}`, [...actions, button(buttons.close)]);
}

function showNextMove(app: App, line: readonly string[]): void {
  const move = parseMove(line[0] ?? '');
  if (move && move.kind !== 'home') pointOut(app, move, app.words.advice.onTheWay);
}

function answerYes(app: App, command: 'canWin' | 'whereLost', line: readonly string[]): void {
  const { advice, buttons } = app.words;
  const verdict = command === 'canWin' ? advice.yes : advice.notLost;
  answer(app, command, verdict, [button(buttons.showMove, () => showNextMove(app, line))]);
}

const hadExtraPass = ({ position, rules }: Game): boolean => position.pass > rules.passes;

function answerCanWin(app: App, solution: Solution): void {
  const { advice } = app.words;
  const no = hadExtraPass(app.session.game) ? advice.noAfterExtraPass : advice.no;
  if (solution.verdict === 'winnable') answerYes(app, 'canWin', solution.moves);
  else answer(app, 'canWin', solution.verdict === 'lost' ? no : advice.unknown);
}

export function askCanWin(app: App): void {
  const { advisor, words } = app;
  const { game } = app.session;
  const known = advisor.knowledge.solutionOf(game);
  if (known.verdict !== 'unknown') {
    answerCanWin(app, known);
    return;
  }
  announce(app, words.advice.looking);
  advisor.ask({ kind: 'solve', ms: CAN_WIN_MS }, words.advice.looking, (solution) => {
    advisor.knowledge.addSolution(game, solution);
    answerCanWin(app, solution);
    app.input.guard();
  });
}

export function askWhereLost(app: App): void {
  const { advice, buttons } = app.words;
  const { game } = app.session;
  announce(app, advice.looking);
  app.advisor.ask({ kind: 'lastWin', ms: LAST_WIN_MS }, advice.looking, (last) => {
    if (last.found)
      app.advisor.knowledge.addSolution(rewind(game, last.movesMade), { verdict: 'winnable', moves: last.moves });
    if (!last.found) answer(app, 'whereLost', last.dealIsLost ? advice.dealLost : advice.noWinFound);
    else if (last.movesMade === game.movesMade) answerYes(app, 'whereLost', last.moves);
    else {
      const verdict = `${advice.lastWin(last.movesMade)} ${last.provedLostAfter ? advice.lostByNext : advice.maybeLater}`;
      const goBack = (): void => {
        app.session.undoTo(last.movesMade);
        showNextMove(app, last.moves);
      };
      answer(app, 'whereLost', verdict, [button(buttons.goBack, goBack)]);
    }
    app.input.guard();
  });
}
