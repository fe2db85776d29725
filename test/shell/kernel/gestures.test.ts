import { describe, expect, it } from 'vitest';
import { barHeight } from '../../../src/widgets/menu-layout';
import { shellAt } from '../../support/positions';
import { shellAlongWin, startShell } from '../../support/shell';

const offset = ({ x, y }, across: number, down = 0) => ({ x: x + across, y: y + down });
const movesOf = (shell) => shell.view().moves;
const areaOf = (shell, label: string) => shell.nodes().find((node) => node.label === label).area;

function onPhone(position, preset = {}) {
  const shell = shellAt('kosynka-10', position, preset, true);
  shell.door.setScreen({ hasTouchButtons: true, isSmall: true });
  return shell;
}

const bigButton = (shell) => shell.door.touchControls().buttons.find(({ isMain }) => isMain);
const pressOutside = (shell, { id }) => shell.door.handleInput({ kind: 'activate', id, touch: true });

/** Presses again and again, as fast as a double click. */
function repeat(shell, times: number, press: () => void) {
  for (let count = 0; count < times; count++) {
    press();
    shell.wait(160);
  }
}

describe.each([false, true])('a card that is let go (touch: %s)', (touch) => {
  it('stays, if it was dragged away and briskly put back', () => {
    const shell = startShell({ preset: { variant: 'kosynka-10' }, deal: '702510', touch });
    const pile = `t${1 + shell.view().columns.findIndex(({ up }) => up.at(-1) === '8H')}`;
    const start = shell.at(pile);
    for (const across of [-200, -90, 0, 90, 200]) {
      for (const ms of [60, 150, 300]) {
        const away = offset(start, across, 120);
        shell.pointer('down', start, touch);
        shell.moveHand(start, away, touch);
        shell.wait(1500);
        shell.moveHand(away, start, touch, ms);
        shell.pointer('up', start, touch);
        expect(movesOf(shell)).toEqual([]);
        shell.pause();
      }
    }
    shell.click(start, touch);
    expect(movesOf(shell)).toHaveLength(1);
  });

  it.each([80, 200, 600])('goes back with the reason from a pile that refuses it, after a drag of %i ms', (ms) => {
    const shell = shellAt('kosynka-10', { columns: ['TH', 'TC', '', '', '9S'] }, {}, touch);
    for (const across of [0, -16]) shell.drag(shell.at('t5'), offset(shell.at('t2'), across), touch, ms);
    expect([movesOf(shell), shell.status()]).toEqual([[], 'Only the 9♥ or the 9♦ goes on the 10♣ here.']);
  });

  it('between two piles goes to the one that takes it', () => {
    const shell = shellAt('kosynka-10', { columns: ['TH', 'TC', '', '', '9S'] }, {}, touch);
    shell.drag(shell.at('t5'), offset(shell.at('t2'), -29), touch);
    expect(movesOf(shell)).toEqual(['t5-t1']);
  });

  it('takes no other card with it, though the run would fit there', () => {
    const shell = shellAt('kosynka-10', { columns: ['9S 8H', 'TH'] }, {}, touch);
    shell.drag(shell.at('t1'), shell.at('t2'), touch);
    expect(movesOf(shell)).toEqual([]);
  });
});

describe('a finger', () => {
  it('plays the card that it is on, from its first row to its last, though the run can move too', () => {
    const position = { columns: ['KD | 9S 8H', 'TH', '9C'] };
    const [, run, last] = onPhone(position).app.table.layout.cards[10];
    const played = [run.y, last.y - 4, last.y + 3, last.y + 10].map((y) => {
      const shell = onPhone(position);
      shell.click({ x: last.x + 10, y }, true);
      return movesOf(shell)[0];
    });
    expect(played).toEqual(['t1-t2/2', 't1-t2/2', 't1-t3', 't1-t3']);
  });

  it('that bounces three times plays one card', () => {
    const shell = onPhone({ waste: 'AC AS AH' });
    repeat(shell, 3, () => shell.click(shell.at('w'), true));
    expect(movesOf(shell)).toEqual(['w-f1']);
  });

  it('on the line between two cards that can move plays neither', () => {
    const shell = onPhone({ columns: ['KD | 9S 8H', 'TH', '9C'] });
    for (const down of [-3, 0, 2]) {
      shell.click(offset(shell.app.table.layout.cards[10][2], 10, down), true);
      expect([movesOf(shell), shell.status()]).toEqual([[], 'That was between two cards. Tap again.']);
    }
  });

  it('just beside the waste takes nothing off the foundation there', () => {
    const shell = onPhone({ foundations: ['5H'], waste: '3D', columns: ['6S'] });
    for (const across of [30, 36, 42, 48, 52]) {
      shell.click(offset(shell.at('w'), across), true);
      shell.settle();
      shell.pause();
    }
    expect(movesOf(shell)).toEqual([]);
  });

  it('on a card that has no place does not play the one beside it', () => {
    const shell = onPhone({ columns: ['KD | 9S 8H', 'TH'] });
    shell.click(offset(shell.app.table.layout.cards[10][2], 10, 6), true);
    expect([movesOf(shell), shell.status()]).toEqual([[], 'The 8♥ needs a free 9♣ or 9♠.']);
  });

  it("opens a menu from any part of its title, and plays nothing from the bar's other end", () => {
    const shell = onPhone({ pack: '4S', waste: 'AS', columns: ['KD'] });
    const y = barHeight(true) - 2;
    for (const label of ['Game', 'Options']) {
      const { x, width } = areaOf(shell, label);
      for (const across of [1, width >> 1, width - 1]) {
        shell.click({ x: x + across, y }, true);
        expect([shell.layer(), movesOf(shell)]).toEqual(['Menu', []]);
        shell.press('Escape');
        shell.pause();
      }
    }
  });
});

describe.each([false, true])('what is costly (touch: %s)', (touch) => {
  const HOME = { foundations: ['5H'], columns: ['6S'] };

  it.each([2, 3, 5])('%i quick clicks on a foundation take nothing off it', (clicks) => {
    const shell = shellAt('kosynka-10', HOME, {}, touch);
    repeat(shell, clicks, () => shell.click(shell.at('f1'), touch));
    shell.settle();
    expect([movesOf(shell), shell.app.session.game.future, shell.app.table.hand.kind]).toEqual([
      [],
      undefined,
      'empty',
    ]);
  });

  it('one click takes the card off once no second has come, and a drag does at once', () => {
    const [clicked, dragged] = [0, 1].map(() => shellAt('kosynka-10', HOME, {}, touch));
    clicked.click(clicked.at('f1'), touch);
    clicked.wait(400);
    expect(movesOf(clicked)).toEqual([]);
    clicked.settle();
    dragged.drag(dragged.at('f1'), dragged.at('t1'), touch);
    expect([movesOf(clicked), movesOf(dragged), clicked.door.wakeIn()]).toEqual([['f1-t1'], ['f1-t1'], undefined]);
  });

  it.each([2, 5])('%i quick clicks on the last card of the pack draw it, and the turn takes a rest first', (clicks) => {
    const shell = shellAt('kosynka-10', { pack: '4S', columns: ['9C'] }, {}, touch);
    repeat(shell, clicks, () => shell.click(shell.at('s'), touch));
    expect([movesOf(shell), shell.status()]).toEqual([['d'], 'That was the last card of the pack.']);
    shell.pause();
    shell.click(shell.at('s'), touch);
    expect(shell.view().pass).toBe(2);
  });

  it('a press on Game that slips down leaves the menu open, and deals nothing', () => {
    for (const down of [5, 9, 12]) {
      const shell = startShell({ deal: '1', touch });
      const start = { x: 30, y: barHeight(touch) - 3 };
      shell.drag(start, offset(start, 0, down), touch, 120);
      expect([shell.layer(), shell.view().deal]).toEqual(['Menu', '1']);
    }
  });
});

it('a near miss draws a card, but does not turn the pack', () => {
  const shell = onPhone({ pack: '4S', columns: ['', '', '', '', '9C'] });
  for (const _ of [1, 2]) {
    shell.click(offset(shell.app.table.layout.frames[0], -2, 20), true);
    shell.pause();
  }
  expect(movesOf(shell)).toEqual(['d']);
});

describe('the buttons outside the picture', () => {
  it('do not turn the pack on a double tap of Draw', () => {
    const shell = onPhone({ pack: '4S 5S', columns: ['KD | 9C'] });
    repeat(shell, 4, () => pressOutside(shell, bigButton(shell)));
    expect([movesOf(shell), bigButton(shell).label]).toEqual([['d', 'd'], 'Turn']);
  });

  it('close a dialog on a double tap of Закрыть, and open the menu on one of Меню', () => {
    const shell = onPhone({ columns: ['KD | 9C'] }, { language: 'ru' });
    const first = () => shell.door.touchControls().buttons[0];
    shell.press('F1');
    expect(first().label).toBe('Закрыть');
    repeat(shell, 2, () => pressOutside(shell, first()));
    expect(shell.layer()).toBe('Table');
    shell.pause();
    repeat(shell, 2, () => pressOutside(shell, first()));
    expect(shell.layer()).toBe('Menu');
  });

  it('have Finish as the biggest once it is on offer, and then New Game, which no double tap reaches', () => {
    const shell = shellAlongWin('kosynka-10', -6, { touch: true }, { prefersReducedMotion: () => true });
    const { deal } = shell.view();
    const finish = bigButton(shell);
    expect(finish.label).toBe('Finish');
    repeat(shell, 2, () => pressOutside(shell, bigButton(shell) ?? finish));
    expect(shell.view()).toMatchObject({ status: 'won', deal });
    shell.door.goBack();
    shell.pause();
    expect(bigButton(shell).label).toBe('New Game');
    pressOutside(shell, bigButton(shell));
    expect(shell.view()).toMatchObject({ status: 'playing', moves: [] });
  });
});

it('Enter says yes to "Try the same deal again?"', () => {
  const shell = shellAt('kosynka-10', { waste: 'KS', foundations: 'KC KC KD KD KH KH KS QS'.split(' '), pass: 3 });
  shell.play(['w-f8']);
  shell.settle();
  shell.pause();
  expect(shell.dialogText()).toMatch(/Try the same deal again\?/);
  shell.press('Enter');
  expect(shell.view()).toMatchObject({ status: 'playing', deal: '1' });
});

it('a button that has taken the place of Menu works at once, if another press came between', () => {
  const shell = shellAlongWin('kosynka-10', 3, { touch: true });
  const pressFirst = () => pressOutside(shell, shell.door.touchControls().buttons[0]);
  pressFirst();
  const { area } = shell.nodes().find(({ label }) => label?.startsWith('Statistics'));
  for (const phase of ['down', 'up']) shell.pointer(phase, { x: area.x + 8, y: area.y + 8 }, true);
  expect(shell.layer()).toBe('Dialog');
  pressFirst();
  expect(shell.layer()).toBe('Table');
});

it("a phone's Back closes one menu or dialog at a time, and is the page's at the table", () => {
  const shell = shellAlongWin('kosynka-10', 3, { touch: true });
  const back = () => {
    shell.door.goBack();
    return [shell.dialog()?.label, shell.door.canGoBack];
  };
  shell.choose('Game');
  expect([shell.door.canGoBack, back()]).toEqual([true, [undefined, false]]);
  shell.choose('Game', 'Games', 'Share');
  expect([back(), back(), shell.layer()]).toEqual([['Games', true], [undefined, false], 'Table']);
  for (const command of ['review', 'kosynkaLesson']) {
    shell.door.change(() => shell.app.commands.run(command));
    expect([shell.door.canGoBack, back(), shell.layer()]).toEqual([true, [undefined, false], 'Table']);
  }
});

it('a link and a dare go to the share sheet where there is one, and leave the clipboard alone', () => {
  const shared = [];
  const shell = shellAlongWin('kosynka-10', -1, {}, { share: (text) => shared.push(text) });
  shell.choose('Game', 'Share', 'This deal');
  shell.play(shell.rest);
  shell.settle();
  shell.pause();
  shell.choose('Dare a friend');
  expect(shared).toEqual([expect.stringMatching(/^https:/), expect.stringMatching(/moves.* https:/)]);
  expect([shell.log.copied, shell.dialogText()]).toEqual([[], expect.not.stringContaining('copied')]);
});
