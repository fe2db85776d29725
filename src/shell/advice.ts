import { type Game, rewind } from '../core/game';
import { type Move, parseMove } from '../core/moves';
import { readResult } from '../saves/results';
import { putBack } from '../table/hand';
import { type Button, button } from '../widgets/dialog';
import type { App } from './app';
import { consult } from './consult';
import { cardSign, say, showMessage, titleOf } from './feedback';
import { changeGame, offerWaysOut } from './play';
import { bankTime, cancelSearch, noteResult } from './sittings';
import { describeRun } from './speech';

// Hint, and the two questions that look at the hidden cards.

const CAN_WIN_MS = 10_000;
const LAST_WIN_MS = 15_000;

export function stopSearch(app: App): void {
  cancelSearch(app);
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
  app.hint = move;
  say(app, `${what}: ${reason}`);
}

export function giveHint(app: App): void {
  const { advice } = app.words;
  putBack(app.table);
  consult(app, { kind: 'hint' }, advice.thinking, (hint) => {
    if (hint) pointOut(app, hint.move, advice.reasons[hint.reason]);
    else {
      consult(app, { kind: 'stuck' }, advice.thinking, (isStuck) =>
        isStuck ? offerWaysOut(app) : say(app, advice.noHint),
      );
    }
  });
}

export function markAssisted(app: App): void {
  app.session = { ...bankTime(app), assisted: true };
  app.autosave.keep(app.session, true);
  // The result remembers it, should an earlier save of this game be loaded.
  if (readResult(app.vault, app.session.id)) noteResult(app);
}

function answer(app: App, command: 'canWin' | 'whereLost', verdict: string, actions: readonly Button[] = []): void {
  markAssisted(app);
  const { advice, buttons } = app.words;
  showMessage(app, titleOf(app, command), `${verdict}\n\n${advice.peeked}`, [...actions, button(buttons.close)]);
}

function showNextMove(app: App, line: readonly string[]): void {
  const move = parseMove(line[0] ?? '');
  app.knownWin = line;
  if (move && move.kind !== 'home') pointOut(app, move, app.words.advice.onTheWay);
}

function answerYes(app: App, command: 'canWin' | 'whereLost', line: readonly string[]): void {
  const { advice, buttons } = app.words;
  app.knownWin = line;
  const verdict = command === 'canWin' ? advice.yes : advice.notLost;
  answer(app, command, verdict, [button(buttons.showMove, () => showNextMove(app, line))]);
}

const hadExtraPass = ({ position, rules }: Game): boolean => position.pass > rules.passes;

export function askCanWin(app: App): void {
  const { advice } = app.words;
  if (app.knownWin) {
    answerYes(app, 'canWin', app.knownWin);
    return;
  }
  say(app, advice.looking);
  consult(app, { kind: 'solve', ms: CAN_WIN_MS }, advice.looking, (solution) => {
    app.message = undefined;
    const no = hadExtraPass(app.session.game) ? advice.noAfterExtraPass : advice.no;
    if (solution.verdict === 'winnable') answerYes(app, 'canWin', solution.moves);
    else answer(app, 'canWin', solution.verdict === 'lost' ? no : advice.unknown);
  });
}

export function askWhereLost(app: App): void {
  const { advice, buttons } = app.words;
  say(app, advice.looking);
  consult(app, { kind: 'lastWin', ms: LAST_WIN_MS }, advice.looking, (last) => {
    const { game } = app.session;
    app.message = undefined;
    if (!last.found) answer(app, 'whereLost', last.dealIsLost ? advice.dealLost : advice.noWinFound);
    else if (last.movesMade === game.movesMade) answerYes(app, 'whereLost', last.moves);
    else {
      const verdict = `${advice.lastWin(last.movesMade)} ${last.provedLostAfter ? advice.lostByNext : advice.maybeLater}`;
      const goBack = (): void => {
        changeGame(app, rewind(game, last.movesMade), 'undo');
        showNextMove(app, last.moves);
      };
      answer(app, 'whereLost', verdict, [button(buttons.goBack, goBack)]);
    }
  });
}
