import { afterAll, beforeAll, expect, it } from 'vitest';
import { legalMovesOf, playMove } from '../../src/core/game';
import { formatMove } from '../../src/core/moves';
import { readSave, solve } from '../../src/index';
import { describeMove } from '../../src/shell/kernel/speech';
import { en } from '../../src/words/en';
import { fingersOn, UPRIGHT } from '../support/finger';
import {
  call,
  openGame,
  partsOf,
  playByScript,
  press,
  spoken,
  viewOf,
  waitForNode,
  waitForSpeech,
} from '../support/player';
import { borrowBrowser } from '../support/shared-browser';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';

let browser;
let site;
beforeAll(async () => {
  [browser, site] = await Promise.all([borrowBrowser(), serveSite()]);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));

const DRAWS_LEFT = 20;

/**
 * Runs in the page, and takes the machine's speed out of a review. Its search has no time limit, so a slow machine
 * comes to the same answer. Unless it `ends`, that answer is held back, so a fast machine is still searching.
 */
function paceReviews(ends: boolean) {
  window.Worker = class extends Worker {
    reviews = new Set();
    constructor(address, options) {
      super(address, options);
      this.addEventListener('message', (event) => {
        if (!ends && event.data.answer && this.reviews.has(event.data.id)) event.stopImmediatePropagation();
      });
    }
    postMessage(message) {
      if (message.kind === 'review') this.reviews.add(message.id);
      super.postMessage(message.kind === 'review' ? { ...message, ms: undefined } : message);
    }
  };
}

async function open(variant: string, movesMade: number, { viewport = { width: 800, height: 600 }, ends = true } = {}) {
  const { number, moves } = winningLine(variant);
  const address = `${site.url}?variant=${variant}&deal=${number}&no-storage&muted`;
  const page = await openGame(browser, address, (blank) =>
    Promise.all([blank.setViewport(viewport), blank.evaluateOnNewDocument(paceReviews, ends)]),
  );
  page.setDefaultTimeout(80_000);
  await playByScript(page, moves.slice(0, movesMade));
  return page;
}

/** The move that the game has just pointed out, and a win from there. */
async function betterLine(page): Promise<string[]> {
  await waitForSpeech(page, /on the way to a win/);
  const said = await spoken(page);
  const game = readSave(await call(page, 'save')).value;
  const better = legalMovesOf(game).find((move) => said.includes(`${describeMove(en, game.position, move)}:`));
  return [formatMove(better), ...solve(playMove(game, better).value, { nodes: 2_000_000 }).moves];
}

const waitForButton = (page, label: string) =>
  waitForNode(page, `:is([role=button], button)[aria-label="${label}"]:not([aria-disabled=true])`);

it('leads from a lost game to a win by keys alone', async () => {
  const page = await open('forty-thieves', 115);
  const goTo = (pile: string) => (pile === 'w' ? 'w' : pile.slice(-1));
  await press(page, ...new Array(DRAWS_LEFT).fill('d'), 'Escape', 'v');
  await waitForNode(page, '[role=paragraph]', 'Move 131 lost by');
  await press(page, 'Enter');
  await waitForSpeech(page, /Yours: Draw a card\. Better: /);
  await press(page, 'Enter');
  for (const move of await betterLine(page)) {
    const { isPack, from, to, count } = partsOf(move);
    if (isPack) await press(page, 'd');
    else if (to.startsWith('f')) await press(page, goTo(from), 'Space');
    else await press(page, goTo(from), ...new Array(count - 1).fill('ArrowUp'), 'Enter', goTo(to), 'Enter');
  }
  expect([(await viewOf(page)).status, page.errors]).toEqual(['won', []]);
  await page.close();
}, 200_000);

it('leads from a lost game to a win by touch alone', async () => {
  const page = await open('forty-thieves', 115, { viewport: UPRIGHT });
  const finger = await fingersOn(page);
  for (let draw = 0; draw < DRAWS_LEFT; draw++) await finger.play('d');
  await finger.tapLabels('Menu', 'Solver', 'Review');
  await waitForButton(page, 'Undo to 130');
  await finger.tapLabels('Mistake');
  await waitForSpeech(page, /Yours: Draw a card\. Better: /);
  await finger.tapLabels('Play on');
  for (const move of await betterLine(page)) await finger.play(move);
  expect([(await viewOf(page)).status, page.errors]).toEqual(['won', []]);
  await page.close();
}, 200_000);

it('shows each step in the frame after its key, while the search is still running', async () => {
  const page = await open('forty-thieves', 0, { ends: false });
  await call(page, 'newGame', 'forty-thieves', '1001');
  await press(page, 'd', 'd', 'd', 'v');
  await waitForNode(page, '[role=slider]');
  await press(page, 'ArrowLeft');
  const said = await page.$eval('kosynka-game >>> [role=slider]', async (slider) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    return slider.ariaValueText;
  });
  expect(said).toMatch(/^Move 2 of 3, .*Searching/);
  await page.close();
});
