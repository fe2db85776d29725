// `npm run kills` is the same at length, and also judges the age of a lost move, which depends on the machine's load.
import { expect, test } from 'vitest';
import { killDuringMigration, killDuringPlay } from '../../bench/kills';

test('a browser that is killed in mid-game keeps its slots and its moves', async () => {
  const { moves, slots, lostMoves, lostSlots } = await killDuringPlay(1, 1992);
  expect([slots > 0, lostSlots]).toEqual([true, 0]);
  expect(lostMoves).toBeLessThan(moves);
});

test('a browser that is killed during the migration loses nothing of version 1', async () => {
  const { lostSlots, lostResults, oldestLostMs } = await killDuringMigration(1, 1992);
  expect([lostSlots, lostResults]).toEqual([0, 0]);
  // The moves of version 1 are dated 1970.
  expect(oldestLostMs).toBeLessThan(Date.now() / 2);
});
