import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fingersOn, UPRIGHT } from '../support/finger';
import {
  clickLabels,
  nextFrame,
  openGame,
  partsOf,
  playByScript,
  pointOf,
  press,
  viewOf,
  waitForDialog,
  waitForSpeech,
} from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';
import { askHint, HINT, seen, takeEvents, watch } from '../support/watch';

let browser;
let site;
beforeAll(async () => {
  [browser, site] = await Promise.all([borrowBrowser(), serveSite()]);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

async function openLine(variant: string) {
  const { number, moves } = winningLine(variant);
  const page = await openGame(browser, `${site.url}?variant=${variant}&deal=${number}&no-storage&muted`, watch);
  return { page, moves };
}

async function expectCongratulations(page, moves, skip) {
  await waitForSpeech(page, /Congratulations!/);
  await skip();
  await waitForDialog(page, 'You have won');
  expect(await viewOf(page)).toMatchObject({ status: 'won', moves });
  expect((await takeEvents(page)).filter(({ name }) => name !== 'change')).toMatchObject([{ name: 'end' }]);
  expect(page.errors).toEqual([]);
  await page.close();
}

async function expectToRest(page) {
  const wakeUpsOverFrames = async () => {
    const start = await seen(page, 'wakeUps');
    for (let frame = 0; frame < 30; frame++) await nextFrame(page);
    return (await seen(page, 'wakeUps')) - start;
  };
  await expect.poll(wakeUpsOverFrames, { timeout: 60_000 }).toBe(0);
  await page.close();
}

it('is won with the mouse alone', async () => {
  const { page, moves } = await openLine('forty-thieves');
  const { mouse } = page;
  for (const move of moves) {
    const { isPack, from, to, count } = partsOf(move);
    const [start, end] = await Promise.all([pointOf(page, isPack ? 's' : from, count), isPack || pointOf(page, to)]);
    // Sent together, as each would wait for a frame. They arrive in order.
    await Promise.all([mouse.move(start.x, start.y), mouse.down(), isPack || mouse.move(end.x, end.y), mouse.up()]);
  }
  await expectCongratulations(page, moves, () => page.mouse.click(400, 500));
}, 200_000);

/** Only the keys of 1992: arrows and Enter. */
it('is won with the keyboard alone', async () => {
  const { page, moves } = await openLine('kosynka-10');
  const slotOf = (pile: string) =>
    ({ s: 0, w: 1, f: Number(pile.slice(1)) + 1, t: Number(pile.slice(1)) - 1 })[pile[0]];
  let cursor = 's';
  const walkTo = (pile: string, isCarrying: boolean) => {
    const [wasBelow, isBelow] = [cursor, pile].map((name) => name.startsWith('t'));
    const across = wasBelow === isBelow ? [] : isBelow ? ['ArrowDown'] : [...(isCarrying ? [] : ['Home']), 'ArrowUp'];
    const right = (slotOf(pile) - slotOf(cursor) + 10) % 10;
    cursor = pile;
    return [...across, ...(right <= 5 ? Array(right).fill('ArrowRight') : Array(10 - right).fill('ArrowLeft'))];
  };
  for (const move of moves) {
    const { isPack, from, to, count } = partsOf(move);
    const keys = [
      ...walkTo(isPack ? 's' : from, false),
      ...(from.startsWith('t') ? ['End', ...Array(count - 1).fill('ArrowUp')] : []),
      'Enter',
      ...(isPack ? [] : [...walkTo(to, true), 'Enter']),
    ];
    await Promise.all(keys.flatMap((key) => [page.keyboard.down(key), page.keyboard.up(key)]));
  }
  await expectCongratulations(page, moves, () => press(page, 'Escape'));
}, 200_000);

it('takes a click, a double click, Space and Alt+U', async () => {
  const { page } = await openLine('kosynka-10');
  const click = async (pile: string, count = 1) => {
    const { x, y } = await pointOf(page, pile);
    await page.mouse.click(x, y, { count });
  };
  await click('t9');
  await click('t2', 2);
  await click('s', 3);
  expect((await viewOf(page)).moves).toEqual(['t9-t4', 't2-f1', 'd', 'd', 'd']);
  await press(page, ...Array(4).fill('Alt+u'), '2', 'Space');
  expect((await viewOf(page)).moves).toEqual(['t9-t4', 't2-f1']);
  await page.close();
});

it('shows the pointer and the card in hand in the same picture, and then asks for no frame or timer', async () => {
  const { page } = await openLine('kosynka-10');
  await page.setViewport({ width: 640, height: 480 });
  const patchAt = async (x: number, y: number) => {
    await page.mouse.move(x, y);
    await nextFrame(page);
    const clip = { x: x - 20, y: y - 20, width: 40, height: 50 };
    return PNG.sync.read(Buffer.from(await page.screenshot({ clip, captureBeyondViewport: false }))).data;
  };
  const { x, y } = await pointOf(page, 't1');
  const before = await patchAt(x, y);
  await page.mouse.down();
  expect((await patchAt(300, 350)).equals(before)).toBe(true);
  await page.mouse.up();
  await expectToRest(page);
});

it('asks for no frame or timer on a phone either, after a hint and a draw', async () => {
  const page = await openGame(browser, `${site.url}?deal=1&no-storage&muted`, (each) =>
    each.setViewport(UPRIGHT).then(() => watch(each)),
  );
  const finger = await fingersOn(page);
  await finger.tapLabels('Draw', 'Hint');
  await waitForSpeech(page, HINT);
  await expectToRest(page);
});

it('gives a hint and plays a demo, from a worker', async () => {
  const { page, moves } = await openLine('kosynka-9');
  await playByScript(page, moves.slice(0, -40));
  await askHint(page);
  await clickLabels(page, 'Solver', 'Demo');
  const shown = () =>
    page.$eval('kosynka-game >>> [role=paragraph]', ({ textContent }) => Number(/Moves (\d+)/.exec(textContent)[1]));
  await expect.poll(shown, { timeout: 60_000 }).toBeGreaterThan(moves.length - 38);
  await press(page, 'Escape');
  expect((await viewOf(page)).moves).toEqual(moves.slice(0, -40));
  expect([await seen(page, 'workers'), page.errors]).toEqual([[expect.stringContaining(site.url)], []]);
  await page.close();
});
