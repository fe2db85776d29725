import { describe, expect, it } from 'vitest';
import { parsePile } from '../../../src/core/moves';
import { gradeOf } from '../../../src/deals/grades';
import { memoryStore } from '../../../src/saves/store/store';
import { statusLineOf } from '../../../src/shell/kernel/layers/bars';
import { later } from '../../support/later';
import { shellAlongWin, shellAtDeadEnd, startShell, winningLine } from '../../support/shell';

const IN_1992 = { preset: { mode: '1992' } };
const LINE = winningLine('kosynka-10').moves;

/** Just before the first move of the known win that matches, with that move in its parts. */
function before(pattern: RegExp) {
  const count = LINE.findIndex((move) => pattern.test(move));
  const shell = shellAlongWin('kosynka-10', count, IN_1992);
  const [from, to, cards = '1'] = LINE[count].split(/[-/]/);
  return { shell, move: LINE[count], from, to, cards: Number(cards), made: () => shell.view().moves.slice(count) };
}

const RUN = /^t\d+-t\d+\/\d+$/;
const HOME = /^t\d+-f/;

const menusOf = ({ app }) =>
  app.commands
    .menus()
    .map(({ label, items }) => [label, ...items.map((item) => item.label)].join().replace(/[&…]/g, ''));
const buttonsOf = ({ app }) => statusLineOf(app).buttons.map(({ shortcut, label }) => `${shortcut} ${label}`);

/** Walks to a pile by the arrows alone. */
function walkTo(shell, name: string) {
  const isThere = () => shell.app.table.cursor.pile === parsePile(name);
  const isOnColumn = () => shell.app.table.cursor.pile >= parsePile('t1');
  for (let presses = 0; !isThere(); presses++) {
    if (presses > 40) throw new Error(`The arrows do not reach ${name}`);
    if (isOnColumn() === name.startsWith('t')) shell.press('ArrowRight');
    else shell.press(isOnColumn() ? 'ArrowUp' : 'ArrowDown');
  }
}

function playByKeys(shell, move: string) {
  const [from, to, count = '1'] = move.split(/[-/]/);
  walkTo(shell, to ? from : 's');
  if (!to) return shell.press('Enter');
  shell.press('End', ...Array(Number(count) - 1).fill('ArrowUp'), 'Enter');
  walkTo(shell, to);
  return shell.press('Enter');
}

function playByMouse(shell, move: string) {
  const [from, to, count = '1'] = move.split(/[-/]/);
  shell.pause();
  if (to) shell.drag(shell.at(from, Number(count)), shell.at(to));
  else shell.click(shell.at('s'));
}

describe('the menus of 1992', () => {
  it('are Game and Options, with the seven items of the manual', () => {
    expect(menusOf(startShell(IN_1992))).toEqual([
      'Game,New Game,Repeat Game,Save game,Load game,Undo',
      'Options,9 columns,10 columns',
    ]);
  });

  it('deal at once on New Game, and any deal at all', () => {
    const { shell } = before(RUN);
    const { deal } = shell.view();
    shell.app.settings.choose('dealKind', 'easy');
    shell.choose('Game', 'New Game');
    expect([shell.layer(), shell.view().moves]).toEqual(['Table', []]);
    expect(shell.view().deal).not.toBe(deal);
    expect(gradeOf('kosynka-10', shell.view().deal)).toBeUndefined();
  });

  it('repeat, save and load a game', () => {
    const { shell } = before(RUN);
    const view = shell.view();
    shell.press('Alt+g', 's', 'Enter', 'Enter', 'Alt+g', 'r');
    expect([shell.view().deal, shell.view().moves]).toEqual([view.deal, []]);
    shell.press('Alt+g', 'l', 'Enter');
    expect(shell.view()).toEqual(view);
  });

  it('never change a game in progress by the choice of columns', () => {
    const { shell } = before(RUN);
    const view = shell.view();
    shell.choose('Options', '9 columns');
    expect(shell.view()).toEqual(view);
    shell.choose('Game', 'New Game');
    expect(shell.view().variant).toBe('kosynka-9');
  });
});

describe('the mouse of 1992', () => {
  it('moves a card and all that lie on it by press, move and release', () => {
    const { shell, move, made } = before(RUN);
    playByMouse(shell, move);
    expect(made()).toEqual([move]);
  });

  it('turns one card by a click on the pack', () => {
    const { shell, made } = before(/^d$/);
    shell.click(shell.at('s'));
    expect(made()).toEqual(['d']);
  });

  it('turns the pack over by a click on its empty frame', () => {
    const { shell, made } = before(/^r$/);
    shell.click(shell.at('s'));
    expect(made()).toEqual(['r']);
  });

  it('sends a card to a foundation by a double click, if one takes it', () => {
    const movesByDoubleClick = (pattern: RegExp) => {
      const { shell, from, made } = before(pattern);
      shell.click(shell.at(from));
      shell.click(shell.at(from));
      return made();
    };
    expect(movesByDoubleClick(HOME)).toEqual([LINE.find((move) => HOME.test(move))]);
    expect(movesByDoubleClick(RUN)).toEqual([]);
  });

  it('plays nothing by one click, by a click on each end, or by the right button', () => {
    const { shell, from, to, made } = before(HOME);
    for (const pile of [from, to]) {
      shell.click(shell.at(pile));
      shell.pause();
    }
    shell.door.handleInput({ kind: 'pointer', phase: 'down', ...shell.at(from), touch: false, secondary: true });
    expect([made(), shell.app.table.hand.kind]).toEqual([[], 'empty']);
  });
});

describe('the keyboard of 1992', () => {
  it('moves the cursor over the piles, and up and down the face-up cards of a column', () => {
    const { shell, from } = before(RUN);
    const piles = ['s', 'w', 'f1', 'f8', 't1', 't10', from];
    const reach = (pile: string) => {
      walkTo(shell, pile);
      return shell.app.table.cursor.pile;
    };
    expect(piles.map(reach)).toEqual(piles.map(parsePile));
    const { index } = shell.app.table.cursor;
    shell.press('ArrowUp');
    expect(shell.app.table.cursor.index).toBe(index - 1);
    shell.press('ArrowDown');
    expect(shell.app.table.cursor.index).toBe(index);
  });

  it('picks a run up by Enter, carries it by the arrows, and puts it down by Enter', () => {
    const { shell, move, made } = before(RUN);
    playByKeys(shell, move);
    expect(made()).toEqual([move]);
  });

  it('sends a card to a foundation by Space, if one takes it', () => {
    const movesBySpace = (pattern: RegExp) => {
      const { shell, from, made } = before(pattern);
      walkTo(shell, from);
      shell.press(' ');
      return made();
    };
    expect(movesBySpace(HOME)).toEqual([LINE.find((move) => HOME.test(move))]);
    expect(movesBySpace(RUN)).toEqual([]);
  });

  it('goes to the first and the last face-up card by Home and End', () => {
    const { shell, from } = before(RUN);
    const { piles, faceDown } = shell.app.session.game.position;
    const indexAfter = (key: string) => shell.press(key) && shell.app.table.cursor.index;
    walkTo(shell, from);
    expect([indexAfter('Home'), indexAfter('End')]).toEqual([
      faceDown[Number(from.slice(1)) - 1],
      piles[parsePile(from)].length - 1,
    ]);
  });

  it('takes back one move by Alt+U', () => {
    const { shell } = before(RUN);
    const { moves } = shell.view();
    shell.press('Alt+u');
    expect(shell.view().moves).toEqual(moves.slice(0, -1));
  });

  it.each('p d w 3 h v l r f F1 F2 F3 Ctrl+z Ctrl+y Alt+s Alt+h Alt+x Alt+m'.split(' '))('has no use for %s', (key) => {
    const { shell, from } = before(HOME);
    shell.play(['d']);
    shell.door.remote.undo();
    walkTo(shell, from);
    const state = () => [shell.view(), shell.app.table.cursor, shell.layer(), shell.status(), shell.app.options];
    const expected = state();
    shell.press(key);
    expect(state()).toEqual(expected);
  });
});

describe('the game of 1992', () => {
  it.each([
    ['mouse', playByMouse],
    ['keyboard', playByKeys],
  ])('is won by the %s, with no card sent home for the player and no figures at the end', (_, play) => {
    const shell = shellAlongWin('kosynka-10', 0, { preset: { mode: '1992', autoHome: true, animation: false } });
    for (const move of LINE) play(shell, move);
    shell.settle();
    expect([shell.view().status, shell.view().moves]).toEqual(['won', LINE]);
    expect(shell.dialogText()).toBe('This game is won.');
  });

  it('shows no counts, offers no finish, and says nothing of a dead end', () => {
    const ending = shellAlongWin('kosynka-10', -3, { preset: { mode: '1992', clock: true } });
    expect(statusLineOf(ending.app)).toMatchObject({ message: undefined, counters: [] });
    expect(buttonsOf(ending)).toEqual(['Alt+U Undo', 'F10 Menu']);
    const stuck = shellAtDeadEnd('kosynka-9 6', IN_1992);
    stuck.door.remote.undo();
    stuck.door.remote.redo();
    stuck.think();
    expect([stuck.layer(), stuck.status()]).toEqual(['Table', undefined]);
  });

  it('takes the calls of a program, and the presses of a screen reader and a gamepad', () => {
    const { shell, move, from, to, made } = before(HOME);
    const column = shell.nodes().find(({ id }) => id === `pile:${parsePile(from)}`);
    for (const id of [column.children.at(-1).id, `card:${parsePile(to)}:0`])
      shell.door.handleInput({ kind: 'activate', id });
    shell.door.remote.undo();
    shell.door.remote.redo();
    shell.door.handlePad({ button: 'draw', layout: 'standard', repeat: false });
    expect(made()).toEqual([move, 'd']);
  });

  it('is chosen under Options, outlasts a visit, and has the way back in the status line', () => {
    const store = memoryStore(later);
    const first = startShell({}, { store });
    const modern = menusOf(first);
    first.choose('Options', 'Forty Thieves', 'Options', 'Play as in 1992');
    first.play(['d']);
    const shell = startShell({}, { store });
    expect([shell.view(), shell.view().variant, menusOf(shell).length]).toEqual([first.view(), 'kosynka-10', 2]);
    expect(buttonsOf(shell)).toEqual(['Alt+U Undo', 'F10 Menu', 'Alt+M Modern game']);
    shell.choose('Modern game');
    expect(menusOf(shell)).toEqual(modern);
    expect(shell.app.options).toMatchObject({ variant: 'forty-thieves', oneTap: true });
  });

  it('takes a kiosk from its show straight to the table', () => {
    const shell = startShell({ ...IN_1992, idleSeconds: 60 });
    shell.press('Enter');
    expect([shell.layer(), menusOf(shell).length]).toEqual(['Table', 2]);
  });
});
