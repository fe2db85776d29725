import { describe, expect, it } from 'vitest';
import { keyFrom } from '../../../src/input/keys';
import { shellAlongWin, startShell } from '../../support/shell';

function justWon(host = {}) {
  const shell = shellAlongWin('kosynka-10', -1, {}, host);
  shell.play(shell.rest);
  return shell;
}

function tapOn(shell, key: string, times: number) {
  for (let tap = 0; tap < times; tap++) {
    shell.settle(200);
    shell.press(key);
  }
}

describe('a layer that comes up by itself', () => {
  it.each(['Enter', ' '])('is not skipped by a player who is still tapping "%s"', (key) => {
    const shell = justWon();
    tapOn(shell, key, 8);
    expect([shell.layer(), shell.view().status]).toEqual(['Victory', 'won']);
  });

  it('is not skipped by clicks that were meant for the cards', () => {
    const shell = justWon();
    for (const x of [50, 200, 400]) {
      shell.settle(200);
      shell.click({ x, y: 200 });
    }
    expect(shell.layer()).toBe('Victory');
  });

  it('deals no new game under those taps, with the animation off either', () => {
    const shell = justWon({ prefersReducedMotion: () => true });
    tapOn(shell, 'Enter', 8);
    expect([shell.layer(), shell.view().status]).toEqual(['Dialog', 'won']);
  });

  it('gives way to a press after a rest, and to someone who keeps on pressing', () => {
    const rested = justWon();
    rested.settle(1000);
    rested.press('Enter');
    const insistent = justWon();
    tapOn(insistent, 'Enter', 14);
    expect([rested.layer(), insistent.layer()]).toEqual(['Dialog', 'Dialog']);
  });
});

describe('input that began on another layer', () => {
  it.each([false, true])('makes no move after a double click on New Game (touch: %s)', (touch) => {
    const shell = startShell({ touch, deal: '1' });
    const { deal } = shell.view();
    shell.choose('Game');
    const { area } = shell.nodes().find(({ label }) => label === 'New Game');
    const overCard = { x: shell.at('s').x, y: area.y + area.height - 2 };
    const click = () => shell.click(overCard, touch);
    click();
    shell.wait(120);
    click();
    expect([shell.view().deal === deal, shell.view().moves]).toEqual([false, []]);
    shell.pause();
    const heard = shell.log.speech.length;
    click();
    expect(shell.log.speech.length).toBeGreaterThan(heard);
  });

  it('does not repeat on the next layer', () => {
    const shell = startShell();
    shell.press('F1');
    for (const repeat of [false, true, true]) shell.door.handleInput(keyFrom({ key: 'Enter', repeat }));
    expect([shell.layer(), shell.view().moves]).toEqual(['Table', []]);
  });
});
