// `npm run kills` does the same at random times, and judges a lost move by its age alone.
import { expect, test } from 'vitest';
import { killDuringMigration, killDuringPlay, RELEASED_RESULTS } from '../../bench/kills';

test('a browser that is killed in mid-game keeps its slots, and every move but those of its last moments', async () => {
  const damage = await killDuringPlay(1, 1992, 'progress');
  expect(damage).toMatchObject({ lostSlots: 0, lostDueMoves: 0 });
  expect(damage.slots).toBeGreaterThan(0);
  expect(damage.dueMoves).toBeGreaterThan(1);
});

test('a browser that is killed in the middle of the migration loses nothing of version 1', async () => {
  const damage = await killDuringMigration(1, 1992, 'progress');
  // The game that version 1 had on the table counts among the due moves.
  expect(damage).toMatchObject({ cutMigrations: 1, lostSlots: 0, lostResults: 0, lostDueMoves: 0 });
  expect(damage.dueMoves).toBeGreaterThan(0);
  expect(damage.resultsAtCuts).toBeGreaterThan(0);
  expect(damage.resultsAtCuts).toBeLessThan(RELEASED_RESULTS);
}, 200_000);
