import { describe, expect, it } from 'vitest';
import { newGame, solve } from '../../../src/index';
import { knownSolution, NO_FINDINGS } from '../../../src/solver/findings';
import { shellAt } from '../../support/positions';
import { shellAtDeadEnd, startShell } from '../../support/shell';

function ask(shell, item: string) {
  shell.choose('Solver', item);
  shell.think();
  shell.pause();
}

describe('Hint', () => {
  it('marks a move and says why, without marking the game as assisted', () => {
    const shell = shellAt('kosynka-10', { columns: ['2C | 9S', 'TH'], pack: '4S' });
    ask(shell, 'Hint');
    expect([shell.hint(), shell.status()]).toEqual(['t1-t2', '9♠ to column 2: it turns up a face-down card.']);
    expect(shell.app.session.current.assisted).toBe(false);
  });

  it.each([
    ['en', 'so that 2♣ can go home.'],
    ['ru', 'тогда 2♣ сможет уйти в дом.'],
  ])('says in %s what a move is for', (language, words) => {
    const hint = { move: { kind: 'draw' }, reason: 'prepares', purpose: { kind: 'home', card: 1 } };
    const replies = [];
    const shell = startShell({ preset: { language } }, { ask: (_, reply) => replies.push(reply) && (() => {}) });
    shell.press('h');
    replies.at(-1)({ verdict: 'unknown', hint, findings: NO_FINDINGS });
    expect(shell.status().split(': ')[1]).toBe(words);
  });

  it('drops an answer for a position that the player has left', () => {
    const late = [];
    const neverCancelled = (_, reply) => late.push(reply) && (() => {});
    const shell = startShell({}, { ask: neverCancelled });
    shell.press('h', 'd');
    late[0]({ verdict: 'unknown', hint: { move: { kind: 'draw' }, reason: 'draw' }, findings: NO_FINDINGS });
    expect(shell.hint()).toBeUndefined();
  });

  it('is cancelled by Esc', () => {
    const shell = startShell();
    shell.press('h');
    expect(shell.questions.size).toBe(1);
    shell.press('Escape');
    expect([shell.questions.size, shell.status()]).toEqual([0, 'The search is stopped.']);
  });

  it('waits with its answer until the player is free', () => {
    const shell = startShell();
    shell.press('h', 'F1');
    shell.think();
    expect([shell.dialog().label, shell.hint()]).toEqual(['Keys', undefined]);
    shell.press('Escape');
    expect(shell.hint()).toBeDefined();
  });
});

describe('where Hint sees no move', () => {
  function afterNoHint(name: string) {
    const shell = shellAtDeadEnd(name);
    const { ask } = shell.host;
    shell.host.ask = (question, reply) =>
      question.kind === 'hint'
        ? ask({ ...question, kind: 'stuck' }, () =>
            reply({ verdict: 'unknown', hint: undefined, findings: NO_FINDINGS }),
          )
        : ask(question, reply);
    shell.press('h');
    shell.think();
    shell.pause();
    return shell;
  }

  it.each(['kosynka-10 18', 'kosynka-9 6'])('gives a verdict on %s, and one press undoes to a win', (name) => {
    const shell = afterNoHint(name);
    expect(shell.dialogText()).toMatch(/^This game can no longer be won/);
    shell.choose('Undo to a win');
    shell.think();
    expect(shell.status()).toMatch(/on the way to a win/);
    const { game } = shell.app.session;
    shell.play(knownSolution(game, shell.app.advisor.knowledge.about(game)).moves);
    expect([shell.view().status, shell.app.session.current.assisted]).toEqual(['won', true]);
  });

  it('offers an extra turn of the pack, and a new deal that can be won', () => {
    const turned = afterNoHint('kosynka-9 6');
    turned.choose('Turn the pack');
    expect(turned.view().moves.at(-1)).toBe('r');
    const dealt = afterNoHint('kosynka-9 6');
    dealt.choose('New Game');
    expect(dealt.view().moves).toEqual([]);
    expect(solve(newGame('kosynka-9', dealt.view().deal), { nodes: 1_000_000 }).verdict).toBe('winnable');
  });

  it('leads move by move to the win, in a game that can still be won', () => {
    const shell = afterNoHint('kosynka-9 4');
    if (shell.dialog()) shell.choose('Show the move');
    for (let moves = 0; shell.view().status === 'playing' && moves < 400; moves++) {
      shell.play([shell.hint()]);
      shell.press('h');
      shell.think();
    }
    expect(shell.view().status).toBe('won');
  });
});

describe('Hint and the verdicts', () => {
  it.each(['kosynka-10 18', 'forty-thieves 12345678901234567890'])('lead from the loss of %s to a win', (name) => {
    const shell = shellAtDeadEnd(name);
    shell.press('v');
    shell.think();
    shell.press('Enter', 'Enter');
    for (let moves = 0; shell.view().status === 'playing' && moves < 400; moves++) {
      shell.press('h');
      shell.think();
      shell.play([shell.hint()]);
    }
    expect(shell.view().status).toBe('won');
  });

  it('agree that Forty Thieves is lost once every card is drawn, with no help counted', () => {
    const shell = startShell({ preset: { variant: 'forty-thieves' }, deal: '2' });
    shell.play(new Array(64).fill('d'));
    shell.press('h');
    shell.think();
    expect([shell.hint(), shell.app.session.current.assisted]).toEqual([undefined, false]);
    expect(shell.dialogText()).toMatch(/^This game can no longer be won/);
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

  it('offers the ways on from a dead end', () => {
    const shell = afterLastDraw('kosynka-9', { columns: ['AC | 9S', 'AD | 5S'] });
    expect(shell.dialog().label).toBe('No more moves');
    expect(
      shell
        .dialog()
        .children.filter(({ role }) => role === 'button')
        .slice(0, 4)
        .map(({ label }) => label),
    ).toEqual(['Undo to a win', 'Review', 'Repeat Game', 'New Game']);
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
