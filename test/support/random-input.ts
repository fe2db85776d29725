// Random keys, pointers and time, for property tests of the whole program.
import fc from 'fast-check';
import { keyFrom } from '../../src/input/keys';

const KEYS = [
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Home End Escape Tab Backspace F1 F2 F3 F10 PageDown'.split(
    ' ',
  ),
  ...' 0123456789abcdefghiklnoprstuwzгинс',
];

export const point = fc.record({ x: fc.integer({ min: -40, max: 680 }), y: fc.integer({ min: -40, max: 520 }) });
const rarely = fc.nat(5).map((roll) => roll === 0);
export const action = fc.oneof(
  fc.record({
    phase: fc.constantFrom('down', 'move', 'up', 'cancel', 'leave'),
    point,
    touch: rarely,
    secondary: rarely,
  }),
  fc.record({ from: fc.nat(), to: fc.nat(), touch: rarely }),
  fc.record({ node: fc.nat(), activate: rarely }),
  fc.record({ key: fc.constantFrom(...KEYS), altKey: rarely, ctrlKey: rarely, repeat: rarely }),
  fc.record({ key: fc.constantFrom(...KEYS) }),
  fc.record({
    wait: fc.nat(700),
    typed: fc.string({ unit: 'binary', maxLength: 30 }),
    rows: fc.integer({ min: -5, max: 5 }),
  }),
);

export function perform(shell, step) {
  const nodes = shell.nodes();
  const corner = (pick: number) => nodes[pick % nodes.length].area;
  if (step.phase) shell.door.handleInput({ kind: 'pointer', ...step, ...step.point });
  else if (step.from !== undefined) shell.drag(corner(step.from), corner(step.to), step.touch);
  else if (step.activate) shell.door.handleInput({ kind: 'activate', id: nodes[step.node % nodes.length].id });
  else if (step.node !== undefined) shell.click(corner(step.node));
  else if (step.key) keyFrom(step) && shell.door.handleInput(keyFrom(step));
  else {
    shell.wait(step.wait);
    shell.type(step.typed);
    shell.door.handleInput({ kind: 'wheel', rows: step.rows });
  }
}
