import { describe, expect, it } from 'vitest';
import { formatMove } from '../../../src/core/moves';
import { newGame, solve } from '../../../src/index';
import { readResults } from '../../../src/saves/results';
import { shellAt } from '../../support/positions';
import { shellAlongWin, startShell } from '../../support/shell';

function ask(shell, item: string) {
  shell.choose('Solver', item);
  shell.think();
  shell.pause();
}

/** Draws the whole pack, which buries what Forty Thieves needs. */
function lostGame() {
  const shell = shellAlongWin('forty-thieves', 0);
  shell.play(new Array(64).fill('d'));
  shell.questions.clear();
  return shell;
}

describe('Hint', () => {
  it('marks a move and says why, without marking the game as assisted', () => {
    const shell = shellAt('kosynka-10', { columns: ['2C | 9S', 'TH'], pack: '4S' });
    ask(shell, 'Hint');
    expect([formatMove(shell.app.advisor.advice.hint), shell.status()]).toEqual([
      't1-t2',
      '9♠ to column 2: it turns up a face-down card.',
    ]);
    expect(shell.app.session.current.assisted).toBe(false);
  });

  it('drops an answer for a position that the player has left', () => {
    const late = [];
    const neverCancelled = (_, reply) => late.push(reply) && (() => {});
    const shell = startShell({}, { ask: neverCancelled });
    shell.press('h', 'd');
    late[0]({ move: { kind: 'draw' }, reason: 'draw' });
    expect(shell.app.advisor.advice.hint).toBeUndefined();
  });
});

describe('the two questions', () => {
  it('answers yes, says that it looked, and shows one line through to the win', () => {
    const shell = shellAlongWin('kosynka-10', -40);
    while (shell.view().status === 'playing') {
      ask(shell, 'Can I still win');
      expect(shell.dialogText()).toMatch(/^Yes.*looked at the hidden cards/s);
      shell.choose('Show the move');
      shell.play([formatMove(shell.app.advisor.advice.hint)]);
    }
    expect(readResults(shell.app.storage)).toMatchObject([{ status: 'won', assisted: true }]);
  });

  it('answers no, and goes back to a position that can be won', () => {
    const shell = lostGame();
    ask(shell, 'Can I still win');
    expect(shell.dialogText()).toMatch(/^No\./);
    shell.press('Escape');
    ask(shell, 'Where did I lose');
    const made = Number(/after move (\d+)/.exec(shell.dialogText())?.[1] ?? 0);
    shell.choose('Go back there');
    expect(shell.view().moves).toHaveLength(made);
    shell.play(shell.app.advisor.knowledge.solutionOf(shell.app.session.game).moves);
    expect(shell.view().status).toBe('won');
  });

  it('admits that it could not tell', () => {
    const replies = [];
    const shell = startShell({}, { ask: (_, reply) => replies.push(reply) && (() => {}) });
    shell.choose('Solver', 'Can I still win');
    replies[0]({ verdict: 'unknown' });
    expect(shell.dialogText()).toMatch(/^I could not tell/);
  });

  it('waits with its answer until the player is free', () => {
    const shell = shellAlongWin('kosynka-10', -40);
    shell.choose('Solver', 'Can I still win');
    shell.press('F1');
    shell.think();
    expect(shell.dialog().label).toBe('Keys');
    shell.press('Escape');
    expect(shell.dialog().label).toBe('Can I still win?');
  });

  it('is cancelled by Esc, and then marks nothing', () => {
    const shell = startShell();
    shell.choose('Solver', 'Can I still win');
    expect(shell.questions.size).toBe(1);
    shell.press('Escape');
    expect([shell.questions.size, shell.app.session.current.assisted]).toEqual([0, false]);
  });
});

describe('No more moves', () => {
  const afterLastDraw = (variant, position) => {
    const shell = shellAt(variant, { ...position, pack: 'JD', pass: variant === 'forty-thieves' ? 1 : 2 });
    shell.play(['d']);
    shell.think();
    shell.pause();
    return shell;
  };

  it('offers undo, Repeat Game and New Game in a dead end', () => {
    const shell = afterLastDraw('kosynka-9', { columns: ['AC | 9S', 'AD | 5S'] });
    expect(shell.dialog().label).toBe('No more moves');
    expect(
      shell
        .dialog()
        .children.slice(1, 4)
        .map(({ label }) => label),
    ).toEqual(['Undo', 'Repeat Game', 'New Game']);
    shell.click(shell.at('s'));
    shell.press('Alt+u');
    expect([shell.view().moves, shell.status()]).toEqual([[], undefined]);
  });

  it('is only closed by a further tap of Enter, and then stays in the status line', () => {
    const shell = afterLastDraw('kosynka-9', { columns: ['AC | 9S', 'AD | 5S'] });
    shell.press('Enter');
    expect([shell.view().moves, shell.dialog(), shell.status()]).toEqual([['d'], undefined, 'No more moves.']);
  });

  it.each([
    ['part of a run', { columns: ['AC | 3S 2H', 'AD | 3C'], foundations: ['2S'] }],
    ['a card off a foundation', { columns: ['AC | 2S', 'AD | 4C'], foundations: ['3H'] }],
  ])('is not said where the only way on is %s', (_, position) => {
    expect(afterLastDraw('kosynka-9', position).dialog()).toBeUndefined();
  });
});

it('deals only winnable games when asked, at once, whether or not the background search has answered', () => {
  const shell = startShell({ preset: { variant: 'forty-thieves' } }, {}, 5);
  shell.choose('Solver', 'Winnable');
  for (const hasAnswered of [false, true, false]) {
    if (hasAnswered) shell.think();
    const spare = shell.app.deals.spares.get('forty-thieves');
    shell.choose('Game', 'New Game');
    expect(shell.view().deal === spare).toBe(hasAnswered);
    expect(solve(newGame('forty-thieves', shell.view().deal), { nodes: 1_000_000 }).verdict).toBe('winnable');
  }
});
