import { describe, expect, it } from 'vitest';
import { version } from '../../../package.json';
import { BOOT_MS } from '../../../src/scenes/prompt';
import { startShell } from '../../support/shell';

const MIDDLE = { x: 300, y: 300 };
const pad = (button) => (shell) => shell.door.handlePad({ kind: 'pad', button, repeat: false, layout: 'standard' });
const PRESSES = {
  Enter: (shell) => shell.press('Enter'),
  'a letter': (shell) => shell.press('d'),
  'a double click': (shell) => [1, 2].map(() => shell.click(MIDDLE)),
  'a finger': (shell) => shell.click(MIDDLE, true),
  "a pad's Play": pad('play'),
  "a pad's Draw": pad('draw'),
  'a screen reader': (shell) => shell.door.handleInput({ kind: 'activate', id: shell.door.describe().focus }),
};

describe('a start at DOS', () => {
  const start = () => {
    const closings = [];
    return { ...startShell({ startsAtDos: true, onTitleClose: (isPressed) => closings.push(isPressed) }), closings };
  };

  it('comes to the title by itself, in silence, and then needs no more time', () => {
    const shell = start();
    shell.wait(BOOT_MS - 1);
    expect(shell.layer()).toBe('Boot');
    shell.wait(1);
    expect([shell.layer(), shell.door.wakeIn(), shell.log.sounds]).toEqual(['Title', undefined, []]);
  });

  it.each(Object.keys(PRESSES))('is skipped by %s, which does not press Play as well', (name) => {
    const shell = start();
    PRESSES[name](shell);
    expect([shell.layer(), shell.closings, shell.view().moves]).toEqual(['Title', [], []]);
  });

  it('leaves the page its arrows, and a finger that scrolls', () => {
    const shell = start();
    for (const phase of ['down', 'cancel']) shell.pointer(phase, MIDDLE, true);
    expect(shell.layer()).toBe('Boot');
    expect([shell.press('ArrowDown'), shell.press('ArrowDown')]).toEqual([false, false]);
  });

  it("gives way at once to a script's move", () => {
    const shell = start();
    shell.play(['d']);
    expect([shell.layer(), shell.closings, shell.view().moves]).toEqual(['Table', [false], ['d']]);
  });
});

describe('Exit to DOS', () => {
  it.each(Object.keys(PRESSES))('stops the clock, and %s brings the game back as it was', (name) => {
    const shell = startShell();
    shell.press('d', 'Alt+x');
    const before = shell.door.remote.save();
    shell.wait(60_000);
    expect([shell.layer(), shell.door.wakeIn()]).toEqual(['Exit', undefined]);
    expect(shell.nodes()[0].label).toMatch(/^Thank you for playing/);
    PRESSES[name](shell);
    expect([shell.layer(), shell.door.remote.save()]).toEqual(['Table', before]);
  });

  it("is in the Game menu, and gives way at once to a script's move", () => {
    const shell = startShell();
    shell.choose('Game', 'Exit to DOS');
    expect(shell.layer()).toBe('Exit');
    shell.play(['d']);
    expect([shell.layer(), shell.view().moves]).toEqual(['Table', ['d']]);
  });

  it('is not in a kiosk', () => {
    expect(startShell({ idleSeconds: 120 }).app.commands.has('exit')).toBe(false);
  });
});

it('tells the story under Help, and the version under About', () => {
  const shell = startShell();
  shell.choose('Help', 'The story');
  expect(JSON.stringify(shell.dialog())).toMatch(/Sergey Ryzhkov.*15 US dollars.*This is a remake/);
  shell.choose('Close', 'Help', 'About');
  expect(shell.dialogText()).toContain(`Version ${version}`);
});
