import { describe, expect, test } from 'vitest';
import { startGame } from '../../../src/core/game';
import { RULES } from '../../../src/games/variants';
import { keyFrom } from '../../../src/input/keys';
import { memoryStore } from '../../../src/saves/store/store';
import { HISTORY_MS, PROMPT_MS, TITLE_MS } from '../../../src/scenes/attract';
import { report } from '../../../src/shell/feedback';
import { finish, WINNABLE_NODES } from '../../../src/solver/index';
import { jobFor } from '../../../src/solver/questions';
import { shellAlongWin, startShell } from '../../support/shell';

const IDLE_MS = 30_000;
const RESET_MS = IDLE_MS + 10_000;
const SCENES_MS = PROMPT_MS + TITLE_MS + HISTORY_MS;

const startKiosk = (host = {}) => shellAlongWin('kosynka-10', 5, { idleSeconds: IDLE_MS / 1000 }, host);
const resets = (shell) => shell.log.events.filter(({ name }) => name === 'idle').length;
const labels = (shell) => shell.nodes().map(({ label }) => label);

function startShow() {
  const shell = startKiosk();
  shell.settle(RESET_MS);
  expect(resets(shell)).toBe(1);
  return shell;
}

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
      shell.think();
      shell.settle(1000);
      const game = shell.app.layers.top.board.game;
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

  test('goes on to its next round when the solver never answers', () => {
    const shell = startShow();
    const first = shell.app.layers.top;
    shell.settle(SCENES_MS + 151_000);
    expect(shell.app.layers.top).not.toBe(first);
    expect(shell.layer()).toBe('Attract');
  });

  const WAYS_TO_WAKE = {
    'a tap on the pack': (shell) => shell.click(shell.at('s'), true),
    'a click on a menu': (shell) => shell.click({ x: 20, y: 8 }),
    'a drag': (shell) => shell.drag(shell.at('t9'), shell.at('t4'), true),
    'a movement of the mouse': (shell) => shell.pointer('move', { x: 300, y: 300 }),
    'the wheel': (shell) => shell.app.input.route({ kind: 'wheel', rows: 1 }),
    'a screen reader': (shell) => shell.app.input.route({ kind: 'activate', id: shell.nodes()[0].id }),
    'a key that is held down': (shell) => {
      for (const repeat of [false, true, true]) shell.app.input.route(keyFrom({ key: 'd', repeat }));
    },
  };

  test.each(Object.keys(WAYS_TO_WAKE))('gives way to a fresh deal, with no move made, on %s', (way) => {
    const shell = startShow();
    shell.settle(SCENES_MS + 3000);
    WAYS_TO_WAKE[way](shell);
    expect([shell.layer(), shell.app.table.hand.kind]).toEqual(['Table', 'empty']);
    expect(shell.view().moves).toEqual([]);
    expect(shell.app.table.position).toBe(shell.app.session.game.position);
    shell.press('d');
    shell.app.input.route(keyFrom({ key: 'd', repeat: true }));
    expect(shell.view().moves).toEqual(['d', 'd']);
  });

  test('the next visitor can win, whether or not the solver has had time to find a new deal', () => {
    for (const hadTime of [false, true]) {
      const shell = startShow();
      if (hadTime) shell.think();
      shell.press('x');
      const game = startGame(RULES['kosynka-10'], shell.view().deal);
      expect(finish(jobFor({ kind: 'solve', game, nodes: WINNABLE_NODES }, () => 0)).verdict).toBe('winnable');
    }
  });

  test('a fault in the night is not shown to the next visitor', () => {
    const shell = startShow();
    report(shell.app, 'worker-died', 'The solver stopped.');
    shell.press('x');
    expect(shell.status()).toBeUndefined();
  });
});

test("a visitor leaves nothing behind, and the operator's settings come back", () => {
  const records = new Map();
  const store = memoryStore(records);
  const operator = startShell({}, { store });
  operator.choose('Options', 'Looks', 'Suits', 'OK', 'Game', 'Save game', 'Save', 'Save');
  const stored = () => [...records];
  const before = stored();

  const shell = startKiosk({ store });
  const settings = shell.app.options;
  expect(settings.fourColours).toBe(true);
  shell.play(shell.rest.slice(0, 20));
  shell.choose('Game', 'Save game', 'Save');
  shell.type('Masha');
  shell.choose('Save', 'Game', 'New Game', 'Options', 'Looks', 'Suits', 'OK', 'Options', 'Forty Thieves');
  shell.press('5');
  shell.choose('Options', 'Language', 'Русский');
  shell.settle(RESET_MS);
  shell.press('x');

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

test('no menu item leads out, needs typing or is without effect', () => {
  const itemsOf = (shell) =>
    ['Game', 'Options', 'Solver', 'Help'].flatMap((menu) => {
      shell.choose(menu);
      const items = shell.nodes().filter(({ id }) => id.startsWith('item:'));
      shell.press('Escape');
      return items.map(({ label }) => label);
    });
  const inKiosk = itemsOf(startKiosk());
  const missing = itemsOf(startShell()).filter((label) => !inKiosk.includes(label));
  expect(missing).toEqual(['Share…', 'Full screen']);
});
