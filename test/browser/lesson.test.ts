import { describe, expect, test } from 'vitest';
import { passTime } from '../support/clock';
import { keysFor, lessonMoves } from '../support/deal-screens';
import { fingersOn, SIDEWAYS, UPRIGHT } from '../support/finger';
import { call, partsOf, press, viewOf, waitForDialog, waitForNode, waitForSpeech } from '../support/player';
import { eventsOf, useVisits } from '../support/visit';

const visit = useVisits();

const LESSONS = { 'kosynka-10': 'Lesson: Kosynka', 'forty-thieves': 'Lesson: Forty Thieves' };
const WRONG_MOVE = /this step has another in mind/;

/** `locate` is of the player's own table, so this aims by what a screen reader is given. */
function pointInLesson(page, pile: string, count = 1) {
  const name = { s: 'Pack', w: 'Waste', t: `Column ${pile.slice(1)}`, f: `Foundation ${pile.slice(1)}` }[pile[0]];
  const middleOf = (cards, depth) => {
    const { x, y, width, height } = cards.at(-depth).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return page.$$eval(`kosynka-game >>> [role=button][aria-label*="${name}:" i]`, middleOf, count);
}

const waitForStep = (page, step: number) => waitForNode(page, '[role=paragraph]', `Step ${step} of 7`);

async function expectWon(page, before) {
  await passTime(page, 6000, 1000);
  await waitForDialog(page, 'You have won the lesson');
  await passTime(page, 1000, 1000);
  expect([await viewOf(page), await eventsOf(page), page.errors]).toEqual([before, [], []]);
}

describe.each([
  ['kosynka-10', UPRIGHT],
  ['forty-thieves', SIDEWAYS],
])('the lesson of %s, with wrong moves and a reload, is won', (variant, phone) => {
  test('by touch alone', async () => {
    const page = await visit(`?variant=${variant}`, phone);
    const [finger, before] = [await fingersOn(page), await viewOf(page)];
    await finger.tapLabels('Help', LESSONS[variant]);
    for (const [index, move] of lessonMoves(variant).entries()) {
      const { isPack, from, to, count } = partsOf(move);
      await waitForStep(page, index + 1);
      await passTime(page, 1000, 1000);
      if (index < 2) {
        await finger.tap(await pointInLesson(page, 's'));
        await waitForSpeech(page, WRONG_MOVE);
      }
      const start = await pointInLesson(page, isPack ? 's' : from, count);
      if (isPack || index % 2) await finger.tap(start);
      else await finger.drag(start, await pointInLesson(page, to));
    }
    await waitForStep(page, 7);
    await finger.tapLabels('Finish');
    await expectWon(page, before);
  });

  test('by keys alone', async () => {
    const page = await visit(`?variant=${variant}`);
    const before = await viewOf(page);
    await press(page, 'Alt+h', variant === 'forty-thieves' ? 'f' : 'l');
    for (const [index, move] of lessonMoves(variant).entries()) {
      await waitForStep(page, index + 1);
      if (index < 2) {
        await press(page, 'd');
        await waitForSpeech(page, WRONG_MOVE);
      }
      if (index === 2) await page.reload().then(() => waitForStep(page, 3));
      await press(page, ...keysFor(move));
    }
    await press(page, 'f');
    await expectWon(page, before);
  });
});

test('a deal is named by the address, the attribute and newGame', async () => {
  const page = await visit('?deal=Short');
  expect((await viewOf(page)).moves.length).toBeGreaterThan(50);
  await page.$eval('kosynka-game', (game) => game.setAttribute('deal', 'today'));
  expect(await viewOf(page)).toMatchObject({ deal: expect.stringMatching(/^20270102\d\d$/), moves: [] });
  expect(await call(page, 'newGame', 'forty-thieves', 'hard')).toMatchObject({ ok: true, value: { moves: [] } });
  await waitForSpeech(page, /Forty Thieves #\d+, hard/);
  expect([await eventsOf(page), page.errors]).toEqual([[], []]);
});
