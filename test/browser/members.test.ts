import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { readSave, view } from '../../src/index';
import { call, nextFrame, openGame, playByScript, viewOf, whenReady } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';
import { clickPack, hostPage, seen, takeEvents, watch } from '../support/watch';

let browser;
let site;
let page;

beforeAll(async () => {
  [browser, site] = await Promise.all([borrowBrowser(), serveSite()]);
  site.pages['host.html'] = hostPage('<kosynka-game no-storage></kosynka-game>');
  page = await openGame(browser, `${site.url}host.html`, watch);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));
afterEach(() => expect(page.errors.splice(0)).toEqual([]));

async function show(attributes: string) {
  await page.evaluate((text) => {
    document.body.innerHTML = `<kosynka-game no-storage style="width: 700px" ${text}></kosynka-game>`;
  }, attributes);
  await whenReady(page);
}

beforeEach(() => takeEvents(page));

test('each change answers with the view, and tells the page its cause', async () => {
  await show('deal="1"');
  const file = await call(page, 'play', 'd').then(() => call(page, 'save'));
  expect(view(readSave(file).value)).toEqual(await viewOf(page));
  await takeEvents(page);
  for (const [cause, moves, ...args] of [
    ['deal', [], 'newGame', 'forty-thieves', '617'],
    ['move', ['d'], 'play', 'd'],
    ['undo', [], 'undo'],
    ['redo', ['d'], 'redo'],
    ['repeat', [], 'repeat'],
    ['load', ['d'], 'load', file],
    ['deal', [], 'newGame'],
  ]) {
    const result = await call(page, ...args);
    expect(result).toEqual({ ok: true, value: { ...(await viewOf(page)), moves } });
    expect(await takeEvents(page)).toEqual([{ name: 'change', cause, view: result.value }]);
  }
  const loaded = await page.$eval('kosynka-game', (game, text) => game.load(new TextEncoder().encode(text)), file);
  expect(loaded.value).toMatchObject({ deal: '1', moves: ['d'] });
});

test('a refused call names its fault and changes nothing', async () => {
  await show('deal="1"');
  const before = await viewOf(page);
  for (const [code, ...args] of [
    ['bad-variant', 'newGame', 'spider'],
    ['bad-variant', 'newGame', { toString: 1 }],
    ['bad-deal', 'newGame', 'kosynka-9', '12x'],
    ['bad-move', 'play', 'fly'],
    ['bad-move', 'play'],
    ['empty-file', 'load', ''],
    ['not-a-save', 'load', null],
  ]) {
    expect(await call(page, ...args)).toEqual({ ok: false, code, message: expect.stringMatching(/\w+ \w+/) });
  }
  expect([await viewOf(page), await takeEvents(page)]).toEqual([before, []]);
});

test('the last card home ends the game once, across a shadow boundary, but not by redo or load', async () => {
  const { number, moves } = winningLine('forty-thieves');
  await show(`variant="forty-thieves" deal="${number}"`);
  await playByScript(page, moves.slice(0, -1));
  await page.$eval(
    'kosynka-game',
    (game, last) => {
      document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(game);
      for (const step of [() => game.play(last), game.undo, game.redo, () => game.load(game.save())]) step.call(game);
    },
    moves.at(-1),
  );
  const ends = (await takeEvents(page)).filter(({ name }) => name === 'end');
  expect(ends).toMatchObject([{ view: { status: 'won' } }]);
});

test('locate finds what shows of a card, and refuses what is not there', async () => {
  await show('deal="1" scaling="sharp"');
  const locate = (...args) => page.$eval('kosynka-game', (game, list) => game.locate(...list).toJSON(), args);
  const { down, up } = (await viewOf(page)).columns[9];
  const [bottom, next, top] = [await locate('t10', 0), await locate('t10', 1), await locate('t10')];
  expect(bottom.bottom).toBe(next.top);
  expect(await locate('t10', down.length + up.length - 1)).toEqual(top);
  expect(await locate('f1')).toMatchObject({ width: top.width, height: top.height });
  for (const args of [['t11'], ['x'], ['t1', 9], ['t1', -1], ['t1', 'length']]) {
    await expect(locate(...args)).rejects.toThrow(/has no (pile|card)/);
  }
  await clickPack(page);
});

test('pause stops the playing time and the animation, and resume starts them again', async () => {
  // The sound sets timers of its own, whenever its device gets ready.
  await show('deal="1" muted');
  await clickPack(page);
  const seconds = async () => JSON.parse(await call(page, 'save')).seconds;
  await call(page, 'pause');
  await call(page, 'play', 'd');
  const before = await seconds();
  await nextFrame(page);
  const wakeUps = await seen(page, 'wakeUps');
  for (let frame = 0; frame < 8; frame++) await nextFrame(page);
  // An animation asks for every frame. A late answer of the solver may ask for one.
  expect((await seen(page, 'wakeUps')) - wakeUps).toBeLessThanOrEqual(1);
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1e7;
  });
  await nextFrame(page);
  expect(await seconds()).toBe(before);
  await call(page, 'resume');
  await expect.poll(seconds, { timeout: 60_000 }).toBeGreaterThan(before);
  expect(await seconds()).toBeLessThan(1e4);
});
