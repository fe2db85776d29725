import { describe, expect, it } from 'vitest';
import { PALETTES } from '../../../src/gfx/palettes';
import { paletteOf } from '../../../src/shell/kernel/layers/painter';
import { shellAt } from '../../support/positions';
import { shellAlongWin, startShell } from '../../support/shell';

const ALMOST_HOME = 'KC KC KS KS KH KH KD'.split(' ');

describe('automatic moves', () => {
  const position = { columns: ['AH AH 2H | 9S', 'TH', '3S'], pack: '4D 5D' };

  it('are off at first', () => {
    const shell = shellAt('kosynka-10', position);
    shell.play(['t1-t2']);
    expect(shell.view().moves).toEqual(['t1-t2']);
  });

  it('go back with the move that led to them, and are not made again at once', () => {
    const shell = shellAt('kosynka-10', { ...position, columns: ['2H AH AH | 9S', 'TH'] }, { autoHome: true });
    shell.play(['t1-t2']);
    expect(shell.view().moves).toEqual(['t1-t2', 't1-f1', 't1-f2', 't1-f1']);
    shell.press('Alt+u');
    shell.settle();
    expect(shell.view().moves).toEqual([]);
    shell.press('Ctrl+y');
    expect(shell.view().moves).toHaveLength(4);
  });

  it('leave a card that was taken off a foundation where it was put', () => {
    const shell = shellAt(
      'kosynka-10',
      { ...position, columns: ['3S'], foundations: ['2H', 'AH'] },
      { autoHome: true },
    );
    shell.play(['f1-t1', 'd', 'd']);
    expect(shell.view().columns[0].up).toEqual(['3S', '2H']);
  });
});

describe('leaving a game', () => {
  it.each(['New Game', 'Repeat Game'])('by %s is taken back by Undo', (item) => {
    const shell = shellAlongWin('kosynka-9', 12);
    const left = shell.view();
    shell.choose('Game', item);
    expect(shell.view().moves).toEqual([]);
    expect(shell.view().deal === left.deal).toBe(item === 'Repeat Game');
    shell.press('Alt+u');
    expect(shell.view()).toEqual(left);
  });

  it.each(['New Game', 'Repeat Game'])('by %s is taken back from Games after further moves', (item) => {
    const shell = shellAlongWin('kosynka-9', 12);
    const left = shell.view();
    shell.choose('Game', item);
    shell.press('d');
    shell.choose('Game', 'Games');
    shell.press('ArrowDown', 'Enter');
    expect(shell.view()).toEqual(left);
  });

  it("is not taken back by a script's undo, which stays within its game", () => {
    const shell = shellAlongWin('kosynka-9', 12);
    shell.choose('Game', 'New Game');
    const dealt = shell.view();
    expect([shell.door.remote.undo().value, shell.door.remote.redo().value]).toEqual([dealt, dealt]);
    expect(dealt.deal).toMatch(/^\d{1,9}$/);
  });

  it('is never the result of choosing another game, which waits for New Game unless no move is made', () => {
    const shell = startShell();
    shell.choose('Options', '9 columns');
    shell.press('d');
    shell.choose('Options', 'Forty');
    expect([shell.view().variant, shell.status()]).toEqual(['kosynka-9', 'The next New Game will be Forty Thieves.']);
    shell.choose('Game', 'New Game');
    expect(shell.view().variant).toBe('forty-thieves');
  });
});

describe('the end', () => {
  const lastCard = (pass: number, preset = {}) => {
    const shell = shellAt('kosynka-9', { foundations: [...ALMOST_HOME, 'QD'], waste: 'KD', pass }, preset);
    shell.play(['w-f']);
    shell.settle(2000);
    return shell;
  };

  it('is offered once nothing is left to decide, and is one move to undo', () => {
    const shell = shellAt('kosynka-9', { foundations: [...ALMOST_HOME, 'TD'], columns: ['KD', 'QD'], pack: 'JD' });
    expect(shell.status()).toBe('Nothing is left to decide.');
    shell.choose('Finish');
    expect(shell.view().status).toBe('won');
    shell.press('x', 'Alt+u');
    expect(shell.view().moves).toEqual([]);
  });

  it('is not skipped by the second half of a double click on Finish', () => {
    const shell = shellAt('kosynka-9', { foundations: [...ALMOST_HOME, 'QD'], columns: ['KD'] });
    const { x, y } = shell.nodes().find(({ label }) => label === 'Finish').area;
    for (const _ of ['first', 'second']) shell.click({ x: x + 9, y: y + 9 });
    shell.settle(2000);
    expect([shell.log.sounds.at(-1), shell.dialog()]).toEqual(['victory', undefined]);
  });

  it('brings a scene with a tune and a cycling palette for a win, and then rests', () => {
    const shell = lastCard(2);
    expect(shell.log.sounds.at(-1)).toBe('victory');
    expect(paletteOf(shell.app)).not.toEqual(PALETTES.vga);
    shell.settle();
    expect([shell.dialog().label, shell.door.wakeIn(), paletteOf(shell.app)]).toEqual([
      'You have won',
      undefined,
      PALETTES.vga,
    ]);
  });

  it('brings only a note after an extra pass', () => {
    const shell = lastCard(3);
    expect(shell.dialog().label).toBe('Every card is home');
    expect(shell.log.sounds).not.toContain('victory');
  });

  it.each([2, 3])('is skipped by any key or click (pass %i)', (pass) => {
    for (const skip of [(shell) => shell.press('q'), (shell) => shell.click({ x: 5, y: 100 })]) {
      const shell = lastCard(pass);
      if (pass === 2) skip(shell);
      shell.pause();
      skip(shell);
      expect([shell.layer(), shell.dialog()]).toEqual(['Table', undefined]);
    }
  });

  it('stands still for a player who prefers reduced motion', () => {
    const shell = shellAlongWin('kosynka-9', -1, {}, { prefersReducedMotion: () => true });
    shell.play(shell.rest);
    expect(shell.app.table.flights.size).toBe(0);
    shell.wait(16);
    expect([shell.dialog().label, shell.door.wakeIn()]).toEqual(['You have won', undefined]);
  });
});

describe('a choice of colours', () => {
  it('shows at once, and stays only if it is confirmed', () => {
    const shell = startShell();
    shell.choose('Options', 'Looks', 'Colours', 'Colours');
    expect(paletteOf(shell.app)).toBe(PALETTES.amber);
    shell.press('Escape');
    expect(paletteOf(shell.app)).toBe(PALETTES.vga);
    shell.choose('Options', 'Looks');
    shell.press('ArrowLeft', 'Enter');
    expect(paletteOf(startShell({}, { store: shell.host.store }).app)).toBe(PALETTES.contrast);
  });

  it("is dropped, like Cancel, when a page's script closes the dialog", () => {
    const shell = startShell();
    shell.choose('Options', 'Looks', 'Colours', 'Colours');
    shell.play(['d']);
    expect([shell.dialog(), paletteOf(shell.app)]).toEqual([undefined, PALETTES.vga]);
  });
});
