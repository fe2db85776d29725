import { expect, test } from 'vitest';
import { fingersOn, SIDEWAYS } from '../support/finger';
import { dialogOf, rest, waitForDialog, waitForSpeech } from '../support/player';
import { useVisits } from '../support/visit';

const visit = useVisits();

/** On a desktop the browser's request to close comes from Esc. Kept from the game as a key, it is what Back is on a phone. */
function treatEscapeAsBack() {
  addEventListener('keydown', (event) => event.stopPropagation(), true);
  window.pageBacks = 0;
  new CloseWatcher().onclose = () => pageBacks++;
}

test("Back closes one dialog at a time and then the menu, and is the page's again at the table", async () => {
  const page = await visit('?deal=1', SIDEWAYS, treatEscapeAsBack);
  const finger = await fingersOn(page);
  const state = () => page.evaluate(() => ({ pageBacks, entries: history.length, address: location.href }));
  const before = await state();
  await finger.play('d');
  await finger.tapLabels('Menu', 'Games', 'Share');
  await waitForDialog(page, 'Share');
  await page.keyboard.press('Escape');
  await waitForDialog(page, 'Games');
  await page.keyboard.press('Escape');
  await expect.poll(() => dialogOf(page)).toBeNull();
  await rest(page);
  await finger.tapLabels('Menu');
  const menus = async () => (await page.$$('kosynka-game >>> [role=menu]')).length;
  expect(await menus()).toBe(1);
  await page.keyboard.press('Escape');
  await expect.poll(menus).toBe(0);
  expect(await state()).toEqual(before);
  await page.keyboard.press('Escape');
  await expect.poll(state).toEqual({ ...before, pageBacks: 1 });
});

test('a link goes to the share sheet, and is copied only if the sheet is refused, not if it is cancelled', async () => {
  const page = await visit('?deal=1', SIDEWAYS, () => {
    const outcomes = [undefined, 'AbortError', 'NotAllowedError'];
    window.sent = [];
    navigator.clipboard.writeText = async (text) => void sent.push(['copied', text]);
    navigator.share = async ({ text }) => {
      const outcome = outcomes.shift();
      if (outcome) throw new DOMException('', outcome);
      sent.push(['shared', text]);
    };
  });
  const finger = await fingersOn(page);
  for (const _ of [1, 2, 3]) {
    await rest(page);
    await finger.tapLabels('Menu', 'Share');
    await rest(page);
    await finger.tapLabels('This deal');
  }
  await waitForSpeech(page, /The link is copied/);
  const link = expect.stringMatching(/^http.*#kosynka=kosynka-10/);
  expect(await page.evaluate(() => sent)).toEqual([
    ['shared', link],
    ['copied', link],
  ]);
});
