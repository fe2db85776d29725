import { expect, it } from 'vitest';
import { padReader } from '../../src/input/pad';

/** Each state is polled 100 ms after the last. */
function pressesOf(states: { axes?: number[]; held?: number[] }[], mapping = 'standard', id = ''): string[] {
  const read = padReader();
  return states.flatMap(({ axes = [0, 0], held = [] }, step) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: held.includes(index) }));
    return read({ id, mapping, axes, buttons }, step * 100).map(({ button, repeat }) =>
      repeat ? `+${button}` : button,
    );
  });
}

it('presses a held button once, and repeats a held direction after a pause', () => {
  expect(pressesOf(new Array(7).fill({ held: [0, 15] }))).toEqual(['play', 'right', '+right', '+right']);
});

it('takes a wavering or slanting stick for one step', () => {
  const axes = [
    [0.2, 0],
    [0.7, 0.1],
    [0.5, 0.8],
    [0.65, 0.7],
    [0, 0],
  ];
  expect(pressesOf(axes.map((pair) => ({ axes: pair })))).toEqual(['right']);
});

it("opens the menu by an arcade board's fifth button, which on a pad is a shoulder", () => {
  expect([pressesOf([{ held: [4] }], ''), pressesOf([{ held: [4] }])]).toEqual([['menu'], ['other']]);
});

it('takes a DragonRise board for the arcade board that it is, though Chromium calls it standard', () => {
  const id = 'Generic USB Joystick (STANDARD GAMEPAD Vendor: 0079 Product: 0006)';
  const states = [0, 1, 2, 3, 4, 12, 15].map((index) => ({ held: [index] }));
  expect(pressesOf(states, 'standard', id).join(' ')).toBe('play undo draw hint menu up right');
  expect(padReader()({ id, mapping: 'standard', axes: [], buttons: [{ pressed: true }] }, 0)[0].layout).toBe('arcade');
});

const hat = (...values: number[]) => values.map((value) => ({ axes: [...new Array(9).fill(0), value] }));

it('reads a hat on axis 9, which rests above 1, and at 0 before its first report', () => {
  const states = hat(0, -1, 1.28571, -0.42857, 3.28571, 0.14286, 0, 0.71429, 1.28571);
  expect(pressesOf(states, '')).toEqual(['up', 'right', 'down', 'left']);
});

it("takes a hat's diagonal for the direction that it has rolled from, and leaves the stick beside it working", () => {
  expect(pressesOf(hat(0.71429, 1, 0.42857), '')).toEqual(['left']);
  expect(pressesOf([{ axes: [1, ...new Array(8).fill(0), 3.28571] }], '')).toEqual(['right']);
});

it('reports each button that has no meaning once, also beside one that is jammed', () => {
  expect(pressesOf([{ held: [5] }, ...new Array(6).fill({ held: [5, 6] })])).toEqual(['other', 'other']);
});
