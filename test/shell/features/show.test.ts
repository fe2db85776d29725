import { expect, test } from 'vitest';
import { Colour } from '../../../src/gfx/colours';
import { PALETTES } from '../../../src/gfx/palettes';
import { addressOf, pngOf } from '../../support/photographs';
import { startShell } from '../../support/shell';
import { eventsNamed, RESET_MS, useExhibit } from './kiosk-support';

const switchOn = (fields, host = {}, setup = {}) => useExhibit(startShell({ idleSeconds: 30, ...setup }, host), fields);
const plain = (colour: number, width = 40, height = 30) => addressOf(pngOf(width, height, () => PALETTES.vga[colour]));
const countOf = (shell, colour: number) => shell.picture().pixels.filter((pixel) => pixel === colour).length;
const said = (shell) => shell.nodes()[0].aria.description;

test('a kiosk that is switched on runs the show, and its first visitor gets the deal that was named', () => {
  const shell = switchOn({}, {}, { deal: '617' });
  expect(shell.layer()).toBe('Attract');
  shell.press('x', 'Escape');
  expect([shell.layer(), shell.view().deal, eventsNamed(shell, 'idle')]).toEqual(['Table', '617', []]);
  shell.settle(RESET_MS);
  expect(shell.view().deal).not.toBe('617');
});

test('a mouse that lies under the opening window does not end the show, and one that moves does', () => {
  const shell = switchOn({});
  const layers = [100, 100, 101].map((x) => shell.pointer('move', { x, y: 100 }) && shell.layer());
  expect(layers).toEqual(['Attract', 'Attract', 'Welcome']);
});

test("the scenes run in the curator's order, round and round, and a screen reader is told what they say", () => {
  const shell = switchOn({
    title: 'Title',
    pages: ['One', 'Two'],
    pictures: [{ image: plain(Colour.tan), caption: 'Caption' }],
    scenes: ['pictures', 'game', 'title', 'game', 'pages'],
  });
  const seen = [];
  for (let turn = 0; seen.length < 7 && turn < 5000; turn++) {
    const text = said(shell) ?? 'game';
    if (text !== seen.at(-1)) seen.push(text);
    shell.wait(300);
  }
  expect(seen).toEqual(['Caption', 'game', 'Title', 'game', 'One', 'Two', 'Caption']);
});

test.each([
  [400, 300, 400 * 300],
  [640, 480, 448 * 336],
])('a picture of %i by %i is shown whole, and decoded once for all visitors', (width, height, pixels) => {
  const shell = switchOn({ pictures: { image: plain(Colour.tan, width, height) }, scenes: 'pictures' });
  shell.think();
  expect(countOf(shell, Colour.tan)).toBe(pixels);
  shell.press('x');
  shell.settle(RESET_MS);
  expect([countOf(shell, Colour.tan), shell.questions.size]).toEqual([pixels, 0]);
});

test('a picture that the browser cannot decode is reported once, and left out', () => {
  const replies = [];
  const fields = { title: 'Title', pictures: { image: plain(Colour.tan) }, scenes: 'pictures' };
  const shell = switchOn(fields, { decodePng: (_png, _size, reply) => replies.push(reply) });
  replies[0](undefined);
  shell.settle(20_000);
  expect([said(shell), replies.length]).toEqual(['Title', 1]);
  expect(eventsNamed(shell, 'error')).toEqual([
    { code: 'bad-config', message: expect.stringContaining('"pictures[1].image" is damaged') },
  ]);
});
