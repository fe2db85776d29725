import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contains } from '../../src/gfx/geometry';
import { readSave, view } from '../../src/index';
import { keyFrom } from '../../src/input/keys';
import { wakeIn } from '../../src/shell/clock';
import { Painter } from '../../src/shell/painter';
import wins from '../fixtures/wins.json';
import { shellAlongWin } from '../support/shell';

const KEYS = [
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Home End Escape Tab Backspace F1 F2 F3 F10 PageDown'.split(
    ' ',
  ),
  ...' 0123456789abcdefghiklnoprstuwzгинс',
];

const point = fc.record({ x: fc.integer({ min: -40, max: 680 }), y: fc.integer({ min: -40, max: 520 }) });
const rarely = fc.nat(5).map((roll) => roll === 0);
const action = fc.oneof(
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

function perform(shell, step) {
  const { app } = shell;
  const nodes = shell.nodes();
  const corner = (pick: number) => nodes[pick % nodes.length].area;
  if (step.phase) app.input.route({ kind: 'pointer', ...step, ...step.point });
  else if (step.from !== undefined) shell.drag(corner(step.from), corner(step.to), step.touch);
  else if (step.activate) app.input.route({ kind: 'activate', id: nodes[step.node % nodes.length].id });
  else if (step.node !== undefined) shell.click(corner(step.node));
  else if (step.key) keyFrom(step) && app.input.route(keyFrom(step));
  else {
    shell.wait(step.wait);
    shell.type(step.typed);
    app.input.route({ kind: 'wheel', rows: step.rows });
  }
}

it('never throws and never leaves a card in the air, whatever the input', () => {
  const property = fc.property(
    fc.constantFrom(...wins),
    fc.nat(),
    fc.array(action, { minLength: 250, maxLength: 250 }),
    (win, depth, steps) => {
      const shell = shellAlongWin(win.game, depth % win.moves.length);
      const { app } = shell;
      steps.forEach((step, index) => {
        perform(shell, step);
        if (index % 10 === 0) expect(shell.picture().pixels.some((colour) => colour > 15)).toBe(false);
        const { nodes, focus } = app.layers.top.describe();
        if (focus) expect(shell.nodes(nodes).map(({ id }) => id)).toContain(focus);
        if (app.table.hand.kind === 'dragging') expect([app.input.isPressed, shell.layer()]).toEqual([true, 'Table']);
      });
      shell.pointer('up', { x: -100, y: -100 });
      shell.press(...new Array(5).fill('Escape'));
      shell.settle();
      expect([app.table.hand.kind, app.table.flights.size, wakeIn(app)]).toEqual(['empty', 0, undefined]);
      expect(app.table.position).toEqual(app.session.game.position);
      expect(view(readSave(shell.door.remote.save()).value)).toEqual(shell.view());
    },
  );
  fc.assert(property, { seed: 1992, numRuns: 30, endOnFailure: true });
});

it('paints only around the pointer while nothing else moves, and the picture is the same as a whole one', () => {
  const moves = fc.array(fc.record({ point, wait: fc.nat(120) }), { minLength: 4, maxLength: 4 });
  let partial = 0;
  const property = fc.property(fc.array(fc.tuple(fc.nat(), action, moves), { minLength: 20 }), (rounds) => {
    const shell = shellAlongWin('kosynka-10', 70);
    const painter = new Painter();
    const { pixels } = painter.framebuffer;
    for (const [pick, step, motions] of rounds) {
      if (pick % 3 === 0) perform(shell, step);
      else shell.pointer('down', shell.at(`t${1 + (pick % 10)}`));
      for (const motion of motions) {
        const before = pixels.slice();
        shell.wait(motion.wait);
        shell.pointer('move', motion.point);
        const area = painter.paint(shell.app);
        expect(Buffer.compare(pixels, shell.picture().pixels)).toBe(0);
        if (area.height === 480) continue;
        partial++;
        const isStray = (colour, at) =>
          colour !== before[at] && !contains(area, { x: at % 640, y: Math.floor(at / 640) });
        expect(pixels.some(isStray)).toBe(false);
      }
      shell.pointer('cancel', { x: 0, y: 0 });
    }
  });
  fc.assert(property, { seed: 1992, numRuns: 6, endOnFailure: true });
  expect(partial).toBeGreaterThan(50);
});

it('paints a card that is dragged far beyond any edge and back', () => {
  const shell = shellAlongWin('kosynka-10', 70);
  const painter = new Painter();
  shell.pointer('down', shell.at('t10'));
  for (const x of [-2000, 320, 2000]) {
    for (const y of [-2000, 2000, 240]) {
      shell.pointer('move', { x, y });
      painter.paint(shell.app);
      expect(shell.app.table.hand.kind).toBe('dragging');
      expect(Buffer.compare(painter.framebuffer.pixels, shell.picture().pixels)).toBe(0);
    }
  }
});
