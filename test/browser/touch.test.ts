import { expect, test } from 'vitest';
import wins from '../fixtures/wins.json';
import { passTime } from '../support/clock';
import { fingersOn, SIDEWAYS, UPRIGHT } from '../support/finger';
import { IS_LONG } from '../support/long';
import { call, dialogOf, playByScript, pointOf, pointOfLabel, spoken, viewOf, waitForDialog } from '../support/player';
import { winByTaps } from '../support/sloppy-player';
import { eventsOf, useVisits } from '../support/visit';

const visit = useVisits({
  'article.html': `<!doctype html><meta name="viewport" content="width=device-width">
    <script src="kosynka.js"></script><kosynka-game deal="1"></kosynka-game><p>${'Words. '.repeat(3000)}`,
});

const { moves: WIN } = wins.find(({ game }) => game === 'kosynka-10');

async function onPhone(address = '?deal=1', viewport = SIDEWAYS) {
  const page = await visit(address, viewport);
  // Paused, the cards do not glide, and the test waits for no frames.
  await call(page, 'pause');
  return { page, finger: await fingersOn(page), moves: async () => (await viewOf(page)).moves };
}

const outsideButtons = (page) =>
  page.$$eval('kosynka-game >>> .panel button', (buttons) =>
    buttons.map((button) => ({ label: button.ariaLabel, ...button.getBoundingClientRect().toJSON() })),
  );
const pictureOf = (page) => page.$eval('kosynka-game >>> canvas', (canvas) => canvas.getBoundingClientRect().toJSON());

/** After the game come the CSS pixels to the millimetre, and how many of its last moves are tapped. */
test.each([
  [360, 640, 'kosynka-10', 6, IS_LONG ? Infinity : 90],
  [390, 664, 'forty-thieves', 6, IS_LONG ? Infinity : 90],
  [844, 390, 'kosynka-9', 6, IS_LONG ? Infinity : 70],
  ...(IS_LONG
    ? [
        [360, 640, 'forty-thieves', 6, Infinity],
        [390, 664, 'kosynka-10', 6, Infinity],
        [820, 1180, 'kosynka-10', 5.2, Infinity],
      ]
    : []),
])(
  'at %ix%i, %s is won by taps that are each 2 mm off',
  async (width, height, variant, perMm, tapped) => {
    const line = wins.find(({ game }) => game === variant);
    const { page, finger } = await onPhone(`?variant=${variant}&deal=${line.number}`, { ...UPRIGHT, width, height });
    await playByScript(page, line.moves.slice(0, -tapped));
    const [picture, buttons] = await Promise.all([pictureOf(page), outsideButtons(page)]);
    expect(Math.min(width - picture.width, height - picture.height)).toBeLessThan(1);
    expect([...new Set(buttons.map(({ label }) => label))].sort()).toEqual(['Draw', 'Hint', 'Menu', 'Undo']);
    for (const button of buttons) {
      expect(Math.min(button.width, button.height)).toBeGreaterThanOrEqual(44);
      expect(button.right <= width && button.bottom <= height).toBe(true);
    }
    // Each tap must come to one move or none, and leave no menu, dialog or hint behind.
    await page.evaluate(() => {
      window.strays = [];
      const game = document.querySelector('kosynka-game');
      game.addEventListener(
        'kosynka-change',
        ({ detail }) => /^(move|undo)$/.test(detail.cause) || strays.push(detail.cause),
      );
      addEventListener('touchend', () => {
        const stray = game.shadowRoot.querySelector('[role=menu], [role=dialog], [aria-label=Stop]');
        if (stray && game.view().status === 'playing') strays.push(stray.ariaLabel);
        fakeClock.pass(500);
      });
    });
    const tap = async (target, count, miss) => {
      const button = buttons.find(({ label }) => label === target.replace('Finish', 'Draw'));
      const aim = button
        ? { x: button.x + button.width / 2, y: button.y + button.height / 2 }
        : await pointOf(page, target, count);
      await finger.tap({ x: aim.x + miss.x, y: aim.y + miss.y });
    };
    const drag = async (from, count, to, misses) => {
      const ends = await Promise.all([pointOf(page, from, count), pointOf(page, to)]);
      await finger.drag(...ends.map(({ x, y }, end) => ({ x: x + misses[end].x, y: y + misses[end].y })));
    };
    const counts = await winByTaps(line, { view: () => viewOf(page), tap, drag }, 2 * perMm);
    expect(await viewOf(page)).toMatchObject({ status: 'won', deal: String(line.number) });
    expect([await eventsOf(page), await page.evaluate(() => strays), page.errors]).toEqual([['end'], [], []]);
    expect(counts.wrongCard).toBe(0);
  },
  300_000,
);

test('the congratulations give way to a tap, and the next deal follows', async () => {
  const { page, finger } = await onPhone();
  await playByScript(page, WIN.slice(0, -1));
  await finger.play(WIN.at(-1));
  await call(page, 'resume');
  await passTime(page, 3000, 1000);
  await finger.tap({ x: 400, y: 200 });
  await waitForDialog(page, 'You have won');
  await passTime(page, 1000);
  await finger.tapLabels('New Game');
  expect(await viewOf(page)).toMatchObject({ status: 'playing', moves: [] });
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

test('a button outside the picture takes a finger that slides a little, and not one that slides off', async () => {
  const { page, finger, moves } = await onPhone('?deal=1', UPRIGHT);
  const draw = await pointOfLabel(page, 'Draw');
  await finger.drag(draw, { x: draw.x + 30, y: draw.y + 20 });
  await finger.drag(draw, { x: draw.x, y: 100 });
  expect(await moves()).toEqual(['d']);
  // As a screen reader presses it.
  await page.$eval('kosynka-game >>> button[aria-label=Undo]', (button) => button.click());
  expect(await moves()).toEqual([]);
});

test('a touch on a card at the edge of the screen is kept from the browser, which would take a swipe for Back', async () => {
  const { page, finger, moves } = await onPhone('?deal=1', UPRIGHT);
  await page.evaluate(() =>
    addEventListener('touchstart', (event) => Object.assign(window, { kept: event.defaultPrevented })),
  );
  const { y } = await pointOf(page, 't1');
  await finger.drag({ x: 1, y }, await pointOf(page, 't3'));
  expect([await page.evaluate(() => kept), await moves()]).toEqual([true, ['t1-t3']]);
});

test("a kiosk's buttons keep clear of a notch", async () => {
  const page = await visit('?kiosk', SIDEWAYS);
  await page.$eval('kosynka-game', (game) => game.newGame());
  const session = await page.createCDPSession();
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  const clear = async () =>
    (await outsideButtons(page)).map(({ left, right, bottom }) => left >= 47 && right <= 797 && bottom <= 369);
  await expect.poll(async () => [...new Set(await clear())], { timeout: 60_000 }).toEqual([true]);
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

test('an embedded game keeps its shape, and has buttons outside the picture only in a box with room', async () => {
  const { page } = await onPhone('article.html', UPRIGHT);
  const { width, height } = await page.$eval('kosynka-game', (game) => game.getBoundingClientRect().toJSON());
  expect([width / height, await outsideButtons(page)]).toEqual([expect.closeTo(4 / 3), []]);
  await page.$eval('kosynka-game', (game) => Object.assign(game.style, { width: '100%', height: '360px' }).height);
  await expect.poll(() => outsideButtons(page), { timeout: 60_000 }).toHaveLength(4);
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
