// The game in the middle of a host's article: keys while it is out of sight, reloads, links and Back.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../tools/browser.mjs';
import { call, nextFrame, pointOfLabel, press, viewOf, waitForDialog, waitForNode, whenReady } from '../support/player';
import { serveSite } from '../support/site';
import { clickPack, hostPage, until } from '../support/watch';

let browser;
let games;
let host;
let context;

beforeAll(async () => {
  [browser, games, host] = await Promise.all([
    launchBrowser({ args: ['--disable-smooth-scrolling'] }),
    serveSite(),
    serveSite(),
  ]);
});
afterEach(() => context?.close());
afterAll(() => Promise.all([browser?.close(), games?.close(), host?.close()]));

const TEXT = '<p style="height: 3000px">An article.</p>';

async function visit(body: string) {
  context = await browser.createBrowserContext();
  host.pages['article.html'] = hostPage(body);
  const page = await context.newPage();
  await page.goto(`${host.url}article.html`);
  return page;
}

const element = (attributes = '') => `<kosynka-game ${attributes} style="width: 320px"></kosynka-game>`;
const frame = (query: string) => `<iframe width="320" height="240" src="${games.url}?${query}"></iframe>`;

async function gameIn(page) {
  const where = (await (await page.$('iframe'))?.contentFrame()) ?? page;
  await whenReady(where);
  return where;
}

test.each([
  ['the page', () => element('deal="1"') + TEXT, 'html', 600],
  ['the page, but for a strip', () => element('deal="1"') + TEXT, 'html', 230],
  [
    'a box',
    () => `<div style="margin-top: 300px; height: 280px; overflow: auto">${element('deal="1"')}${TEXT}</div>`,
    'div',
    280,
  ],
  ['the page around its frame', () => frame('deal=1') + TEXT, 'html', 600],
])('scrolled out of sight in %s, the game leaves the keys to the reader', async (_name, body, scroller, top) => {
  const page = await visit(body());
  const where = await gameIn(page);
  const scrollTo = async (y: number) => {
    await page.$eval(scroller, (box, to) => box.scrollTo(0, to), y);
    await nextFrame(page);
    await nextFrame(page);
  };
  for (const key of ['d', 'Space', 'PageDown']) {
    await scrollTo(0);
    await clickPack(page, where);
    await scrollTo(top);
    // In a frame the first Space only hands the focus back to the page.
    await press(page, ...(key === 'Space' && where !== page ? [key, key] : [key]));
    if (key !== 'd') await until(page, (name, from) => document.querySelector(name).scrollTop > from, scroller, top);
  }
  expect((await viewOf(where)).moves).toEqual(['d', 'd', 'd']);
  // Back in sight it waits to be clicked, as the reader may still be paging.
  await scrollTo(0);
  await press(page, 'd');
  await clickPack(page, where);
  await press(page, 'd');
  expect((await viewOf(where)).moves).toHaveLength(5);
});

const views = (page) =>
  page.$$eval('kosynka-game', (all) => Promise.all(all.map((game) => game.ready.then(() => game.view()))));

async function playAnotherGame(where) {
  await call(where, 'newGame', 'kosynka-9', '77');
  await call(where, 'play', 'd');
  return viewOf(where);
}

test.each([
  ['an element with a deal', (deal) => element(`deal="${deal}"`)],
  ['an element with a variant and a deal', (deal) => element(`variant="forty-thieves" deal="${deal}"`)],
  ['a frame', (deal) => frame(`deal=${deal}`)],
])(
  "in %s a reload resumes the player's game, and a new visit or another attribute gives the host's",
  async (_name, body) => {
    const page = await visit(body('5'));
    const own = await playAnotherGame(await gameIn(page));
    await page.reload();
    expect(await viewOf(await gameIn(page))).toEqual(own);
    await page.goto(`${host.url}licences.txt`);
    await page.goto(`${host.url}article.html`);
    expect((await viewOf(await gameIn(page))).deal).toBe('5');
    await playAnotherGame(await gameIn(page));
    host.pages['article.html'] = hostPage(body('6'));
    await page.reload();
    expect((await viewOf(await gameIn(page))).deal).toBe('6');
  },
);

test('two bare elements have a game each, after a reload and at the next visit', async () => {
  const page = await visit(element() + element());
  await views(page);
  await page.$eval('kosynka-game + *', (game) => game.play('d'));
  const played = await views(page);
  expect(played.map(({ moves }) => moves)).toEqual([[], ['d']]);
  expect(played[0].deal).not.toBe(played[1].deal);
  await page.reload();
  expect(await views(page)).toEqual(played);
  const later = await context.newPage();
  await later.goto(page.url());
  expect(await views(later)).toEqual(played);
});

test('beside an element with a title, each resumes its own latest game, under any parameters', async () => {
  const page = await visit(element('start="title"') + element());
  await views(page);
  const played = await page.$eval('kosynka-game + *', (game) => {
    game.play('d');
    game.newGame('kosynka-9', '8');
    return game.play('d').value;
  });
  await page.goto(`${host.url}licences.txt`);
  await page.goto(`${host.url}article.html?utm_source=x`);
  await views(page);
  await page.click('kosynka-game');
  await waitForNode(page, '[aria-label="Card table"]');
  const [first, second] = await views(page);
  expect([first.moves, second]).toEqual([[], played]);
});

test('a link to a game in an element with a title leads to that game, in view', async () => {
  const page = await visit(TEXT + element('start="title"'));
  await page.goto('about:blank');
  await page.goto(`${host.url}article.html#kosynka=kosynka-9.05.2.xxz`);
  await waitForNode(page, '[aria-label="Card table"]');
  await until(page, () => document.querySelector('kosynka-game').getBoundingClientRect().bottom <= innerHeight + 1);
  expect(await viewOf(page)).toMatchObject({ variant: 'kosynka-9', deal: '5', moves: ['d', 'd'] });
});

test('a link from the second game opens in the second, or in the first once the second has gone', async () => {
  const [first, second] = [element('deal="1"'), element('deal="2"')];
  const page = await visit(first + second);
  await views(page);
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  await clickPack(page, page, 'kosynka-game + *');
  await press(page, 'Alt+g');
  for (const label of ['Share', 'This position']) {
    await (await page.$(`kosynka-game + * >>> [aria-label^="${label}"]`)).click();
  }
  const link = await page.evaluate('copied');
  const sent = { deal: '2', moves: ['d'] };
  for (const [body, expected] of [
    [first + second, [{ deal: '1', moves: [] }, sent]],
    [first, [sent]],
  ]) {
    await context.close();
    const friend = await visit(body);
    await friend.goto('about:blank');
    await friend.goto(`${link}.`);
    await expect.poll(() => views(friend), { timeout: 60_000 }).toMatchObject(expected);
  }
});

test.each([
  ['with', ''],
  ['without', '<script>window.navigation = undefined</script>'],
])('%s the Navigation API, Back from a footnote leaves the current game', async (_name, script) => {
  const links = '<a id="link" href="#kosynka=kosynka-9.1">A deal</a> <a id="note" href="#foot">1</a>';
  const page = await visit(`${script}${links}${element()}<p id="foot">A footnote.</p>`);
  const step = async (action: () => unknown) => {
    await page.evaluate(() => {
      window.changed = new Promise((resolve) => addEventListener('hashchange', () => resolve(), { once: true }));
    });
    await action();
    await page.evaluate('changed');
    return viewOf(page);
  };
  await whenReady(page);
  expect((await step(() => page.click('#link'))).deal).toBe('1');
  const own = await playAnotherGame(page);
  await step(() => page.click('#note'));
  expect(await step(() => page.evaluate(() => history.back()))).toEqual(own);
  await page.goto(`${host.url}licences.txt`);
  await page.goBack();
  await whenReady(page);
  expect([await viewOf(page), await page.evaluate(() => history.state)]).toEqual([own, null]);
  await step(() => page.click('#note'));
  expect((await step(() => page.click('#link'))).deal).toBe('1');
});

test('in a sandbox, an export says that it may be blocked, and gives a link that opens the game', async () => {
  const page = await visit(
    `<iframe sandbox="allow-scripts" width="640" height="480" src="${games.url}?deal=1"></iframe>`,
  );
  const where = await gameIn(page);
  await clickPack(page, where);
  const choose = async (...labels: string[]) => {
    for (const label of labels) {
      const { x, y } = await pointOfLabel(where, label);
      await page.mouse.click(x, y);
    }
  };
  await choose('Game', 'Share', 'Export game');
  expect((await waitForDialog(where, 'Files')).text).toMatch(/was asked to save kosynka-10-1.json.*may block that/);
  await choose('Copy link');
  await waitForNode(where, 'input');
  const link = await where.$eval('kosynka-game >>> input', (input) => input.value);
  await page.goto(link);
  await whenReady(page);
  expect(await viewOf(page)).toMatchObject({ deal: '1', moves: ['d'] });
});
