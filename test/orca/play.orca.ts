// Plays by the keys under Orca, and checks what it really says. Run it with `npm run test:orca`.
import { afterAll, beforeAll, expect, test } from 'vitest';
import wins from '../fixtures/wins.json';
import { partsOf, playByScript, pointOf, viewOf, whenReady } from '../support/player';
import { serveSite } from '../support/site';
import { CUT, openDesktop } from './desktop';

const { number, moves } = wins.find(({ game }) => game === 'kosynka-10');
const TABLE = /solitaire embedded\./;

let desktop;
let site;

beforeAll(async () => {
  [desktop, site] = await Promise.all([openDesktop(), serveSite()]);
  // The browser starts with the focus in its address bar.
  await desktop.xdotool('mousemove', 500, 650, 'click', 1);
  await desktop.page.waitForFunction(() => document.hasFocus());
});
afterAll(() => Promise.all([desktop?.close(), site?.close()]));

/** Presses keys, named as xdotool names them. Returns all that Orca said, which must not have been cut short. */
async function hear(keys: string, pattern: RegExp) {
  await desktop.xdotool('key', ...keys.split(' '));
  const said = await desktop.hear(pattern);
  const last = said.split(CUT).at(-1).trim();
  expect(last).toMatch(pattern);
  return { last, all: said.replaceAll(CUT, '').replace(/\s+/g, ' ').trim() };
}

/** Nothing more is said than this, to the letter. */
async function hearOnly(key: string, words: string) {
  const { all } = await hear(key, new RegExp(words.replace(/[.?()]/g, '\\$&')));
  expect(all).toBe(words);
}

const onScreen = ({ x, y }) =>
  desktop.page.evaluate(
    (...point) => [point[0] + screenX, point[1] + screenY + outerHeight - innerHeight].map(Math.round),
    x,
    y,
  );

async function visit(query: string, greeting: RegExp) {
  await desktop.page.goto(`${site.url}?no-storage&${query}`);
  await whenReady(desktop.page);
  await desktop.hear(greeting);
}

const enterTable = (query: string) => visit(query, /Arrows move.*opens the menu\./);

test('the title has a Play button, which leads to the table', async () => {
  await visit('deal=1&start=title', /Play push button/);
  await hear('Return', TABLE);
  await hear('9', /Column 9: three of spades/);
});

test('the table, a move, a refusal and a hint are spoken once each, and nothing else is', async () => {
  await enterTable('deal=1');
  await hear('9', /Column 9: three of spades, 8 face down\./);
  await hearOnly('Return', 'Holding three of spades. It can go to column 4.');
  await hearOnly('1', 'Column 1: ten of hearts.');
  await hear('Return', /Only the nine of clubs or the nine of spades goes on/);
  await hearOnly('4', 'Column 4: four of hearts, 3 face down. It fits here.');
  await hearOnly('Return', 'Moved three of spades from column 9 to column 4. Turned up seven of diamonds.');
  await hearOnly('d', 'Drew nine of spades.');
  await hear('h', / to (column|foundation) \d+: /);
  await hear('r', /The pack: 48 cards.*Column 10: 9 face down/);
});

test('a card is found by its place on the screen', async () => {
  const point = await onScreen(await pointOf(desktop.page, 't10'));
  await expect.poll(() => desktop.nameAt(...point), { timeout: 40_000 }).toMatch(/^Column 10: .+, 9 face down$/);
});

test('menus, dialogs and questions are read with their titles and texts', async () => {
  await enterTable('deal=1');
  await hear('alt+g', /Game menu.*New Game\. Deal another game\..*returns to it\./);
  await hearOnly('Down', 'Repeat Game grayed. No move has been made yet.');
  await hear('Escape', TABLE);
  await hear('alt+h', /Help menu/);
  await hear('a', /About dialog Version [\d.]+ The two-pack solitaire.*Close push button/);
  await hearOnly('Return', 'Kosynka, the two-pack solitaire embedded.');
  await hear('F1', /Keys dialog.*Arrows Move the cursor/);
  await hear('Escape', TABLE);
  await hear('alt+o', /Options menu/);
  await hear('k', /Looks dialog.*slider/);
  await hear('Escape', TABLE);
  for (const [key, pattern] of [
    ['g', /Games dialog/],
    ['c', /Choose a game dialog.*List with/],
    ['d', /Deal of the day.* dialog.*today/],
  ] as const) {
    await hear('alt+g', /Game menu/);
    await hear(key, pattern);
    await hear('Escape', TABLE);
  }
  const pass = Array(49).fill('d');
  await playByScript(desktop.page, [...pass, 'r', ...pass]);
  await hear('d', /Turn the pack again\? dialog The rules allow one turn.*push button/);
});

test('the lesson and the review say where the player is, and when they are back', async () => {
  await enterTable('deal=1');
  await hear('alt+h', /Help menu.*Lesson: Kosynka/);
  await hear('Return', /Move jack of diamonds onto queen of clubs\. Keys: 3, Enter, 7, Enter/);
  await hear('3 Return 7 Return', /Moved jack of diamonds.*Keys: /);
  await hear('Escape', /Back at your game\./);
  await hear('d', /Drew/);
  await hear('v', /Review\. Left and right step.*can still be won/);
  await hear('Left', /From here the game could still be won/);
  await hearOnly('Escape', 'Back at your game.');
});

/** The keys that take the cursor to a pile. */
function keysTo(pile: string) {
  const place = Number(pile.slice(1));
  if (pile[0] === 't') return [String(place % 10)];
  return ['w', ...Array(pile === 'w' ? 0 : place).fill('Right')];
}

test('a whole game is played to its ending, and every move is spoken', { timeout: 900_000 }, async () => {
  await enterTable(`deal=${number}`);
  for (const move of moves) {
    const { isPack, from, to, count } = partsOf(move);
    if (isPack) {
      await hear('d', /Drew \w+ of \w+\.|The pack is turned over/);
      continue;
    }
    const keys = [...keysTo(from), ...Array(count - 1).fill('Up'), 'Return', ...keysTo(to), 'Return'];
    const name = (pile: string) => ({ t: 'column ', f: 'foundation ', w: 'the waste' })[pile[0]] + pile.slice(1);
    await hear(keys.join(' '), new RegExp(`Moved [^.]+ from ${name(from)} to ${name(to)}\\.`));
  }
  expect(await viewOf(desktop.page)).toMatchObject({ status: 'won', moves });
  await desktop.hear(/You have won dialog Time .* moves.*New Game push button/);
  // A dialog that has just come up by itself takes only Esc.
  await hear('Escape', TABLE);
});
