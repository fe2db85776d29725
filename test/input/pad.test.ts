import { expect, it } from 'vitest';
import { padReader } from '../../src/input/pad';

/** Each state is polled 100 ms after the last. */
function pressesOf(states: { axes?: number[]; held?: number[] }[], mapping = 'standard'): string[] {
  const read = padReader();
  return states.flatMap(({ axes = [0, 0], held = [] }, step) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: held.includes(index) }));
    return read({ mapping, axes, buttons }, step * 100).map(({ button, repeat }) => (repeat ? `+${button}` : button));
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
  expect([pressesOf([{ held: [4] }], ''), pressesOf([{ held: [4] }])]).toEqual([['menu'], []]);
});
