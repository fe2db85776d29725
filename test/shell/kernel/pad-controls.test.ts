import { expect, test } from 'vitest';
import { statusLineOf } from '../../../src/shell/kernel/layers/bars';
import { layoutStatus } from '../../../src/widgets/status-line';
import { screensFor } from '../../support/screens';
import { shellAlongWin, startShell } from '../../support/shell';
import { showScreensFor } from '../../support/show-screens';
import { startShow } from '../features/kiosk-support';

function press(shell, buttons: string, layout = 'standard') {
  for (const button of buttons.split(' ')) shell.door.handlePad({ button, repeat: false, layout });
}

const prompts = ({ app }) =>
  statusLineOf(app)
    .buttons.map(({ shortcut, label }) => `${shortcut} ${label}`)
    .join(', ');

test('the stick is the cursor, and the buttons play a card as a click would, draw, undo and hint', () => {
  const [shell, clicked] = [0, 1].map(() => startShell({ deal: '1' }));
  clicked.click(clicked.at('t9'));
  press(shell, 'down left left play');
  expect(shell.view().moves).toEqual(clicked.view().moves);
  expect(shell.view().moves).toHaveLength(1);
  press(shell, 'draw draw undo');
  expect(shell.view().moves.slice(1)).toEqual(['d']);
  press(shell, 'hint');
  expect(shell.questions.size).toBeGreaterThan(0);
});

test('the hint button finishes, once that is offered', () => {
  const shell = shellAlongWin('kosynka-10', -3);
  press(shell, 'left');
  expect(prompts(shell)).toContain('Y Finish');
  press(shell, 'hint');
  expect(shell.view().status).toBe('won');
});

test("the prompts name the pad's buttons, until a key is pressed", () => {
  const shell = startShell();
  press(shell, 'left');
  expect(prompts(shell)).toBe('A Play, B Undo, X Draw, Y Hint, Start Menu');
  press(shell, 'left', 'arcade');
  expect(prompts(shell)).toBe('1 Play, 2 Undo, 3 Draw, 4 Hint, 5 Menu');
  press(shell, 'menu left play');
  expect([shell.layer(), prompts(shell)]).toEqual(['Lesson', 'A Play, B Leave, X Draw, Y Show']);
  expect(shell.nodes()[0].label).toContain('Steer to the card, and press A.');
  press(shell, 'undo menu left up play');
  expect([shell.layer(), prompts(shell)]).toEqual(['Dialog', 'A Choose, B Back']);
  shell.press('Escape');
  expect(prompts(shell)).toContain('Alt+U Undo');
});

test('the ending and the review name their buttons, which do as they say', () => {
  const shell = shellAlongWin('kosynka-10', -1);
  press(shell, 'hint');
  shell.settle(3000);
  expect([shell.layer(), prompts(shell)]).toEqual(['Victory', 'A Next']);
  press(shell, 'play');
  shell.pause();
  expect(prompts(shell)).toBe('A Choose, B Back, X Switch');
  press(shell, 'draw play left left');
  expect(prompts(shell)).toBe('A Choose, B Back, X Play, ▲▼ Button, ◄► Step');
  press(shell, 'draw');
  expect(prompts(shell)).toContain('X Pause');
  press(shell, 'undo');
  expect(shell.layer()).toBe('Table');
});

test('a button that has no meaning wakes a kiosk, and makes no move', () => {
  const shell = startShow();
  press(shell, 'other');
  expect([shell.layer(), prompts(shell)]).toEqual(['Welcome', 'A Choose, B Back, X Switch']);
  shell.pause();
  press(shell, 'other other');
  expect(shell.layer()).toBe('Welcome');
});

test('the stick spells a name, and saves', () => {
  const shell = startShell({ deal: '1' });
  press(shell, 'draw menu down down play play');
  press(shell, `${'left '.repeat(30)}up right up up right down`);
  press(shell, 'play');
  shell.press('F3');
  expect(shell.nodes().find(({ role }) => role === 'option').label).toMatch(/^1 AC9,/);
});

test.each(Object.entries(screensFor('en', false)))('reaches every button of %s, and leaves it', (_, reach) => {
  const shell = reach();
  const focused = new Set();
  const buttons = shell.app.layers.top.open
    ? shell.nodes().filter(({ role, aria }) => role === 'button' && !aria.disabled)
    : [];
  shell.pause();
  for (let count = 0; count < 30 && buttons.length > 0; count++) {
    focused.add(shell.door.describe().focus);
    press(shell, 'draw');
  }
  expect(buttons.filter(({ id }) => !focused.has(id))).toEqual([]);
  for (let count = 0; count < 4 && shell.layer() !== 'Table'; count++) press(shell, 'undo');
  expect(shell.layer()).toBe('Table');
});

function expectPrompts(shell) {
  const { device, layers } = shell.app;
  const [letters, numbers] = ['standard', 'arcade'].map((pad) => {
    device.pad = pad;
    return shell.picture();
  });
  if (shell.layer() === 'Attract') {
    expect(shell.nodes()[0].label).toBe('Нажмите кнопку, чтобы играть');
    return;
  }
  // Only the prompts differ between the two, so these are the rows that they are in.
  const rows = new Set();
  letters.pixels.forEach((colour, at) => {
    if (colour !== numbers.pixels[at]) rows.add(Math.floor(at / letters.width));
  });
  expect(rows.size).toBeGreaterThan(0);
  const isCovered = ({ id, role, area }) =>
    /^(button|menuitem|option)/.test(role) &&
    !/^(status|title):/.test(id) &&
    area.height < letters.height &&
    [...rows].some((row) => row >= area.y && row < area.y + area.height);
  if (!layers.top.pointerOverlay) expect(shell.nodes().filter(isCovered)).toEqual([]);
  const status = statusLineOf(shell.app);
  const { area } = layoutStatus(status, device).buttons[status.buttons.length - 1];
  expect(area.x + area.width).toBeLessThanOrEqual(letters.width);
}

/** Russian is the longer. */
test.each(Object.entries({ ...screensFor('ru', false), ...showScreensFor('ru', false, false) }))(
  "%s names the pad's buttons both ways up, all in view and over none of its own",
  (_, reach) => {
    const shell = reach();
    expectPrompts(shell);
    shell.turn();
    expectPrompts(shell);
  },
);
