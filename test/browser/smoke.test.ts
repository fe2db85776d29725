import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../../tools/browser.mjs';
import { dragMove, openGame, playByScript, press, viewOf, waitForSpeech, whenReady } from '../support/player';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';
import { askHint, clickPack, coloursShown, hostPage, seen, takeEvents, until, watch } from '../support/watch';

const { number, moves } = winningLine('kosynka-10');

describe.each(['chrome', 'firefox'])('in %s', (name) => {
  let browser;
  let games;
  let host;

  beforeAll(async () => {
    games = await serveSite({ base: '/games/', headers: { 'content-security-policy': "default-src 'self'" } });
    host = await serveSite();
    browser = await launchBrowser({ browser: name, timeout: 80_000 });
  });
  afterAll(() => Promise.all([browser, games, host].map((each) => each?.close())));

  test('the page plays to a win by mouse and keys, with a hint, and resumes after a reload', async () => {
    const page = await openGame(browser, `${games.url}?deal=${number}`, watch);
    expect(await coloursShown(page)).toBeGreaterThan(5);
    for (const move of moves.slice(0, 4)) await dragMove(page, move);
    await press(page, 'Alt+u');
    await askHint(page);
    expect([(await seen(page, 'answers')) > 0, await seen(page, 'violations')]).toEqual([true, []]);
    await page.reload();
    await whenReady(page);
    expect((await viewOf(page)).moves).toEqual(moves.slice(0, 3));
    await playByScript(page, moves.slice(3, -1));
    await dragMove(page, moves.at(-1));
    await waitForSpeech(page, /Congratulations/);
    expect((await takeEvents(page)).filter((event) => event.name !== 'change')).toMatchObject([
      { name: 'end', view: { status: 'won' } },
    ]);
    expect(page.errors).toEqual([]);
    await page.close();
  });

  test('the element and the bridge work for a host at another origin', async () => {
    host.pages['host.html'] = hostPage(
      `<script>addEventListener('message', ({ data, source }) => {
         if (data.event === 'ready') source.postMessage({ kosynka: 1, id: 1, call: 'play', args: ['d'] }, '*');
         if (data.id === 1) window.answer = data;
       })</script>
       <kosynka-game deal="1" style="width: 400px"></kosynka-game>
       <iframe sandbox="allow-scripts" src="${games.url}?parent=${host.origin}&deal=2"></iframe>`,
      `${games.url}kosynka.js`,
    );
    const page = await openGame(browser, `${host.url}host.html`, watch);
    await clickPack(page);
    await askHint(page);
    await until(page, () => window.answer);
    expect(await page.evaluate(() => window.answer)).toMatchObject({ ok: true, value: { deal: '2', moves: ['d'] } });
    await page.close();
  });

  test('the one-file game plays from a disk', async () => {
    const page = await openGame(browser, `${pathToFileURL('dist/kosynka.html')}?deal=1`);
    await clickPack(page);
    await askHint(page);
    expect([(await viewOf(page)).moves, page.errors]).toEqual([['d'], []]);
    await page.close();
  });
});
