import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playedOut } from '../../src/core/automatic';
import { startGame, statusOf } from '../../src/core/game';
import { cardsIn, columnsOf, FOUNDATIONS, faceDownIn, PACK } from '../../src/core/position';
import { dailyDeal, dayOfDeal } from '../../src/deals/daily';
import { addDays, dayStreak, isDay, localDay, weekdayOf } from '../../src/deals/days';
import { playFairly } from '../../src/deals/frozen-player/player';
import { decodeGaps, encodeGaps } from '../../src/deals/gaps';
import { GRADES, gradeOf, LIST_NAMES, listedDeals } from '../../src/deals/grades';
import { lessonFor, lessonGame } from '../../src/deals/lessons';
import { MOVES_LEFT, shortGame } from '../../src/deals/short';
import { winningLine } from '../../src/deals/winning-line';
import { RULES, VARIANTS } from '../../src/games/variants';
import { makeList, makesShortGame } from '../../tools/deal-lists';
import { after, isWonByRules } from './support';

const sampleOf = (deals) => deals.filter((_, index) => index % 111 === 0);

describe.each(VARIANTS)('%s', (variant) => {
  const rules = RULES[variant];

  it('is played without a look at the hidden cards', () => {
    for (let deal = 1; deal <= 20; deal++) {
      const start = startGame(rules, String(deal));
      const game = after(start, playFairly(rules, start.position, 0).moves.slice(0, 30));
      const { position } = game;
      const piles = position.piles.map((cards, pile) => {
        const down = faceDownIn(position, pile);
        return [...cards.slice(0, down).reverse(), ...cards.slice(down)];
      });
      const { moves } = playFairly(rules, position, 1);
      const hidden = (at) => [PACK, ...columnsOf(at)].reduce((sum, pile) => sum + faceDownIn(at, pile), 0);
      const firstLook = moves.findIndex(
        (_, n) => hidden(after(game, moves.slice(0, n + 1)).position) < hidden(position),
      );
      expect(piles[PACK]).not.toEqual(cardsIn(position, PACK));
      expect(playFairly(rules, { ...position, piles }, 1).moves.slice(0, firstLook + 1)).toEqual(
        moves.slice(0, firstLook + 1),
      );
    }
  });

  it('has a winnable deal for each day, which leads back to its date', () => {
    for (let index = 0; index < 12; index++) {
      const day = addDays('2026-12-25', index ** 4);
      const deal = dailyDeal(rules, day);
      expect(isWonByRules(startGame(rules, deal))).toBe(true);
      expect(dayOfDeal(rules, deal)).toBe(day);
      expect(dayOfDeal(rules, String(Number(deal) + 1))).toBeUndefined();
    }
    expect(['617', '2026133100', '2027022900'].map((deal) => dayOfDeal(rules, deal))).toEqual(Array(3).fill(undefined));
  });

  it('cuts short games from winning lines, with something left to decide', () => {
    for (const deal of sampleOf(listedDeals(variant, 'short'))) {
      const game = shortGame(rules, deal);
      expect(makesShortGame(rules, deal)).toBe(true);
      expect(game.movesMade + MOVES_LEFT).toBe(winningLine(startGame(rules, deal)).length);
      expect(playedOut(game)).toBeUndefined();
      expect(isWonByRules(game)).toBe(true);
    }
  });

  it.each(GRADES)('lists %s deals that the rules let be won', (grade) => {
    for (const deal of sampleOf(listedDeals(variant, grade))) {
      expect([gradeOf(variant, deal), isWonByRules(startGame(rules, deal))]).toEqual([grade, true]);
    }
  });

  it('has a lesson in which the player starts a foundation with an ace', () => {
    const lesson = lessonFor(variant);
    const start = lessonGame(lesson);
    const moves = lesson.steps.map((step) => step.move);
    const emptyHomes = ({ position }) => FOUNDATIONS.filter((pile) => position.piles[pile].length === 0).length;
    expect([start.position.piles.flat().length, emptyHomes(start), emptyHomes(after(start, moves))]).toEqual([
      104, 1, 0,
    ]);
  });

  it.each(LIST_NAMES)('has a list of %s deals that begins as its command makes it, and keeps its length', (list) => {
    const deals = listedDeals(variant, list);
    expect(makeList(variant, list, 2).map(String)).toEqual(deals.slice(0, 2));
    expect(deals).toHaveLength(1000);
  });

  it('has a lesson whose steps are legal, and end where Finish wins', () => {
    const lesson = lessonFor(variant);
    const start = lessonGame(lesson);
    const moves = lesson.steps.map((step) => step.move);
    expect(start.rules.builds).toBe(rules.builds);
    expect(playedOut(start)).toBeUndefined();
    expect(statusOf(playedOut(after(start, moves)))).toBe('won');
  });
});

it.each(['1706817', '1716102', '1700017'])('makes no short game of deal %s, which wins itself', (deal) => {
  expect(makesShortGame(RULES['kosynka-10'], deal)).toBe(false);
});

// A promise to players. If this fails, undo the change to the player: never change these numbers.
it.each([
  ['2026-12-25', '2026122503', '2026122500', '2026122509'],
  ['2027-01-01', '2027010101', '2027010102', '2027010104'],
  ['2028-02-29', '2028022904', '2028022901', '2028022900'],
  ['2040-06-15', '2040061504', '2040061503', '2040061501'],
  ['2100-12-31', '2100123100', '2100123100', '2100123111'],
])('keeps the deals of %s', (day, ...deals) => {
  expect(VARIANTS.map((variant) => dailyDeal(RULES[variant], day))).toEqual(deals);
});

it('keeps every move of the player that picks the deal of the day', () => {
  const digests = VARIANTS.map((variant) => {
    const plays = Array.from({ length: 100 }, (_, index) => {
      const { rules, position } = startGame(RULES[variant], String(2027010100 + index));
      return playFairly(rules, position, 0).moves;
    });
    return createHash('sha256').update(JSON.stringify(plays)).digest('hex').slice(0, 16);
  });
  expect(digests).toEqual(['42c1014963faa7b2', '69fccfef33a88606', '3e7db08a808a6fb9']);
});

it('reads back any list of numbers', () => {
  const lists = fc.uniqueArray(fc.integer({ min: 101, max: 3000 })).map((list) => list.sort((a, b) => a - b));
  fc.assert(
    fc.property(lists, (list) => {
      expect(decodeGaps(100, encodeGaps(100, list))).toEqual(list);
    }),
    { seed: 1 },
  );
});

describe('days', () => {
  it('follow the local calendar', () => {
    expect(localDay(new Date(2027, 2, 28, 0, 0, 1).getTime())).toBe('2027-03-28');
    expect(localDay(new Date(2027, 2, 28, 23, 59, 59).getTime())).toBe('2027-03-28');
    expect(addDays('2028-02-28', 2)).toBe('2028-03-01');
    expect(['2026-12-21', '2026-12-27'].map(weekdayOf)).toEqual([0, 6]);
    expect(['2028-02-29', '2027-02-29', '2027-13-01', 'today'].map(isDay)).toEqual([true, false, false, false]);
  });

  it('make a streak that lasts until a whole day is missed, and that catching up mends', () => {
    const won = new Set(['2026-12-27', '2026-12-28', '2026-12-29', '2026-12-31', '2027-01-01']);
    expect(dayStreak(won, '2027-01-01')).toEqual({ current: 2, longest: 3 });
    expect(dayStreak(won, '2027-01-02')).toEqual({ current: 2, longest: 3 });
    expect(dayStreak(won, '2027-01-03')).toEqual({ current: 0, longest: 3 });
    expect(dayStreak(won.add('2026-12-30'), '2027-01-02')).toEqual({ current: 6, longest: 6 });
    expect(dayStreak(new Set(), '2027-01-02')).toEqual({ current: 0, longest: 0 });
  });
});
