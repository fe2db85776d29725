import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { newGame, view } from '../../src/index';
import { nextFrame, press, viewOf, waitForSpeech, whenReady } from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';
import { askHint, clickPack, coloursShown, expectSound, takeEvents, until, watch } from '../support/watch';

let browser;
let games;
let host;
let stranger;
let page;

beforeAll(async () => {
  [browser, games, host, stranger] = await Promise.all([borrowBrowser(), serveSite(), serveSite(), serveSite()]);
  page = await browser.newPage();
  await watch(page);
});
afterAll(() => Promise.all([browser, games, host, stranger].map((each) => each?.close())));
afterEach(() => page.goto('about:blank'));

async function frameGame(query: string, { site = host, attributes = '', more = '' } = {}) {
  site.pages['host.html'] = `<!doctype html><title>Host</title>
    <script>const heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>
    <iframe width="640" height="480" ${attributes} src="${games.url}index.html?${query}"></iframe>
    <input id="field"><div style="height: 2000px">${more}</div>`;
  await page.goto(`${site.url}host.html`);
  const frame = await (await page.$('iframe')).contentFrame();
  await whenReady(frame);
  return frame;
}

const post = (message: unknown) => page.evaluate((data) => frames[0].postMessage(data, '*'), message);
const takeHeard = () => page.evaluate('heard.splice(0)');

/** What the parent hears up to the answer, which comes last. */
async function send(message: unknown) {
  await post(message);
  await until(page, 'heard.some((each) => "ok" in each)');
  return takeHeard();
}

const ask = async (call: string, ...args: unknown[]) => (await send({ kosynka: 1, id: call, call, args })).at(-1);

/** A message sent after the others has arrived, so they have too, and so has any answer to them. */
async function drain(frame) {
  await frame.evaluate(() =>
    addEventListener(
      'message',
      ({ data }) => data?.ok === 'ping' && setTimeout(() => parent.postMessage({ pong: true }, '*')),
    ),
  );
  await post({ ok: 'ping' });
  await until(page, 'heard.some((each) => each.pong)');
  return (await takeHeard()).filter(({ pong }) => !pong);
}

test('ready comes first, every method can be called, and every change is told', async () => {
  await frameGame(`parent=${host.origin}&deal=1&palette=cga&no-storage`);
  const start = view(newGame('kosynka-10', '1'));
  expect(await send({ kosynka: 1, id: 7, call: 'view' })).toEqual([
    { kosynka: 1, event: 'ready', detail: { view: start } },
    { kosynka: 1, event: 'error', detail: { code: 'bad-palette', message: expect.stringContaining('cga') } },
    { kosynka: 1, id: 7, ok: true, value: start },
  ]);
  const [change, answer] = await send({ kosynka: 1, id: 'a', call: 'play', args: ['d'] });
  expect(answer).toMatchObject({ kosynka: 1, id: 'a', ok: true, value: { moves: ['d'] } });
  expect(change).toEqual({ kosynka: 1, event: 'change', detail: { cause: 'move', view: answer.value } });

  const { value: file } = await ask('save');
  for (const [moves, ...call] of [
    [[], 'undo'],
    [['d'], 'redo'],
    [[], 'repeat'],
    [['d'], 'load', file],
  ]) {
    expect(await ask(...call)).toMatchObject({ ok: true, value: { moves } });
  }
  for (const call of ['pause', 'resume']) expect(await ask(call)).toEqual({ kosynka: 1, id: call, ok: true });

  const { number, moves } = winningLine('forty-thieves');
  await ask('newGame', 'forty-thieves', number);
  await page.evaluate((line) => {
    for (const move of line) frames[0].postMessage({ kosynka: 1, id: 0, call: 'play', args: [move] }, '*');
  }, moves);
  await until(page, 'heard.some(({ event, detail }) => event === "end" && detail.view.status === "won")');
});

test('a bad message gets an error and changes nothing', async () => {
  const frame = await frameGame(`parent=${host.origin}&deal=1&no-storage`);
  await ask('view');
  const call = (name, args) => ({ kosynka: 1, id: 1, call: name, args });
  for (const [code, id, message] of [
    ['bad-message', null, 'play d'],
    ['bad-message', null, null],
    ['bad-message', null, { kosynka: 1, call: 'undo' }],
    ['bad-message', 1, { kosynka: 2, id: 1, call: 'undo' }],
    ['bad-message', 1, call('play', 'd')],
    ['bad-message', 1, call(5)],
    ...['locate', 'screenshot', 'remove', 'constructor', '__proto__'].map((name) => ['unknown-call', 1, call(name)]),
    ['bad-move', 1, call('play', [{ toString: 1 }])],
    ['bad-variant', 1, call('newGame', [['kosynka-9']])],
    ['bad-deal', 1, call('newGame', ['kosynka-9', 1e21])],
    ['not-a-save', 1, call('load', [{ length: 3 }])],
  ]) {
    expect(await send(message)).toEqual([{ kosynka: 1, id, ok: false, code, message: expect.any(String) }]);
  }
  expect(await viewOf(frame)).toEqual(view(newGame('kosynka-10', '1')));
});

test.each([
  ['there is no parameter', () => ''],
  ['it names another origin', () => `parent=${stranger.origin}`],
  ['it names every origin', () => 'parent=*'],
  ['it names a page', () => `parent=${host.origin}/host.html`],
])('it neither listens nor posts when %s', async (_, parameter) => {
  const frame = await frameGame(`${parameter()}&deal=1&no-storage`);
  await post({ kosynka: 1, id: 1, call: 'play', args: ['d'] });
  await clickPack(page, frame);
  expect([await drain(frame), (await viewOf(frame)).moves]).toEqual([[], ['d']]);
});

test('a parent that is no origin is reported', async () => {
  const frame = await frameGame('parent=example.org&no-storage');
  await until(frame, () => window.seen.events.length > 0);
  expect(await takeEvents(frame)).toEqual([
    { name: 'error', code: 'bad-parent', message: expect.stringContaining('example.org') },
  ]);
});

test("another window is not heard, even at the parent's origin", async () => {
  const frame = await frameGame(`parent=${host.origin}&deal=1&no-storage`, { more: '<iframe srcdoc="."></iframe>' });
  await ask('view');
  const sibling = await (await page.$('[srcdoc]')).contentFrame();
  await sibling.evaluate(() => parent.frames[0].postMessage({ kosynka: 1, id: 1, call: 'play', args: ['d'] }, '*'));
  expect([await drain(frame), (await viewOf(frame)).moves]).toEqual([[], []]);
});

test('each parent has stored games of its own, and a framed game registers no service worker', async () => {
  const movesFor = async (site, query) => (await viewOf(await frameGame(`${query}&deal=1`, { site }))).moves;
  await frameGame(`parent=${host.origin}&deal=1`);
  await ask('play', 'd');
  expect(await movesFor(stranger, `parent=${stranger.origin}&storage=kosynka@${host.origin}`)).toEqual([]);
  expect(await movesFor(stranger, `parent=${stranger.origin}`)).toEqual([]);
  expect(await movesFor(host, `parent=${host.origin}`)).toEqual(['d']);
  expect(await page.frames()[1].evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(games.requests.filter((path) => /service-worker|manifest/.test(path))).toEqual([]);
});

test.each(['', 'sandbox="allow-scripts"'])(
  'in <iframe %s> it waits for a click, then takes keys, sounds and hints',
  async (attributes) => {
    const frame = await frameGame(`parent=${host.origin}&deal=2`, { attributes });
    expect(await coloursShown(frame)).toBeGreaterThan(5);
    expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
    await clickPack(page, frame);
    await press(page, 'ArrowDown', 'ArrowRight');
    await waitForSpeech(frame, /^Column/);
    await press(page, 'PageDown', 'End');
    await expectSound(page, frame);
    await askHint(page, frame);
    expect(await ask('view')).toMatchObject({ ok: true, value: { deal: '2', moves: ['d'] } });
    await press(page, 'Tab');
    await until(page, () => document.activeElement.id === 'field');
    await nextFrame(page);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const codes = (await takeEvents(frame)).flatMap(({ code }) => code ?? []);
    expect(codes).toEqual(attributes ? ['storage-failed'] : []);
  },
);
