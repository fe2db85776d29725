import { describe, expect, it } from 'vitest';
import { carelessPlayer, playOut } from '../../../bench/solver-players';
import { type Game, rewind, statusOf } from '../../../src/core/game';
import { formatMove } from '../../../src/core/moves';
import { isComplete } from '../../../src/core/position';
import { tuningOf } from '../../../src/games/variants';
import { finish, solveJob } from '../../../src/solver';
import { Pool } from '../../../src/solver/pool/pool';
import { PoolProver, type Proof } from '../../../src/solver/pool/prover';
import { Search } from '../../../src/solver/search';
import { strategyFor } from '../../../src/solver/strategy';
import { deal, laidOut, played, randomEnding, reaches, seeded } from '../support';

/** Whether it can be won, with the line checked against the rules. Undefined if that takes too long to tell. */
function canWin(game: Game, nodes: number, prover = new PoolProver(game.rules, game.position)): boolean | undefined {
  const proof = prover.start(game.position) as Proof;
  let result = proof.step();
  while (!result && proof.nodes < nodes) result = proof.step();
  if (typeof result !== 'object') return result === 'lost' ? false : undefined;
  expect(statusOf(played(game, result.map(formatMove)))).toBe('won');
  return true;
}

it('agrees with a plain exhaustive search on small endings', () => {
  const random = seeded(4);
  const compared = { true: 0, false: 0 };
  for (let round = 0; round < 150; round++) {
    const game = randomEnding('kosynka-9', random, random.integer(8, 16));
    const expected = reaches(game, isComplete, 300);
    if (expected === undefined) continue;
    expect(canWin(game, Infinity), JSON.stringify(game.position)).toBe(expected);
    compared[`${expected}`]++;
  }
  expect(Math.min(compared.true, compared.false)).toBeGreaterThan(15);
}, 60_000);

describe.each(['kosynka-9', 'kosynka-10'] as const)('%s', (variant) => {
  it('loses no late position of a real game that a search of the table wins', () => {
    const { rules } = deal(variant, 1);
    const search = new Search(rules);
    const strategy = { ...strategyFor(tuningOf(rules), 0), isThorough: true };
    let lost = 0;
    for (let number = 1; lost < 8 && number <= 40; number++) {
      const end = playOut(deal(variant, number), carelessPlayer(number));
      const prover = new PoolProver(rules, rewind(end, 0).position);
      for (let back = 0; back <= 30 && statusOf(end) !== 'won'; back += 6) {
        const game = rewind(end, end.movesMade - back);
        if (canWin(game, 10_000, prover) !== false) continue;
        expect(finish(search.run(game.position, strategy, { nodes: 3000 }))).toBeTypeOf('string');
        lost++;
      }
    }
    expect(lost).toBeGreaterThanOrEqual(8);
  }, 60_000);

  it('calls no position of a winning line lost', () => {
    let won = 0;
    for (let number = 1; number <= 4; number++) {
      const start = deal(variant, number);
      const { solution } = finish(solveJob(start, { nodes: 100_000 }));
      const end = played(start, solution.verdict === 'winnable' ? solution.moves : []);
      const prover = new PoolProver(start.rules, start.position);
      for (let made = end.movesMade; made > 0; made -= 5) {
        const verdict = canWin(rewind(end, made), 3000, prover);
        expect(verdict).not.toBe(false);
        if (verdict) won++;
      }
    }
    expect(won).toBeGreaterThan(80);
  }, 60_000);
});

it('keeps its pool when 8♠ 7♦ move from 9♥ to 9♦, and frees a card when 9♥ moves to 10♣', () => {
  const start = laidOut('kosynka-9', {
    columns: ['QC | 9H 8S 7D', 'KC | 9D', 'JC | TC', 'KD | QD'],
    home: [9, 7, 8, 6, 13, 13, 13, 13],
  });
  const [before, shuffled, unlocked] = [[], ['t1-t2/2'], ['t1-t3/3']].map((moves) =>
    Pool.from(start.rules, played(start, moves).position),
  );
  expect([shuffled.key, shuffled.free]).toEqual([before.key, before.free]);
  expect(unlocked.left).toBe(before.left - 1);
});

it('has nothing to say of Forty Thieves', () => {
  const { rules, position } = deal('forty-thieves', 1);
  expect(new PoolProver(rules, position).start(position)).toBeUndefined();
});
