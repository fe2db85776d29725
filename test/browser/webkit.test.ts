import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newGame, writeSave } from '../../src/index';
import { describeUnless } from '../support/optional';
import {
  dialogOf,
  dragMove,
  playByScript,
  press,
  viewOf,
  waitForNode,
  waitForSpeech,
  whenReady,
} from '../support/player';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';
import { askHint, coloursShown, hostPage, until } from '../support/watch';
import { launchEngine, WEBKIT_MISSING } from '../support/webkit';

const { number, moves } = winningLine('kosynka-10');

describeUnless(WEBKIT_MISSING, 'in WebKit', () => {
  let browser;
  let page;
  let games;
  let host;
  let framed;

  beforeAll(async () => {
    games = await serveSite({ base: '/games/', headers: { 'content-security-policy': "default-src 'self'" } });
    host = await serveSite();
    // In a sandbox WebKit matches nothing with 'self', so there the policy names the origin.
    const headers = {};
    framed = await serveSite({ headers });
    headers['content-security-policy'] = `default-src ${framed.origin}`;
    browser = await launchEngine('webkit');
    page = await browser.newPage();
  });
  afterAll(() => Promise.all([browser, games, host, framed].map((each) => each?.close())));

  async function visit(url: string) {
    await page.goto(url);
    await whenReady(page);
  }

  test('the page plays to a win by mouse and keys, with a hint, and resumes at the next visit', async () => {
    await visit(`${games.url}?deal=${number}`);
    await expect.poll(() => coloursShown(page), { timeout: 60_000 }).toBeGreaterThan(5);
    for (const move of moves.slice(0, 4)) await dragMove(page, move);
    await press(page, 'Alt+u');
    await askHint(page);
    await page.goto('about:blank');
    await visit(games.url);
    expect(await viewOf(page)).toMatchObject({ deal: number, moves: moves.slice(0, 3) });
    await page.evaluate(() => addEventListener('kosynka-error', ({ detail }) => (window.fault = detail.message)));
    await playByScript(page, moves.slice(3, -1));
    await dragMove(page, moves.at(-1));
    await waitForSpeech(page, /Congratulations/);
    expect([(await viewOf(page)).status, await page.evaluate('window.fault')]).toEqual(['won', null]);
  });

  test('the element and the bridge work for a host at another origin', async () => {
    host.pages['host.html'] = hostPage(
      `<script>addEventListener('message', ({ data, source }) => {
         if (data.event === 'ready') source.postMessage({ kosynka: 1, id: 1, call: 'play', args: ['d'] }, '*');
         if (data.id === 1) window.answer = data;
       })</script>
       <kosynka-game deal="1" style="width: 400px"></kosynka-game>
       <iframe sandbox="allow-scripts" src="${framed.url}?parent=${host.origin}&deal=2"></iframe>`,
      `${games.url}kosynka.js`,
    );
    await visit(`${host.url}host.html`);
    await dragMove(page, 'd');
    await askHint(page);
    await until(page, () => window.answer);
    expect(await page.evaluate('answer')).toMatchObject({ ok: true, value: { deal: '2', moves: ['d'] } });
    expect((await viewOf(page)).moves).toEqual(['d']);
  });

  test('in a frame of another origin, the player is told that games do not last, and offered the file', async () => {
    host.pages['framed.html'] =
      `<body style="margin: 0"><iframe width="640" height="480" src="${games.url}?deal=1"></iframe>`;
    await page.goto(`${host.url}framed.html`);
    await page.enterFrame();
    await whenReady(page);
    await waitForNode(page, '[role=paragraph]', 'may forget games when it closes');
    await dragMove(page, 'd');
    await press(page, 'Alt+g', 's');
    await waitForNode(page, '[role=listbox]');
    await press(page, 'Enter', 'Enter');
    await waitForNode(page, '[role=dialog]', 'may forget all games');
    expect((await dialogOf(page)).buttons).toContain('Export game');
  });

  test('a file is imported through an input in the document, and Files tells of the seven days', async () => {
    host.pages['host.html'] = hostPage('<kosynka-game deal="1" width="640"></kosynka-game>');
    await visit(`${host.url}host.html`);
    // The driver cannot answer the system's own dialog, so the choice is made in its place.
    await page.evaluate(
      (text) => {
        HTMLInputElement.prototype.click = function () {
          const chosen = new DataTransfer();
          chosen.items.add(new File([text], 'game.json'));
          this.files = chosen.files;
          if (this.isConnected) this.dispatchEvent(new Event('change'));
        };
      },
      writeSave(newGame('forty-thieves', '617')),
    );
    await dragMove(page, 'd');
    await press(page, 'Alt+g', 'g');
    await waitForNode(page, '[aria-label^=Files]');
    await page.$eval('kosynka-game', (game) => game.shadowRoot.querySelector('[aria-label^=Files]').click());
    await waitForNode(page, '[role=dialog]', 'seven days');
    await press(page, 'i');
    await expect.poll(async () => (await viewOf(page)).deal, { timeout: 60_000 }).toBe('617');
  });

  test('the one-file game plays from a disk', async () => {
    await visit(`${pathToFileURL('dist/kosynka.html')}?deal=1`);
    await dragMove(page, 'd');
    await askHint(page);
    expect((await viewOf(page)).moves).toEqual(['d']);
  });
});
