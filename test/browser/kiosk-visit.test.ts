import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readSave, solve } from '../../src/index';
import { passTime } from '../support/clock';
import { fingersOn } from '../support/finger';
import { connectPad, installPad, pressPad } from '../support/pad';
import { playByPad } from '../support/pad-player';
import { call, clickLabels, dialogOf, nextFrame, playByScript, press, viewOf, waitForNode } from '../support/player';
import { winningLine } from '../support/shell';
import { eventsOf, useVisits } from '../support/visit';

const EXHIBIT = JSON.parse(readFileSync('test/fixtures/exhibit.json', 'utf8'));
const RESET_MS = (EXHIBIT.idleSeconds + 11) * 1000;
const KIOSK = '?kiosk&config=exhibit.json';

const visit = useVisits({
  'exhibit.json': JSON.stringify(EXHIBIT),
  'misspelt.json': JSON.stringify({ ...EXHIBIT, slots: 'nein', variants: ['forty-thieves'] }),
  'large.json': ' '.repeat(4 * 2 ** 20 + 1),
  'two.html': `<!doctype html><script src="kosynka.js"></script>
    <kosynka-game no-storage width="300"></kosynka-game><kosynka-game no-storage width="300"></kosynka-game>`,
});

/** The same deals on every run. */
function prepare() {
  let state = 1;
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  window.visits = [];
  addEventListener('kosynka-visit', ({ detail }) => visits.push(detail));
}

const waitForShow = (page) =>
  expect
    .poll(
      async () => {
        await passTime(page, RESET_MS, 5000);
        return page.$('kosynka-game >>> [aria-label*=" to play"]');
      },
      { timeout: 60_000 },
    )
    .not.toBeNull();

/** Follows the solver, and asks it again whenever a card has gone to another place that is as good. */
async function win(page, play: (move: string) => Promise<unknown>) {
  let line = [];
  for (let count = 0; (await viewOf(page)).status === 'playing'; count++) {
    if (line.length === 0) line = [...solve(readSave(await call(page, 'save')).value, { nodes: 200_000 }).moves];
    const move = line.shift();
    await play(move);
    await passTime(page, 600, 600);
    if ((await viewOf(page)).moves.at(-1) !== move) line = [];
    expect(count).toBeLessThan(300);
  }
}

async function expectOneWonVisit(page, given: number, lang: string) {
  const { status, moves } = await viewOf(page);
  expect([status, given > 0]).toEqual(['won', true]);
  await waitForShow(page);
  await passTime(page, RESET_MS, 30_000);
  const visits = await page.evaluate(() => window.visits);
  expect(visits).toMatchObject([{ games: 1, wins: 1, lang }]);
  expect(visits[0].moves).toBeGreaterThanOrEqual(moves.length - given);
  expect(page.errors).toEqual([]);
}

test('a visit by touch alone goes from the show to a won short game and the reset, and staff see it', async () => {
  const page = await visit(KIOSK, { width: 640, height: 480, hasTouch: true, isMobile: true }, prepare);
  const finger = await fingersOn(page);
  await waitForShow(page);
  await finger.tap({ x: 320, y: 260 });
  await finger.tap({ x: 320, y: 260 });
  await passTime(page, 1000);
  await finger.tapLabels('Русский', 'Короткая игра');
  await passTime(page, 3000, 1000);
  const given = (await viewOf(page)).moves.length;
  await win(page, (move) => finger.play(move));
  await expectOneWonVisit(page, given, 'ru');

  const staff = await visit('');
  await clickLabels(staff, 'Help', 'Visits');
  await waitForNode(staff, '[role=dialog]', 'Visits: Today 1, 30 days 1, In all 1.');
});

test('so does a visit by an arcade stick alone', async () => {
  const page = await visit(KIOSK, undefined, `(${prepare})(); (${installPad})()`);
  await waitForShow(page);
  await connectPad(page);
  await pressPad(page, 'play');
  await passTime(page, 1000);
  await pressPad(page, 'play');
  await passTime(page, 3000, 1000);
  const given = (await viewOf(page)).moves.length;
  await win(page, (move) => playByPad(page, move));
  await expectOneWonVisit(page, given, 'en');
});

test('a pad is polled only while it is connected, and plays only a game that has the focus and is in sight', async () => {
  const page = await visit('two.html', undefined, installPad);
  const pollsInASecond = () =>
    page.evaluate(() => {
      fakeClock.pass(100, 20);
      const before = fakePad.polls;
      fakeClock.pass(1000, 20);
      return fakePad.polls - before;
    });
  await page.focus('kosynka-game:last-of-type');
  expect(await pollsInASecond()).toBe(0);
  await connectPad(page);
  await pressPad(page, 'draw');
  expect(await page.$$eval('kosynka-game', (games) => games.map((game) => game.view().moves))).toEqual([[], ['d']]);
  expect(await pollsInASecond()).toBeGreaterThan(0);
  const drawsAt = async (top: string) => {
    await page.$eval(
      'kosynka-game:last-of-type',
      ({ style }, value) => void style.setProperty('translate', `0 ${value}`),
      top,
    );
    await nextFrame(page);
    await pressPad(page, 'draw');
    return page.$eval('kosynka-game:last-of-type', (game) => game.view().moves.length);
  };
  expect([await drawsAt('3000px'), await drawsAt('0')]).toEqual([1, 2]);
  await connectPad(page, false);
  expect(await pollsInASecond()).toBe(0);
});

test.each(['flat', 'crt'])(
  'another library reads the densest code from a %s screen, and it opens the position',
  async (monitor) => {
    const { number, moves } = winningLine('kosynka-10');
    const page = await visit(`${KIOSK}&monitor=${monitor}&deal=${number}`, { width: 1280, height: 960 });
    const shoot = async () => {
      await passTime(page, 1000, 500);
      return PNG.sync.read(Buffer.from(await page.screenshot()));
    };
    await playByScript(page, moves.slice(0, -5));
    await press(page, 'Alt+g', 't');
    await waitForNode(page, '[role=dialog]', 'just as it is now');
    // The flat picture has sixteen colours, and the tube many more.
    const isTube = async () => new Set(new Uint32Array((await shoot()).data.buffer)).size > 16;
    await expect.poll(isTube, { timeout: 60_000 }).toBe(monitor === 'crt');
    const { data, width, height } = await shoot();
    const link = jsQR(new Uint8ClampedArray(data), width, height).data;
    expect(link.startsWith(`${EXHIBIT.home}?lang=en#`)).toBe(true);
    const position = await viewOf(page);
    expect(await viewOf(await visit(new URL(link).hash))).toEqual(position);
  },
);

test("a curator's file holds by the time the game is ready, and a mistake in it is an event", async () => {
  const page = await visit('?kiosk&config=misspelt.json');
  expect([(await viewOf(page)).variant, await eventsOf(page)]).toEqual(['forty-thieves', ['bad-config']]);
  const messageFor = (config: string) =>
    page.$eval(
      'kosynka-game',
      (game, address) =>
        new Promise((resolve) => {
          game.addEventListener('kosynka-error', ({ detail }) => resolve(detail.message));
          game.setAttribute('config', address);
        }),
      config,
    );
  expect(await messageFor('absent.json')).toBe('config: The file could not be fetched: HTTP 404.');
  expect(await messageFor('large.json')).toBe('config: The file is larger than 4 MB.');
  // The test's own server, under its other name.
  const elsewhere = new URL('exhibit.json', page.url().replace('127.0.0.1', 'localhost')).href;
  expect(await messageFor(elsewhere)).toBe("config: The file must be on the page's own origin.");
  await press(page, 'x', 'Escape', 'd');
  expect([(await viewOf(page)).moves, await dialogOf(page)]).toEqual([['d'], null]);
});
