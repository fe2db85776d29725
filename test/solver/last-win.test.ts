import { expect, it } from 'vitest';
import { type Game, rewind, statusOf } from '../../src/core/game';
import { finish, type LastWin, lastWinJob, WINNABLE_DEALS } from '../../src/solver';
import { deal, laidOut, played } from './support';

/** The answer, with its line checked against the rules. */
function lastWin(game: Game, nodes = 200_000): LastWin {
  const answer = finish(lastWinJob(game, { nodes }));
  if (answer.found) expect(statusOf(played(rewind(game, answer.movesMade), answer.moves))).toBe('won');
  return answer;
}

/** With one column, the nine must be played as soon as it is drawn: no column takes the card that would cover it. */
function ending(): Game {
  const home = [13, 13, 13, 8, 13, 13, 13, 13];
  const game = laidOut('forty-thieves', { columns: ['QD TD'], pack: 'JD KD 9D', home });
  const { piles, faceDown, pass } = game.position;
  return {
    ...game,
    rules: { ...game.rules, faceDown: [0] },
    position: { piles: piles.slice(0, 11), faceDown: faceDown.slice(0, 1), pass },
  };
}

it('finds the move that lost the game', () => {
  const game = played(ending(), ['d', 'd', 'd']);
  expect(lastWin(game)).toMatchObject({ found: true, movesMade: 1, provedLostAfter: true });
});

it('does not stop just before an automatic move', () => {
  const game = played(played(ending(), ['d']), ['d'], true);
  expect(lastWin(game)).toMatchObject({ found: true, movesMade: 0, provedLostAfter: true });
});

it('answers with the present position if that can be won', () => {
  expect(lastWin(played(ending(), ['d']))).toMatchObject({ found: true, movesMade: 1, provedLostAfter: false });
});

it('tells a lost deal from one that it could not decide', () => {
  const lost = { ...played(ending(), ['d', 'd']), past: undefined, movesMade: 0 };
  expect(lastWin(played(lost, ['d']))).toEqual({ found: false, dealIsLost: true });
  expect(lastWin(deal('forty-thieves', 1001), 500)).toEqual({ found: false, dealIsLost: false });
});

it('finds its way back through thousands of moves', () => {
  const pass = [...new Array<string>(49).fill('d'), 'r'];
  const game = played(
    deal('kosynka-10', WINNABLE_DEALS['kosynka-10'][0] ?? 1),
    new Array<string[]>(100).fill(pass).flat(),
  );
  const answer = lastWin(game);
  expect(answer.found && answer.movesMade).toBeGreaterThan(20);
  expect(answer.found && answer.movesMade).toBeLessThan(2 * pass.length);
}, 60_000);
