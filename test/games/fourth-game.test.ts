import { expect, it, vi } from 'vitest';
import { legalMoves, newGame, readSave, view } from '../../src/index';
import { WORDS } from '../../src/words/languages';
import { useExhibit } from '../shell/features/kiosk-support';
import { startShell } from '../support/shell';

// A game that exists only here. Nothing but its descriptor and its words tell the program of it.
vi.mock('../../src/games/list', async (original) => {
  const { GAME_LIST } = await original();
  const rules = {
    variant: 'eight-open',
    dealOrder: Array.from({ length: 40 }, (_, index) => index % 8),
    faceDown: new Array(8).fill(0),
    builds: 'alternate-colours',
    emptyColumnTakes: 'any',
    longestRun: () => 3,
    passes: 3,
    cardsLeaveFoundations: false,
  };
  return { GAME_LIST: [...GAME_LIST, { ...GAME_LIST[0], rules }] };
});

for (const { variants } of Object.values(WORDS)) {
  variants['eight-open'] = {
    name: 'Eight Open',
    shortName: 'Eight Open',
    summary: 'Red on black, with every card in view',
    menuItem: { label: '&8 open columns', help: 'Eight Open, from the next New Game.' },
    rules: '# Eight Open\nRed on black, with every card in view.',
  };
}

const columnMoveIn = (shell) =>
  legalMoves(readSave(shell.door.remote.save()).value).find((move) => /^t\d-t\d$/.test(move));

it('is chosen from the menu and dealt', () => {
  const shell = startShell();
  shell.choose('Options', '8 open columns');
  const { variant, deal, columns, stock } = shell.view();
  expect([variant, columns.map(({ up }) => up.length), stock.length]).toEqual(['eight-open', new Array(8).fill(5), 64]);
  expect(view(newGame(variant, deal))).toEqual(shell.view());
  shell.choose('Help', 'Rules');
  expect(shell.nodes().find(({ role }) => role === 'heading').label).toBe('Eight Open');
  expect(shell.picture().pixels.some((colour) => colour > 15)).toBe(false);
});

it('is played by mouse and keys, hinted, saved and loaded', () => {
  const shell = startShell({ preset: { variant: 'eight-open' }, deal: '7' });
  const dragged = columnMoveIn(shell);
  shell.drag(...dragged.split('-').map((pile) => shell.at(pile)));
  const typed = columnMoveIn(shell);
  shell.press(typed[1], 'Enter', typed[4], 'Enter', 'd');
  shell.click(shell.at('s'));
  expect(shell.view().moves).toEqual([dragged, typed, 'd', 'd']);

  shell.press('h');
  shell.think();
  shell.play([shell.hint()]);
  const saved = shell.view();
  shell.press('F2', 'Enter', 'Enter');
  shell.choose('Game', 'New Game');
  expect(shell.view()).toMatchObject({ variant: 'eight-open', moves: [] });
  shell.press('F3', 'Enter');
  expect(shell.view()).toEqual(saved);
  expect(startShell({}, { store: shell.host.store }).view()).toEqual(saved);
  expect(view(readSave(shell.door.remote.save()).value)).toEqual(saved);
});

it("has its turn in a kiosk's show, and each way to begin leads to it", () => {
  for (const start of ['Short game', 'Easy game', 'Just deal']) {
    const shell = startShell({ idleSeconds: 1 });
    useExhibit(shell, { variants: ['eight-open'] });
    shell.settle(200_000);
    const { lap } = shell.app.layers.top;
    expect([lap.view.game.rules.variant, lap.number > 0]).toEqual(['eight-open', true]);
    shell.press('Enter');
    shell.pause();
    shell.choose(start);
    expect([shell.layer(), shell.view().variant]).toEqual(['Table', 'eight-open']);
  }
});
