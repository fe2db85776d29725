import axe from 'axe-core';
import { expect, test } from 'vitest';
import { passTime } from '../support/clock';

import { SIDEWAYS } from '../support/finger';
import { call, pointOf, pointOfLabel, press, spoken, viewOf, waitForDialog, waitForSpeech } from '../support/player';

import { useVisits } from '../support/visit';

const visit = useVisits();

/** The browser's own accessibility tree, flattened. */
async function treeOf(page) {
  const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
  return flatten(await page.accessibility.snapshot({ interestingOnly: false }));
}

const focusOf = async (page) => (await treeOf(page)).findLast(({ focused }) => focused);
const buttonsOf = async (page) => (await treeOf(page)).filter(({ role }) => role === 'button');

/** What a browser sends when assistive technology presses a node. */
async function pressNode(node) {
  await (await node.elementHandle()).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, composed: true, isPrimary: true };
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
      element.dispatchEvent(new PointerEvent(type, place));
    }
  });
}

const pressNamed = async (page, start: string) =>
  pressNode((await treeOf(page)).findLast(({ name, role }) => /button|menuitem/.test(role) && name.startsWith(start)));

async function hear(page, ...keys: string[]) {
  await press(page, ...keys);
  return spoken(page);
}

test('a player with keys and announcements alone makes the moves that they are told of', async () => {
  const page = await visit('?deal=1');
  await call(page, 'pause');
  expect(await focusOf(page)).toMatchObject({ role: 'application', description: expect.stringContaining('R reads') });
  expect(await hear(page, 'r')).toMatch(/The pack: 49 cards\..*Column 10: 9 face down, /);
  const told = [];
  for (let round = 0; round < 5; round++) {
    for (const digit of '1234567890') {
      const [, card, kind, number] =
        /^Holding (.+?)\. It can go to (column|foundation) (\d+)/.exec(await hear(page, digit, 'Enter')) ?? [];
      if (!card) {
        await press(page, 'Escape');
        continue;
      }
      if (kind === 'column') expect(await hear(page, `${number % 10}`)).toMatch(/It fits here\.$/);
      const from = Number(digit) || 10;
      const move = await hear(page, kind === 'column' ? 'Enter' : 'Space');
      expect(move).toContain(`Moved ${card} from column ${from} to ${kind} ${number}.`);
      told.push(`t${from}-${kind === 'column' ? 't' : 'f'}${number}`);
    }
    expect(await hear(page, 'd')).toMatch(/^Drew \w+ of \w+\.$/);
    told.push('d');
  }
  expect(told.length).toBeGreaterThan(7);
  expect((await viewOf(page)).moves).toEqual(told);
});

test('a player with the tree alone presses its nodes, and each press counts once', async () => {
  const page = await visit('?deal=1');
  await call(page, 'pause');
  await pressNamed(page, 'The pack');
  await pressNamed(page, 'Column 9');
  expect(await spoken(page)).toMatch(/^Moved three of spades from column 9 to column 4/);
  await pressNamed(page, 'Column 6:');
  expect(await spoken(page)).toMatch(/^The queen of spades needs a free king of \w+ or king of/);
  expect((await viewOf(page)).moves).toEqual(['d', 't9-t4']);
  await pressNamed(page, 'Game');
  await pressNode((await treeOf(page)).find(({ role, name }) => role === 'menuitem' && name === 'Undo'));
  expect((await viewOf(page)).moves).toEqual(['d']);
});

test('Enter presses the card that a screen reader has focused, and an arrow goes back to the cursor', async () => {
  const page = await visit('?deal=1');
  const card = (await buttonsOf(page)).find(({ name }) => name.startsWith('Column 9'));
  await (await card.elementHandle()).focus();
  expect(await hear(page, 'Enter')).toBe('Holding three of spades. It can go to column 4.');
  expect((await buttonsOf(page)).filter(({ pressed }) => pressed).map(({ name }) => name)).toEqual([
    'Column 9: three of spades, 8 face down',
  ]);
  await press(page, '4', 'Enter');
  expect((await viewOf(page)).moves).toEqual(['t9-t4']);
});

test('the tree names the cards that lie face up, and nothing in the page names another', async () => {
  const page = await visit('?deal=1');
  await press(page, 'r');
  const cardsIn = (text: string) => [...new Set(text.match(/\w+ of (clubs|spades|hearts|diamonds)/g))].sort();
  const faceUp = new Set((await viewOf(page)).columns.flatMap(({ up }) => up));
  const named = cardsIn((await buttonsOf(page)).map(({ name }) => name).join());
  expect(named).toHaveLength(faceUp.size);
  expect(cardsIn(await page.$eval('kosynka-game', (game) => game.shadowRoot.innerHTML))).toEqual(named);
});

test('the focus follows the keys through a menu and a dialog, and comes back to the table', async () => {
  const page = await visit('?deal=1');
  const stops = [];
  for (const key of ['F10', 'Enter', 'ArrowDown', 's', 'ArrowDown', 'Enter', 'Tab', 'Enter']) {
    await press(page, key);
    if (key === 's') await waitForDialog(page, 'Save game');
    const { role, name } = await focusOf(page);
    stops.push(`${role}: ${name.trim()}`);
  }
  expect(stops).toEqual([
    'menuitem: Game',
    'menuitem: New Game',
    'menuitem: Repeat Game',
    'option: 1 (empty)',
    'option: 2 (empty)',
    'textbox: A name for this game:',
    'button: Save',
    'application: Kosynka, the two-pack solitaire',
  ]);
  await waitForSpeech(page, /^Saved in slot 2\.$/);
});

test('a finger or a mouse that explores the picture finds each card, button and menu', async () => {
  const page = await visit('?deal=1');
  await call(page, 'pause');
  const nameAt = ({ x, y }) =>
    page.$eval('kosynka-game', (game, ...point) => game.shadowRoot.elementFromPoint(...point).ariaLabel, x, y);
  expect(await nameAt(await pointOf(page, 't9'))).toBe('Column 9: three of spades, 8 face down');
  expect(await nameAt(await pointOf(page, 's'))).toBe('The pack: 49 cards');
  for (const label of ['Undo', 'Game']) expect(await nameAt(await pointOfLabel(page, label))).toBe(label);
  await press(page, 'Alt+g');
  expect(await nameAt(await pointOfLabel(page, 'Repeat Game'))).toBe('Repeat Game');
});

test('the focus reaches a setting of Looks, and words said one after the other are all kept to be read', async () => {
  const page = await visit('?deal=1');
  await press(page, 'Alt+o', 'k');
  await waitForDialog(page, 'Looks');
  expect((await focusOf(page)).role).toBe('slider');
  await press(page, 'Escape', 'd');
  const said = await page.$eval('kosynka-game', (game) => {
    game.undo();
    game.play('t9-t4');
    return game.shadowRoot.querySelector('[aria-live]').textContent;
  });
  expect(said).toMatch(/Taken back: Drew.*Moved three of spades/);
  await press(page, 'd');
  expect(await page.$eval('kosynka-game >>> [aria-live]', (node) => node.textContent)).toMatch(/^Drew [^.]+\.$/);
});

test('what had the focus outlives its menu, without a name, until the dialog that it opened has closed', async () => {
  const page = await visit('?deal=1');
  await press(page, 'Alt+h');
  const item = await page.$('kosynka-game >>> :focus:not(kosynka-game)');
  const stateOf = () => item.evaluate((node) => [node.isConnected, node.role, node.ariaLabel]);
  await press(page, 'a');
  await waitForDialog(page, 'About');
  await press(page, 'Tab');
  expect(await stateOf()).toEqual([true, null, null]);
  await press(page, 'Escape');
  expect((await stateOf())[0]).toBe(false);
  expect(await focusOf(page)).not.toHaveProperty('description');
});

test('in Russian it speaks Russian, and is marked so that the right voice reads it', async () => {
  const page = await visit('?deal=1&lang=ru');
  expect(await hear(page, '9', 'Enter')).toBe('В руке тройка пик. Можно положить: столбец 4.');
  expect(await page.$eval('kosynka-game >>> [aria-live]', (node) => node.matches(':lang(ru)'))).toBe(true);
  expect((await buttonsOf(page)).filter(({ name }) => /[a-z]/i.test(name))).toEqual([]);
});

test('axe-core finds no violation at the table, in a menu, in a dialog, in the kiosk or on a phone', async () => {
  const violations = async (page) => {
    // It works by timers, which are due only when the clock is turned.
    const results = await page.evaluate(async () => {
      let found;
      window.axe.run().then(
        (results) => (found = results),
        (error) => (found = { violations: [{ id: `${error}` }] }),
      );
      while (!found) await new Promise((resolve) => setTimeout(() => resolve(fakeClock.pass(1))));
      return found.violations;
    });
    return results.map(({ id, nodes }) => `${id}: ${nodes?.[0].html}`);
  };
  const page = await visit('?deal=1');
  await page.evaluate(axe.source);
  const ways = [['d'], ['Alt+o'], ['Escape', 'F2'], ['Enter'], ['Escape', 'Escape', 'F1'], ['Escape', 'l']];
  for (const keys of ways) {
    await press(page, ...keys);
    expect([keys, await violations(page)]).toEqual([keys, []]);
  }
  await page.$eval('kosynka-game', (game) => {
    game.setAttribute('kiosk', '');
    game.newGame();
  });
  const roleLater = async () => {
    await passTime(page, 5000, 1000);
    return page.$eval('kosynka-game >>> .aria-tree > *', (node) => node.role);
  };
  // The countdown, and then the attract show.
  for (const role of ['dialog', 'button']) {
    await expect.poll(roleLater, { timeout: 60_000, interval: 10 }).toBe(role);
    expect(await violations(page)).toEqual([]);
  }
  const phone = await visit('?deal=1', SIDEWAYS);
  await phone.evaluate(axe.source);
  expect(await violations(phone)).toEqual([]);
  expect((await buttonsOf(phone)).map(({ name }) => name).slice(-4)).toEqual(['Menu', 'Undo', 'Hint', 'Draw']);
});
