import { describe, expect, test } from 'vitest';
import { startGame } from '../../../src/core/game';
import { winningLine } from '../../../src/deals/winning-line';
import { RULES } from '../../../src/games/variants';
import { memoryStore } from '../../../src/saves/store/store';
import { HISTORY_MS } from '../../../src/scenes/history';
import { PROMPT_MS } from '../../../src/scenes/prompt';
import { TITLE_MS } from '../../../src/scenes/title';
import { later } from '../../support/later';
import { startShell } from '../../support/shell';

import {
  eventsNamed,
  IDLE_MS,
  labels,
  menuItems,
  RESET_MS,
  startKiosk,
  startShow,
  startWelcome,
} from './kiosk-support';

const SCENES_MS = PROMPT_MS + TITLE_MS + HISTORY_MS;

const resets = (shell) => eventsNamed(shell, 'idle').length;

describe('the countdown', () => {
  test('starts after the idle time, counts from ten to one, and ends in a reset', () => {
    const shell = startKiosk();
    shell.settle(IDLE_MS - 1);
    expect(shell.dialog()).toBeUndefined();
    shell.wait(1);
    expect(shell.log.speech.at(-1)).toBe('Are you still there?');
    for (let seconds = 10; seconds > 0; seconds--) {
      expect(shell.dialogText()).toContain(` ${seconds} second`);
      expect(resets(shell)).toBe(0);
      shell.settle(1000);
    }
    expect(resets(shell)).toBe(1);
  });

  test('an answer does nothing else, and leaves the open dialog as it was', () => {
    const shell = startKiosk();
    const before = shell.view();
    shell.settle(IDLE_MS);
    shell.click(shell.at('s'), true);
    shell.press('F2');
    shell.settle(IDLE_MS);
    shell.press('Escape');
    expect(shell.dialog()?.label).toBe('Save game');
    expect(shell.view()).toEqual(before);
  });

  test('a touch that is reported as a movement and a press answers it, and does no more', () => {
    const shell = startKiosk();
    shell.settle(IDLE_MS);
    shell.pointer('move', shell.at('s'));
    shell.click(shell.at('s'));
    expect([shell.layer(), shell.view().moves.length]).toEqual(['Table', 5]);
  });

  test('something left lying on the screen holds it off for half an hour, and no longer', () => {
    const shell = startKiosk();
    shell.pointer('down', shell.at('t1'), true);
    shell.settle(30 * 60_000);
    expect(resets(shell)).toBe(0);
    shell.settle(RESET_MS);
    expect(resets(shell)).toBe(1);
  });
});

describe('the attract show', () => {
  test('plays each of the three games to a win, in silence, and no picture stands for ten seconds', () => {
    const shell = startShow();
    const won = new Set();
    let [picture, since] = [shell.picture().pixels, 0];
    shell.log.sounds.length = 0;
    for (let ms = 0; won.size < 3 && ms < 9 * (SCENES_MS + 150_000); ms += 1000) {
      shell.settle(1000);
      const game = shell.app.layers.top.lap.view.game;
      if (game.position.piles.slice(2, 10).flat().length === 104) won.add(game.rules.variant);
      const next = shell.picture().pixels;
      if (Buffer.compare(next, picture) !== 0) [picture, since] = [next, ms];
      expect(ms - since).toBeLessThan(10_000);
    }
    expect(won.size).toBe(3);
    expect(shell.log.sounds).toEqual([]);
    expect(shell.view().moves).toEqual([]);
    expect(resets(shell)).toBe(1);
  });

  test('the next visitor can win', () => {
    const shell = startWelcome();
    expect(winningLine(startGame(RULES['kosynka-10'], shell.view().deal))).toBeDefined();
  });

  test('a fault in the night is not shown to the next visitor', () => {
    const shell = startShow();
    shell.door.report('worker-died', 'The solver stopped.');
    shell.press('x', 'Escape');
    expect(shell.status()).toBeUndefined();
  });
});

test("a visitor leaves nothing behind, and the operator's settings come back", () => {
  const records = new Map();
  const store = memoryStore(later, records);
  const operator = startShell({}, { store });
  operator.choose('Options', 'Looks', 'Suits', 'OK', 'Game', 'Save game', 'Save', 'Save');
  const stored = () => [...records].filter(([key]) => !/^(counts:|counter|writer:)/.test(key));
  const before = stored();

  const shell = startKiosk({}, { store });
  const settings = shell.app.options;
  expect(settings.fourColours).toBe(true);
  shell.play(shell.rest.slice(0, 20));
  shell.choose('Game', 'Save game', 'Save');
  shell.type('Masha');
  shell.choose('Save', 'Game', 'New Game', 'Options', 'Looks', 'Suits', 'OK', 'Options', 'Forty Thieves');
  shell.press('5');
  shell.choose('Options', 'Language', 'Русский');
  shell.settle(RESET_MS);
  shell.press('x', 'Escape');

  expect(shell.app.options).toEqual(settings);
  expect(shell.view().variant).toBe('kosynka-10');
  expect(shell.app.table.cursor.pile).toBe(0);
  shell.press('Alt+u');
  expect(shell.status()).toBe('There is no move to take back.');
  shell.press('F3');
  expect(labels(shell).filter((label) => label.endsWith('(empty)'))).toHaveLength(10);
  shell.choose('Cancel', 'Game', 'Games');
  expect(labels(shell).filter((label) => / moves?, /.test(label))).toEqual([expect.stringContaining('0 moves')]);
  expect(stored()).toEqual(before);
});

test('a visitor who saves, or looks at their games, is told that they last for this visit', () => {
  for (const item of ['Save game', 'Load game', 'Games']) {
    const [inKiosk, atHome] = [startKiosk(), startShell()].map((shell) => {
      shell.choose('Game', item);
      return shell.dialogText() ?? '';
    });
    expect([inKiosk, atHome].map((text) => text.includes('for this visit only'))).toEqual([true, false]);
  }
});

test('the menus hold only what a visitor needs', () => {
  const [inKiosk, atHome] = [menuItems(startKiosk()), menuItems(startShell())];
  expect(inKiosk.filter((id) => !atHome.includes(id))).toEqual(['welcome']);
  expect(atHome.filter((id) => !inKiosk.includes(id)).join(' ')).toBe(
    'chooseGame daily share statistics exit oneTap autoHome markTargets markTwin clock mode',
  );
});
