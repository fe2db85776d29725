import { describe, expect, it } from 'vitest';
import { carelessPlayer, hintPlayer, playOut } from '../../bench/solver-players';
import { sendSafeCardsHome } from '../../src/core/automatic';
import { type Game, rewind, statusOf } from '../../src/core/game';
import { formatMove } from '../../src/core/moves';
import { hasHiddenCards } from '../../src/core/position';
import { shortGame } from '../../src/deals/short';
import { RULES } from '../../src/games/variants';
import { finish, hintJob, solveJob, stuckJob } from '../../src/solver';
import { wayBack } from '../../src/solver/adapt';
import { adviceJob } from '../../src/solver/advice';
import { blameJob } from '../../src/solver/blame';
import { carryOver, type Findings, NO_FINDINGS } from '../../src/solver/findings';
import { reviewJob } from '../../src/solver/review';
import { shortestWinJob } from '../../src/solver/shortest-win';
import { samplesOf } from '../../src/solver/unseen';
import { deal, laidOut, played } from './support';

const advise = (game: Game, known = NO_FINDINGS, isAssisted = false) => finish(adviceJob(game, known, isAssisted));

const careless = (start: Game): Game => playOut(start, carelessPlayer(Number(start.deal)));

function followed(start: Game, findings: Findings, automatic: boolean): Game {
  let game = start;
  for (let advice = advise(game, findings, true); advice.hint && game.movesMade < 1000; ) {
    const moved = played(game, [formatMove(advice.hint.move)]);
    const next = automatic ? sendSafeCardsHome(moved) : moved;
    advice = advise(next, carryOver(advice.findings, game, next), true);
    game = next;
  }
  return game;
}

describe.each([
  ['kosynka-9', 6],
  ['kosynka-10', 7],
  ['forty-thieves', 10],
] as const)('a careless game of %s, deal %i', (variant, number) => {
  const end = careless(deal(variant, number));
  const review = finish(reviewJob(end, { nodes: 300_000 }));
  const turning = rewind(end, review.winnableThrough);
  const known = carryOver(review, end, turning);

  it.each([false, true])('is won by Hint from the last winnable move, with automatic moves %s', (automatic) => {
    expect(review.lostFrom).toBe(review.winnableThrough + 1);
    expect(statusOf(followed(turning, known, automatic))).toBe('won');
  });

  it('gets the same verdict from Hint as from the review, and no move after the loss', () => {
    for (const at of [0, review.winnableThrough, review.lostFrom, end.movesMade]) {
      const game = rewind(end, at);
      const { verdict, hint } = advise(game, carryOver(review, end, game), true);
      const loss = finish(stuckJob(game)) ? 'stuck' : 'lost';
      expect([verdict, hint !== undefined]).toEqual(at < review.lostFrom ? ['winnable', true] : [loss, false]);
    }
  });

  it('has a better move that cannot be taken back, on the win that Hint then follows', () => {
    const { move, line, preparation } = review.better;
    expect(formatMove(move)).toBe(line[preparation]);
    expect(wayBack(end.rules, played(turning, line.slice(0, preparation)).position, move)).toBeUndefined();
    expect(statusOf(played(turning, line))).toBe('won');
    expect(formatMove(advise(turning, known, true).hint.move)).toBe(line[0]);
  });

  it('gets only the fair hint while it is not assisted, whatever is known and however the unseen cards lie', () => {
    const game = rewind(end, Math.min(20, review.winnableThrough));
    const fair = { verdict: 'unknown', hint: finish(hintJob(game)), findings: NO_FINDINGS };
    expect(advise(game, carryOver(review, end, game))).toEqual(fair);
    for (const position of samplesOf(game.position, 2)) expect(advise({ ...game, position })).toEqual(fair);
  });
});

it('says that Forty Thieves is lost once all 64 cards are drawn, and keeps quiet before the last', () => {
  const game = played(deal('forty-thieves', 2), new Array(64).fill('d'));
  expect(advise(game)).toMatchObject({ hint: undefined, findings: { lostFrom: 64 } });
  expect(advise(rewind(game, 63)).verdict).toBe('unknown');
});

it('offers no move where no move helps, though the fair hint has one', () => {
  const game = rewind(careless(deal('forty-thieves', 900633)), 86);
  expect(finish(hintJob(game))).toBeDefined();
  expect(advise(game)).toMatchObject({ verdict: 'stuck', hint: undefined });
});

it('plays a win out without help once no card is hidden', () => {
  const start = deal('forty-thieves', 2);
  let game = start;
  for (const move of finish(solveJob(start, { nodes: 50_000 })).solution.moves)
    if (hasHiddenCards(game.position)) game = played(game, [move]);
  expect(advise(game).verdict).toBe('winnable');
  expect(statusOf(playOut(game, hintPlayer()))).toBe('won');
});

it('still helps to bring the cards home after an extra turn of the pack', () => {
  const game = laidOut('kosynka-9', { columns: ['KD'], waste: 'QD', home: [13, 13, 13, 11, 13, 13, 13, 13], pass: 3 });
  expect(statusOf(playOut(game, hintPlayer()))).toBe('finished');
});

it('looks for no win among the given moves of a short game', () => {
  const start = shortGame(RULES['forty-thieves'], '1900035');
  const given = start.movesMade;
  const end = careless(start);
  expect(finish(reviewJob(end, { nodes: 300_000 }, NO_FINDINGS, given)).winnableThrough).toBeGreaterThanOrEqual(given);
  const early = { ...NO_FINDINGS, winnableThrough: given - 1, line: ['d'] };
  expect(finish(reviewJob(end, { nodes: 0 }, early, given))).toMatchObject({ winnableThrough: -1, line: [] });
});

describe('blame', () => {
  /** One column and the five highest diamonds are left. */
  function ending(layout): Game {
    const { rules, position, ...game } = laidOut('forty-thieves', { home: [13, 13, 13, 8, 13, 13, 13, 13], ...layout });
    const piles = position.piles.slice(0, 11);
    return { ...game, rules: { ...rules, faceDown: [0] }, position: { ...position, piles, faceDown: [0] } };
  }

  it('calls a move a mistake if it loses however the unseen cards lie', () => {
    const game = played(ending({ columns: ['QD TD'], waste: '9D', pack: 'JD KD' }), ['d']);
    expect(finish(blameJob(game, ['w-f4']))).toEqual({ verdict: 'mistake', deals: 40, ownWins: 0, betterWins: 40 });
  });

  it('calls it bad luck if the other move wins no more often, and judges alike however the cards really lay', () => {
    const verdicts = ['TD 9D QD', '9D TD QD', 'QD TD 9D'].map((pack) =>
      finish(blameJob(played(ending({ columns: [''], waste: 'KD JD', pack }), ['w-t1']), ['d'])),
    );
    expect(verdicts[0].verdict).toBe('bad-luck');
    expect(verdicts).toEqual(new Array(3).fill(verdicts[0]));
  });

  it('needs no deals where no card was hidden', () => {
    const game = played(ending({ columns: [''], waste: 'JD TD KD QD 9D' }), ['w-t1']);
    expect(finish(blameJob(game, ['w-f4'])).verdict).toBe('evident');
  });
});

it.each([
  ['kosynka-10', 1, 10],
  ['forty-thieves', 2, 8],
] as const)('shortens the first win of %s, deal %i, by %i moves or more', (variant, number, saved) => {
  const game = deal(variant, number);
  const { moves } = finish(solveJob(game, { nodes: 50_000 })).solution;
  const line = finish(shortestWinJob(game, { nodes: 25_000 }, moves));
  expect(statusOf(played(game, line))).toBe('won');
  expect(line.length).toBeLessThanOrEqual(moves.length - saved);
});
