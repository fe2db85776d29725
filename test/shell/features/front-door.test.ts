import { describe, expect, it } from 'vitest';
import { dailyDeal } from '../../../src/deals/daily';
import { RULES } from '../../../src/games/variants';
import { drawFrontDoor } from '../../../src/shell/features/title/front-door';
import { startShell } from '../../support/shell';

const open = (setup = {}) => startShell({ ...setup, onFrontDoorClose: () => {} });
const buttonsOf = (shell) => shell.nodes().filter(({ role }) => role === 'button');
const focused = (shell) => buttonsOf(shell).find(({ id }) => id === shell.door.describe().focus).label;
const pad = (shell, button) => shell.door.handlePad({ kind: 'pad', button, repeat: false, layout: 'standard' });

const WAYS = {
  touch: (shell, label) => shell.choose(label),
  'a hot letter': (shell, label) => shell.press(label[0].toLowerCase()),
  arrows(shell, label) {
    for (const _ of [1, 2]) if (focused(shell) !== label) shell.press('ArrowRight');
    shell.press('Enter');
  },
  'a gamepad'(shell, label) {
    for (const _ of [1, 2]) if (focused(shell) !== label) pad(shell, 'left');
    pad(shell, 'play');
  },
  'a screen reader': (shell, label) =>
    shell.door.handleInput({ kind: 'activate', id: buttonsOf(shell).find((node) => node.label === label).id }),
};

describe.each([false, true])('upright: %s', (upright) => {
  it.each(Object.keys(WAYS))('each choice is made by %s, with one tune that nothing cuts short', (way) => {
    const outcomes = ['Play', 'Learn', "Today's deal"].map((label) => {
      const shell = open({ upright, touch: way === 'touch', deal: '1' });
      expect(shell.log.sounds).toEqual([]);
      WAYS[way](shell, label);
      expect(shell.log.sounds.filter((name) => name === 'title')).toHaveLength(1);
      if (way === 'touch') expect(shell.log.sounds.at(-1)).toBe('title');
      return [shell.layer(), shell.view().deal];
    });
    const today = dailyDeal(RULES['kosynka-10'], '1992-10-12');
    expect(outcomes).toEqual([
      ['Table', '1'],
      ['Lesson', '1'],
      ['Table', today],
    ]);
  });

  it.each(['en', 'ru'])("is, in %s, pixel for pixel the site's plain picture", (language) => {
    const shell = open({ upright, touch: upright, preset: { language } });
    const plain = drawFrontDoor(shell.app.words, shell.app.device.screen);
    expect(Buffer.compare(shell.picture().pixels, plain.pixels)).toBe(0);
  });
});

it('takes Esc, or a double click beside its buttons, for Play, and makes no move', () => {
  for (const press of [(shell) => shell.press('Escape'), (shell) => [1, 2].map(() => shell.click(shell.at('s')))]) {
    const shell = open();
    press(shell);
    expect([shell.layer(), shell.view().moves]).toEqual(['Table', []]);
  }
});

it("gives way at once to a script's call, but not to one that is refused", () => {
  const shell = open({ deal: '1' });
  expect([shell.door.remote.play('t1-f1').ok, shell.layer()]).toEqual([false, 'FrontDoor']);
  shell.play(['d']);
  expect([shell.layer(), shell.view().moves]).toEqual(['Table', ['d']]);
});

it('offers only Play in the game of 1992', () => {
  expect(buttonsOf(open({ preset: { mode: '1992' } })).map(({ label }) => label)).toEqual(['Play']);
});
