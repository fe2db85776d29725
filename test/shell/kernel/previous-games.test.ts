import { expect, it } from 'vitest';
import { shellAlongWin, startShell } from '../../support/shell';

it('returns from New Game to a linked deal in which no move was made', () => {
  const shell = startShell();
  shell.door.inbox.openLink('kosynka-10.617');
  shell.choose('Game', 'New Game');
  shell.press('Alt+u');
  expect(shell.view().deal).toBe('617');
});

it('takes back several New Games, one at a time', () => {
  const shell = shellAlongWin('kosynka-10', 5);
  const views = [1, 2].map(() => {
    const view = shell.view();
    shell.pause();
    shell.choose('Game', 'New Game');
    return view;
  });
  for (const view of views.reverse()) {
    shell.press('Alt+u');
    expect(shell.view()).toEqual(view);
  }
});
