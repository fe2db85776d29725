import fc from 'fast-check';
import { expect, it } from 'vitest';
import wins from '../../fixtures/wins.json';
import { action, perform } from '../../support/random-input';
import { shellAlongWin } from '../../support/shell';

const step = fc.oneof(
  { weight: 3, arbitrary: action },
  { weight: 3, arbitrary: fc.record({ ms: fc.integer({ min: 1, max: 1500 }) }) },
  { weight: 1, arbitrary: fc.record({ command: fc.constantFrom('demo', 'finish', 'lesson', 'menu') }) },
);

it.each([
  ['at home, with the clock', {}],
  ['in a kiosk', { idleSeconds: 2 }],
])('describes the screen alike for as long as the revision is the same, %s', (_, setup) => {
  const seen = { same: 0, changedByTime: 0 };
  const steps = fc.array(step, { minLength: 80, maxLength: 80 });
  const property = fc.property(fc.constantFrom(...wins), fc.integer({ min: 1, max: 30 }), steps, (win, left, list) => {
    const shell = shellAlongWin(win.game, -left, setup);
    const { door, app } = shell;
    const look = () => ({ revision: door.revision, text: JSON.stringify([door.describe(), door.touchControls()]) });
    app.settings.choose('clock', true);
    for (const each of list) {
      const before = look();
      if (each.ms) shell.wait(each.ms);
      else if (!each.command) perform(shell, each);
      else if (shell.layer() === 'Table') door.change(() => app.commands.run(each.command));
      if (each.command) shell.think();
      const after = look();
      if (after.revision === before.revision) expect(after.text, JSON.stringify(each)).toBe(before.text);
      if (after.revision === before.revision) seen.same++;
      if (each.ms && after.text !== before.text) seen.changedByTime++;
    }
  });
  fc.assert(property, { seed: 1992, numRuns: 6, endOnFailure: true });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
});
