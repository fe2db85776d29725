import { describe, expect, it } from 'vitest';
import { greedyPlayer, playOut } from '../../../bench/solver-players';
import { stepsMade } from '../../../src/core/game';
import { formatMove } from '../../../src/core/moves';
import { shortGame } from '../../../src/deals/short';
import { RULES } from '../../../src/games/variants';
import { commentRows, layoutPanel } from '../../../src/shell/features/review/panel';
import { showReview } from '../../../src/shell/features/review/review';
import { touchControlsOf } from '../../../src/shell/kernel/layers/bars';
import { knownSolution } from '../../../src/solver/findings';
import { hotLetter, labelWidth, wrapText } from '../../../src/widgets/text';
import { LANGUAGES, WORDS } from '../../../src/words/languages';
import { shellAlongWin, shellAtDeadEnd, startShell } from '../../support/shell';
import { STYLES } from '../../support/styles';

const LOST = 'forty-thieves 12345678901234567890';

const node = (shell, id: string) => shell.nodes().find((each) => each.id === id);
const comment = (shell) => node(shell, 'comment').label;
const place = (shell) => Number(node(shell, 'timeline').aria.valuenow);
const knownWin = ({ app }) => knownSolution(app.session.game, app.advisor.knowledge.about(app.session.game)).moves;

function reviewed(shell) {
  shell.press('v');
  shell.think();
  return shell;
}

describe('a game that can still be won', () => {
  it('is called so, and said once to be assisted', () => {
    const shell = reviewed(shellAlongWin('kosynka-10', -40));
    expect(comment(shell)).toBe('You have not lost: this game can still be won. This game now counts as assisted.');
    shell.press('Escape');
    expect(comment(reviewed(shell))).toBe('You have not lost: this game can still be won.');
    expect(shell.app.session.current.assisted).toBe(true);
  });

  it('is not marked if the review is left before it has found anything', () => {
    const shell = startShell();
    const before = shell.questions.size;
    shell.press('v');
    expect([shell.questions.size - before, comment(shell)]).toEqual([1, 'Looking at the hidden cards…']);
    shell.press('Escape');
    expect([shell.questions.size - before, shell.app.session.current.assisted]).toEqual([0, false]);
  });

  it('stays so along the line that was found, without a further search', () => {
    const shell = reviewed(startShell({ preset: { variant: 'forty-thieves' }, deal: '24' }));
    shell.press('Escape');
    shell.play(knownWin(shell).slice(0, 20));
    shell.press('v');
    expect(comment(shell)).toMatch(/^You have not lost/);
    shell.think();
    expect(comment(shell)).toMatch(/^You have not lost/);
  });

  it('shows a win, says that it took sight of hidden cards, and can be taken over', () => {
    const shell = reviewed(shellAlongWin('kosynka-10', 30));
    const own = shell.view();
    shell.choose('Show a win');
    shell.think();
    expect(comment(shell)).toMatch(/^The shortest win that I know takes \d+ moves\. It was found with sight/);
    shell.settle(3000);
    const shown = place(shell);
    expect([shown > 0, shell.view()]).toEqual([true, own]);
    shell.choose('Play on');
    expect([shell.layer(), shell.view().moves.length]).toEqual(['Table', 30 + shown]);
    shell.press('Alt+u');
    expect(shell.view()).toEqual(own);
  });
});

describe('a lost game', () => {
  it('is won by the better move, which stands beside the losing one', () => {
    const shell = reviewed(shellAtDeadEnd(LOST));
    const { moves } = shell.view();
    expect(comment(shell)).toMatch(/^Move 131 lost by (a mistake|bad luck): /);
    shell.press('Enter');
    const at = place(shell);
    expect(at).toBe(130);
    expect(comment(shell)).toMatch(/^Move 131 lost\. Better: .+ — .+\.$/);
    const [own, better] = shell.app.layers.top.view.table.ghosts.map(({ move }) => formatMove(move));
    expect([own, better === own]).toEqual([moves[at], false]);
    shell.press('Enter');
    expect([shell.view().moves, shell.hint()]).toEqual([moves.slice(0, at), better]);
    shell.play([better]);
    shell.play(knownWin(shell));
    expect(shell.view().status).toBe('won');
  });

  it('admits that it could not tell, and offers a new deal', () => {
    const replies = [];
    const shell = shellAlongWin('kosynka-10', 9, {}, { ask: (_, reply) => replies.push(reply) && (() => {}) });
    shell.press('v');
    replies.at(-1)({ winnableThrough: -1, line: [], lostFrom: undefined, done: 1, better: undefined });
    expect(comment(shell)).toMatch(/^I could not tell/);
    shell.choose('New Game');
    expect([shell.layer(), shell.view().moves]).toEqual(['Table', []]);
  });
});

it.each(['1900035', '1900075'])(
  'numbers the moves of the short game %s as the table does, and leads to a win',
  (deal) => {
    const start = shortGame(RULES['forty-thieves'], deal);
    const shell = startShell();
    shell.app.session.deal({ ...shell.app.session.current, game: start, origin: { givenMoves: start.movesMade } });
    const moves = stepsMade(playOut(start, greedyPlayer)).slice(start.movesMade);
    const made = moves.length;
    shell.play(moves.map(({ text }) => text));
    reviewed(shell);
    expect(node(shell, 'timeline').aria.valuetext).toBe(`Move ${made} of ${made}, lost`);
    shell.press('Enter');
    const at = place(shell);
    expect(comment(shell)).toMatch(`Move ${at + 1} lost.`);
    shell.press('Enter');
    expect(shell.view().moves).toHaveLength(start.movesMade + at);
    shell.play([shell.hint()]);
    shell.play(knownWin(shell));
    expect(shell.view().status).toBe('won');
  },
);

describe('the board', () => {
  it('steps, seeks, plays and pauses, and leaves the game as it was', () => {
    const shell = shellAlongWin('kosynka-10', 30);
    shell.press('Alt+u');
    const { game } = shell.app.session;
    shell.press('v');
    const after = (...keys) => shell.press(...keys) && place(shell);
    expect([after('ArrowLeft'), after('PageUp'), after('End'), after('ArrowRight'), after('Home')]).toEqual([
      28, 18, 29, 29, 0,
    ]);
    shell.press(' ');
    shell.settle(2000);
    const paused = after(' ');
    shell.settle();
    expect([paused > 0, place(shell), shell.door.wakeIn()]).toEqual([true, paused, undefined]);
    const { x, y, width } = node(shell, 'timeline').area;
    shell.drag({ x, y }, { x: x + width / 2, y: y - 60 }, true);
    expect(place(shell)).toBe(15);
    shell.choose('Close');
    expect(shell.app.session.game).toBe(game);
  });

  it('fills in while the search runs', () => {
    let report;
    const ask = (_question, _reply, progress) => {
      report = progress;
      return () => {};
    };
    const shell = shellAlongWin('kosynka-10', 30, {}, { ask });
    shell.press('v');
    report({ winnableThrough: 9, line: ['d'], lostFrom: 25, done: 0.4, better: undefined });
    const said = ['End', 'PageUp', 'Home'].map((key) => shell.press(key) && node(shell, 'timeline').aria.valuetext);
    expect(said).toEqual([
      'Move 30 of 30, lost, Searching 40%',
      'Move 20 of 30, not known, Searching 40%',
      'Move 0 of 30, winnable, Searching 40%',
    ]);
  });

  it('shows a stored game without touching the one in hand', () => {
    const { game } = shellAtDeadEnd(LOST).app.session;
    const shell = shellAlongWin('kosynka-10', 5);
    const own = shell.app.session.current;
    showReview(shell.app, { game, markAssisted: () => false, resume: () => expect.unreachable() });
    shell.think();
    expect(comment(shell)).toMatch(/^Move 131 lost by/);
    shell.press('Escape');
    expect(shell.app.session.current).toMatchObject({ game: own.game, assisted: false });
  });

  it('hands its actions to the buttons outside the picture', () => {
    const shell = shellAlongWin('kosynka-10', 30, { touch: true });
    shell.app.device.hasTouchButtons = true;
    shell.press('v');
    const { buttons } = touchControlsOf(shell.app);
    expect(buttons.map(({ label }) => label)).toEqual(['Mistake', 'Show a win', 'Play on', 'Close']);
    shell.door.handleInput({ kind: 'activate', id: buttons[3].id });
    expect(shell.layer()).toBe('Table');
  });
});

describe.each(LANGUAGES)('the words in %s', (language) => {
  const { review: words, advice, purposes, moves, pileName } = WORDS[language];
  const filled = (text) => (typeof text === 'function' ? text(999) : text);

  it.each(STYLES)('fit the panel ($name)', (style) => {
    const actions = new Array(4).fill({});
    const layout = layoutPanel({ transport: [], actions }, style);
    const { font, controls } = layout;
    const plain = 'winnableNow lastKnown lostBy lostAfter extraPass dealLost unknownAfter unknown'.split(' ');
    const comments = [
      ...plain.map((name) => `${filled(words[name])} ${words.assisted}`),
      ...Object.values(words.blame).map((text) => `${text(999)} ${words.assisted}`),
      ...[...Object.values(advice.reasons), ...Object.values(purposes).map((text) => text('10♥'))].map((why) =>
        words.betterMove(999, words.prepared(moves(12), advice.move('10♥', pileName(19))), why),
      ),
      `${words.win('999 moves')} ${words.winPeeks}`,
    ];
    const columns = Math.floor(layout.comment.width / font.width);
    expect(comments.filter((text) => wrapText(text, columns).length > commentRows(style))).toEqual([]);
    const labels = Object.values(words.controls).map(filled).filter(hotLetter);
    expect(labels.filter((label) => labelWidth(label, font) > controls[0].area.width - 8)).toEqual([]);
  });
});
