import { expect, test } from 'vitest';
import wins from '../fixtures/wins.json';
import { passTime } from '../support/clock';
import { fingersOn, SIDEWAYS, UPRIGHT } from '../support/finger';
import { call, dialogOf, playByScript, pointOf, spoken, viewOf, waitForDialog } from '../support/player';
import { eventsOf, useVisits } from '../support/visit';

const visit = useVisits({
  'article.html': `<!doctype html><meta name="viewport" content="width=device-width">
    <script src="kosynka.js"></script><kosynka-game deal="1"></kosynka-game><p>${'Words. '.repeat(3000)}`,
});

const { moves: WIN } = wins.find(({ game }) => game === 'kosynka-10');
/** The next move takes a run of four from column 10 to column 1. */
const BEFORE_RUN = 21;

async function onPhone(address = '?deal=1', viewport = SIDEWAYS) {
  const page = await visit(address, viewport);
  // Paused, the cards do not glide, and the test waits for no frames.
  await call(page, 'pause');
  return { page, finger: await fingersOn(page), moves: async () => (await viewOf(page)).moves };
}

const statusOf = (page) => page.$eval('kosynka-game >>> .mirror > [role=paragraph]', (node) => node.textContent);

test('a game is won by touch alone on a phone held sideways, by drags and by taps', async () => {
  const { page, finger } = await onPhone();
  for (const [index, move] of WIN.entries()) await finger.play(move, index % 2 ? 'drag' : 'taps');
  expect(await viewOf(page)).toMatchObject({ status: 'won', moves: WIN });
  expect(await eventsOf(page)).toEqual(['end']);
  await call(page, 'resume');
  await passTime(page, 20_000, 2000);
  await waitForDialog(page, 'You have won');
  await finger.tapLabels('Next deal');
  expect(await viewOf(page)).toMatchObject({ status: 'playing', moves: [] });
  expect(page.errors).toEqual([]);
});

test('a double tap sends a card home and does not zoom, and the Undo button takes it back', async () => {
  const { page, finger, moves } = await onPhone();
  const ace = await pointOf(page, 't2');
  await finger.tap(ace);
  await finger.tap(ace);
  expect(await moves()).toEqual(['t2-f1']);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await finger.tapLabels('Undo');
  expect(await moves()).toEqual([]);
});

test('a touch near a thin strip picks the likeliest card, and another tap corrects it', async () => {
  const { page, finger, moves } = await onPhone();
  await playByScript(page, WIN.slice(0, BEFORE_RUN));
  const { x, y } = await pointOf(page, 't10', 3);
  await finger.tap({ x, y: y - 6 });
  expect(await spoken(page)).toBe('Holding queen of hearts and 3 more. It can go to column 1.');
  await passTime(page, 1000);
  await finger.tap({ x, y: y - 6 });
  expect(await spoken(page)).toMatch(/^Holding jack of clubs and 2 more/);
  await passTime(page, 1000);
  await finger.play('t10-t1/4', 'taps');
  expect((await moves()).slice(BEFORE_RUN)).toEqual(['t10-t1/4']);
});

test('a second finger, a cancelled touch and a rotation in mid-drag lose nothing', async () => {
  const { page, finger, moves } = await onPhone();
  const before = await viewOf(page);
  const [from, to, pack] = await Promise.all(['t9', 't4', 's'].map((pile) => pointOf(page, pile)));
  const carry = async () => {
    await finger.down(from);
    await finger.move(to);
    expect(await spoken(page)).toMatch(/^Holding three of spades/);
  };

  await carry();
  await finger.cancel();
  expect([await spoken(page), await viewOf(page)]).toEqual(['Put back.', before]);

  await carry();
  await finger.down(pack, 1);
  await finger.lift(pack, 1);
  await finger.lift(to);
  expect(await moves()).toEqual(['t9-t4']);
  await finger.tapLabels('Undo');

  await carry();
  await page.setViewport(UPRIGHT);
  await expect.poll(() => spoken(page), { timeout: 60_000 }).toBe('Put back.');
  await finger.lift(to);
  expect(await viewOf(page)).toEqual(before);
  await finger.play('t9-t4');
  expect(await moves()).toEqual(['t9-t4']);
});

test('a hand that rests on the felt does not keep a finger from playing', async () => {
  const { page, finger, moves } = await onPhone();
  await finger.down({ x: 200, y: 330 }, 1);
  await finger.play('t9-t4');
  expect(await moves()).toEqual(['t9-t4']);
  expect(page.errors).toEqual([]);
});

test('upright, it suggests turning the phone for a few moves, in a game under way too', async () => {
  const { page, finger, moves } = await onPhone();
  const status = () => expect.poll(() => statusOf(page), { timeout: 60_000 });
  await playByScript(page, WIN.slice(0, 20));
  await status().toMatch(/^Pack.*Moves 20/);
  await page.setViewport(UPRIGHT);
  await status().toMatch(/^Turn the screen sideways/);
  for (const move of WIN.slice(20, 25)) await finger.play(move);
  expect(await moves()).toEqual(WIN.slice(0, 25));
  await status().toMatch(/^Pack.*Moves 25/);
});

test('a slot is named in a real input that gets the focus within the tap, and is loaded again', async () => {
  const { page, finger, moves } = await onPhone();
  await finger.play('d');
  await finger.tapLabels('Menu', 'Save game');
  await page.evaluate(() =>
    addEventListener('pointerup', ({ target }) => {
      const field = target.shadowRoot.activeElement;
      window.focused = [field.localName, field.inputMode, field.getBoundingClientRect().bottom < innerHeight / 3];
    }),
  );
  await finger.tapLabels('Save');
  // High on the screen, as the keyboard covers the rest.
  expect(await page.evaluate(() => focused)).toEqual(['input', 'text', true]);
  // A phone's keyboard sends text, and no keys.
  await page.keyboard.sendCharacter('Дача');
  await finger.tapLabels('Save', 'Game', 'New Game', 'Game', 'Load game');
  expect((await dialogOf(page)).rows[0]).toMatch(/^1 Дача,/);
  await finger.tapLabels('Load');
  expect(await moves()).toEqual(['d']);
});

test('an embedded game lets the page scroll from the felt, and not from a card', async () => {
  const { page, finger, moves } = await onPhone('article.html', UPRIGHT);
  const swipe = async (from, to) => {
    await finger.down(from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await finger.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    await finger.lift(to);
  };
  await swipe(await pointOf(page, 't2'), await pointOf(page, 'f1'));
  expect([await moves(), await page.evaluate(() => scrollY)]).toEqual([['t2-f1'], 0]);
  await swipe({ x: 60, y: 240 }, { x: 60, y: 100 });
  await expect.poll(() => page.evaluate(() => scrollY), { timeout: 60_000 }).toBeGreaterThan(50);
  expect(await moves()).toEqual(['t2-f1']);
});
