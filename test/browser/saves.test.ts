import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lookAt, PATIENCE, reload, saveAs, slotNames, useProfile } from '../saves/browser-profile';
import { draws, fixture } from '../saves/tabs';
import {
  call,
  clickLabels,
  dialogOf,
  dragMove,
  playByScript,
  pointOf,
  press,
  viewOf,
  waitForDialog,
  waitForNode,
  waitForSpeech,
  whenReady,
} from '../support/player';
import { winningLine } from '../support/shell';
import { serveSite } from '../support/site';

const profile = useProfile({ 'host.html': '<script src="kosynka.js"></script><kosynka-game></kosynka-game>' });
const { moves: win } = winningLine('kosynka-10');

async function chooseFile(page, path: string) {
  const [chooser] = await Promise.all([
    page.waitForFileChooser(),
    clickLabels(page, 'Game', 'Games', 'Files', 'Import'),
  ]);
  await chooser.accept([path]);
}

async function dropFile(page, content: string | Buffer) {
  const path = join(profile.folder, 'dropped.json');
  await writeFile(path, content);
  const session = await page.createCDPSession();
  const drag = { ...(await pointOf(page, 't5')), data: { items: [], files: [path], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...drag });
}

async function copyLink(page, button: string) {
  await profile.context.overridePermissions(profile.site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await clickLabels(page, 'Game', 'Share', button);
  await waitForSpeech(page, /link is copied/);
  return page.evaluate(() => navigator.clipboard.readText());
}

test('by keyboard: a slot keeps its typed name as text, and its undo and redo, through a reload', async () => {
  const name = 'Бабушка <b>&"😀\'';
  const page = await profile.open('?deal=1');
  await playByScript(page, win.slice(0, 6));
  await press(page, 'Alt+u');
  const saved = await viewOf(page);
  await saveAs(page, name);
  await waitForSpeech(page, /Saved in slot 1/);
  await press(page, 'Alt+g', 'n');
  await reload(page);
  expect((await viewOf(page)).moves).toEqual([]);
  await press(page, 'F3');
  const { rows } = await waitForDialog(page, 'Load game');
  expect(rows).toHaveLength(10);
  expect(rows[0].replace(/\d{4}-\d\d-\d\d \d\d:\d\d/, 'DATE')).toBe(`1 ${name}, Kosynka, 10 columns #1, 5 moves, DATE`);
  expect(await page.$('kosynka-game >>> b')).toBeNull();
  await press(page, 'Enter');
  expect(await viewOf(page)).toEqual(saved);
  await press(page, 'Control+y');
  expect((await viewOf(page)).moves).toHaveLength(6);
  await press(page, ...Array(6).fill('Alt+u'));
  expect((await viewOf(page)).moves).toEqual([]);
});

test('by mouse: overwriting and deleting ask first', async () => {
  const page = await profile.open('?deal=5');
  const save = async (name: string) => {
    await clickLabels(page, 'Game', 'Save game', '3 ', 'Save');
    await page.keyboard.type(name);
    await clickLabels(page, 'Save');
  };
  await save('First');
  await save('Second');
  expect((await dialogOf(page)).text).toContain('This slot holds "First". Overwrite it?');
  await clickLabels(page, 'Cancel', 'Cancel');
  expect(await slotNames(page)).toEqual(['3 First']);
  await save('Second');
  // Overwrite comes up where Save was, and the second half of a double click is not an answer.
  await expect.poll(() => clickLabels(page, 'Overwrite').then(() => dialogOf(page)), PATIENCE).toBeNull();
  await clickLabels(page, 'Game', 'Load game', 'Delete');
  expect((await dialogOf(page)).text).toContain('Delete "Second" for good?');
  await clickLabels(page, 'Cancel', 'Cancel');
  expect(await slotNames(page)).toEqual(['3 Second']);
  await clickLabels(page, 'Game', 'Load game', 'Delete', 'Delete', 'Cancel');
  expect(await slotNames(page)).toEqual([]);
});

test('a game is downloaded, and comes back by the file chooser and by a drop; a bad file changes nothing', async () => {
  const page = await profile.open('?deal=1');
  await playByScript(page, win.slice(0, 9));
  const exported = await viewOf(page);
  await clickLabels(page, 'Game', 'Share', 'Export game');
  const { path, json } = await profile.downloaded(/^kosynka-10-1\.json$/);
  expect(json).toMatchObject({ format: 'kosynka-save', version: 1, deal: '1', moves: exported.moves });
  await call(page, 'newGame');
  await chooseFile(page, path);
  await expect.poll(() => viewOf(page), PATIENCE).toEqual(exported);

  await dropFile(page, Buffer.from(`\ufeff${fixture('save.json').replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect.poll(() => viewOf(page), PATIENCE).toMatchObject({ variant: 'kosynka-9', waste: ['TH'] });
  const loaded = await viewOf(page);
  await dropFile(page, fixture('save.json').replace('t9-t6', 't1-t6/4'));
  expect((await waitForDialog(page, 'Not loaded')).text).toContain('Move 2, "t1-t6/4", is illegal. There are not');
  expect(await viewOf(page)).toEqual(loaded);

  const text = await call(page, 'save');
  await call(page, 'newGame');
  expect(await call(page, 'load', text)).toEqual({ ok: true, value: loaded });
});

test('moving house carries slots, games, options and statistics to another origin', async ({ onTestFinished }) => {
  const old = await profile.open('?deal=1');
  await playByScript(old, win);
  await call(old, 'newGame', 'forty-thieves', '7');
  await playByScript(old, draws(2));
  await saveAs(old, 'Переезд');
  await waitForSpeech(old, /Saved in slot/);
  await clickLabels(old, 'Options', 'Mark its twin', 'Game', 'Games', 'Files', 'Export all');
  const { path } = await profile.downloaded(/^kosynka-all-.*\.json$/);
  const elsewhere = await serveSite();
  onTestFinished(elsewhere.close);
  const page = await profile.open(elsewhere.url);
  await saveAs(page, 'Here');
  await chooseFile(page, path);
  expect((await waitForDialog(page, 'Imported')).text).toMatch(/1 slot, 2 games .* 2 results/);
  await reload(page);
  expect(await slotNames(page)).toEqual(['1 Here', '2 Переезд']);
  expect((await lookAt(page, 'Games')).rows.slice(1).join()).toMatch(/Thieves #7, 2 moves.*#1, 255 moves, won/);
  expect((await lookAt(page, 'Statistics')).text).toContain('Whole games: played 1, won 1');
  await clickLabels(page, 'Options');
  await waitForNode(page, '[aria-label^="Mark its twin"][aria-checked=true]');
});

test('a link to a deal spares the game in progress, and a reload does not start it over', async () => {
  const page = await profile.open('?variant=forty-thieves&deal=617');
  const link = await copyLink(page, 'This deal');
  expect(link).toBe(`${profile.site.url}#kosynka=forty-thieves.0617.0.z`);
  await call(page, 'newGame', 'kosynka-9', '5');
  await playByScript(page, draws(3));
  await page.goto(link);
  await dragMove(page, 'd');
  await reload(page);
  expect(await viewOf(page)).toMatchObject({ variant: 'forty-thieves', deal: '617', moves: ['d'] });
  await clickLabels(page, 'Game', 'Games', 'Kosynka 9', 'Play');
  // Its moves are read from the database first.
  await expect.poll(() => viewOf(page), PATIENCE).toMatchObject({ deal: '5' });
  await reload(page);
  expect(await viewOf(page)).toMatchObject({ variant: 'kosynka-9', deal: '5', moves: draws(3) });
});

test.each(['index.html', 'host.html'])('on %s a friend watches a linked position and carries on', async (name) => {
  const page = await profile.open(name);
  await call(page, 'newGame', 'kosynka-10', '1');
  await playByScript(page, win.slice(0, 2));
  const shared = await viewOf(page);
  const link = await copyLink(page, 'This position');
  await call(page, 'newGame');
  const friend = await profile.open(link);
  expect(await viewOf(friend)).toEqual(shared);
  await clickLabels(friend, 'Solver', 'Review');
  await waitForNode(friend, '[role=slider][aria-valuetext^="Move 2 of 2"]');
  await playByScript(friend, ['d']);
  await reload(friend);
  expect((await viewOf(friend)).moves).toEqual([...shared.moves, 'd']);
  await friend.goto(link.slice(0, -2));
  expect((await waitForDialog(friend, 'Not loaded')).text).toContain('cut short');
  expect((await viewOf(friend)).moves).toHaveLength(3);
});

test.each(['#kosynka=kosynka-9.05.0.z', '?variant=kosynka-9&deal=5'])(
  "after a friend's link %s, Back returns to the player's game, and New Game deals their kind",
  async (link) => {
    const page = await profile.open();
    await dragMove(page, 'd');
    const own = await viewOf(page);
    const shown = () => whenReady(page).then(() => viewOf(page));
    await page.goto(profile.site.url + link);
    await expect.poll(shown, PATIENCE).toMatchObject({ variant: 'kosynka-9', deal: '5' });
    await playByScript(page, draws(2));
    await page.goBack();
    await expect.poll(shown, PATIENCE).toEqual(own);
    await reload(page);
    expect(await viewOf(page)).toEqual(own);

    await page.goto(profile.site.url + link);
    expect((await waitForDialog(page, 'Your own game')).buttons).toEqual(['Carry on', 'Start afresh']);
    await clickLabels(page, 'Start afresh');
    expect(await viewOf(page)).toMatchObject({ variant: 'kosynka-9', deal: '5', moves: [] });
    await clickLabels(page, 'Game', 'New Game');
    expect((await viewOf(page)).variant).toBe('kosynka-10');
  },
);

test('a second tab follows the first', async () => {
  const first = await profile.open('?deal=5');
  await playByScript(first, draws(3));
  const second = await profile.open();
  await dragMove(second, 'd');
  await first.bringToFront();
  await expect.poll(async () => (await viewOf(first)).moves, PATIENCE).toEqual(draws(4));
  expect((await lookAt(first, 'Games')).rows).toHaveLength(1);
});
