import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contains } from '../../src/gfx/geometry';
import { readSave, view } from '../../src/index';
import wins from '../fixtures/wins.json';
import { IS_LONG } from '../support/long';
import { action, perform, point } from '../support/random-input';
import { shellAlongWin } from '../support/shell';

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
        if (index % 37 === 36) shell.turn();
        if (index % 10 === 0) expect(shell.picture().pixels.some((colour) => colour > 15)).toBe(false);
        const { nodes, focus } = app.layers.top.describe();
        if (focus) expect(shell.nodes(nodes).map(({ id }) => id)).toContain(focus);
        if (app.table.hand.kind === 'dragging') expect([app.device.isPressed, shell.layer()]).toEqual([true, 'Table']);
      });
      shell.pointer('up', { x: -100, y: -100 });
      shell.press(...new Array(5).fill('Escape'));
      app.settings.choose('clock', false);
      shell.settle();
      expect([app.table.hand.kind, app.table.flights.size, shell.door.wakeIn()]).toEqual(['empty', 0, undefined]);
      expect(app.table.position).toEqual(app.session.game.position);
      expect(view(readSave(shell.door.remote.save()).value)).toEqual(shell.view());
    },
  );
  fc.assert(property, { seed: 1992, numRuns: IS_LONG ? 30 : 12, endOnFailure: true });
});

it('paints only around the pointer while nothing else moves, and the picture is the same as a whole one', () => {
  const moves = fc.array(fc.record({ point, wait: fc.nat(120) }), { minLength: 4, maxLength: 4 });
  let partial = 0;
  const property = fc.property(fc.array(fc.tuple(fc.nat(), action, moves), { minLength: 20 }), (rounds) => {
    const shell = shellAlongWin('kosynka-10', 70);
    const { pixels } = shell.door.paint().framebuffer;
    for (const [pick, step, motions] of rounds) {
      if (pick % 3 === 0) perform(shell, step);
      else shell.pointer('down', shell.at(`t${1 + (pick % 10)}`));
      for (const motion of motions) {
        const before = pixels.slice();
        shell.wait(motion.wait);
        shell.pointer('move', motion.point);
        const area = shell.door.paint().changed;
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
  shell.pointer('down', shell.at('t10'));
  for (const x of [-2000, 320, 2000]) {
    for (const y of [-2000, 2000, 240]) {
      shell.pointer('move', { x, y });
      const { framebuffer } = shell.door.paint();
      expect(shell.app.table.hand.kind).toBe('dragging');
      expect(Buffer.compare(framebuffer.pixels, shell.picture().pixels)).toBe(0);
    }
  }
});
