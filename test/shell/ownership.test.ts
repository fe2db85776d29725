import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { playMove, playText, statusOf } from '../../src/core/game';
import { recordOf, replay } from '../../src/core/record';
import { knownSolution } from '../../src/solver/findings';
import { finish } from '../../src/solver/index';
import { jobFor } from '../../src/solver/questions';
import { tapDueIn } from '../../src/table/pointer';
import { WORDS } from '../../src/words/languages';
import wins from '../fixtures/wins.json';
import { action, perform } from '../support/random-input';
import { shellAlongWin } from '../support/shell';

const step = fc.oneof(
  { weight: 6, arbitrary: action },
  { weight: 2, arbitrary: fc.record({ answer: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ key: fc.constantFrom('h', 'd', 'Escape') }) },
  { weight: 1, arbitrary: fc.record({ command: fc.constantFrom('hint', 'review', 'demo') }) },
);

/** A solver that hears no cancellation, and answers in any order, however late. */
function lateSolver() {
  const open = [];
  const given = [];
  const ask = (question, reply) => open.push({ question, reply }) && (() => {});
  function answer(pick: number) {
    const [asked] = open.splice(pick % Math.max(1, open.length), 1);
    if (!asked) return;
    let readings = 0;
    const result = finish(jobFor(asked.question, () => 400 * readings++));
    given.push({ ...asked.question, result });
    asked.reply(result);
  }
  return { open, given, ask, answer };
}

function expectAdviceToFit({ advisor, table, session: { game } }, solver, seen) {
  const hint = table.ghosts[0]?.move;
  if (hint) {
    seen.hints++;
    expect(playMove(game, hint).ok).toBe(true);
    // Every draw is the same value, but each transfer is made anew for its position.
    const source = hint.kind === 'transfer' ? solver.given.find(({ result }) => result?.move === hint) : undefined;
    expect((source?.game ?? game).position).toBe(game.position);
  }
  if (advisor.isStuck)
    expect(solver.given.some((each) => each.kind === 'stuck' && each.game === game && each.result)).toBe(true);
  if (advisor.caption)
    expect([...solver.open.map(({ question }) => question), ...solver.given].map((each) => each.game)).toContain(game);
  const known = knownSolution(game, advisor.knowledge.about(game));
  if (known.verdict !== 'winnable') return;
  seen.wins++;
  expect(statusOf(known.moves.reduce((last, move) => playText(last, move).value, game))).toBe('won');
}

it('keeps the game legal, changes it only through the top layer, and holds no advice about another position', () => {
  const seen = { changes: 0, hints: 0, wins: 0, layers: new Set() };
  const steps = fc.array(step, { minLength: 200, maxLength: 200 });
  const property = fc.property(fc.constantFrom(...wins), fc.nat(), steps, (win, depth, list) => {
    const solver = lateSolver();
    const shell = shellAlongWin(win.game, depth % win.moves.length, {}, { ask: solver.ask });
    const { app } = shell;
    const { door } = shell;
    const route = door.handleInput.bind(door);
    let allowed = app.session.game;
    // Notes what the top layer has made of the game, by the time that it returns.
    door.handleInput = (input) => {
      const { top } = app.layers;
      const handle = top.handleInput.bind(top);
      const spy = vi.spyOn(top, 'handleInput').mockImplementation((each) => {
        expect(app.session.game).toBe(allowed);
        const isUsed = handle(each);
        allowed = app.session.game;
        return isUsed;
      });
      const isUsed = route(input);
      spy.mockRestore();
      return isUsed;
    };
    const advance = door.advance.bind(door);
    // The table plays a tap that has waited for a second one.
    door.advance = (ms) => {
      const isTapDue = shell.layer() === 'Table' && tapDueIn(app.table) !== undefined;
      advance(ms);
      if (isTapDue) allowed = app.session.game;
    };
    for (const each of list) {
      const before = app.session.game;
      // Undo to a win is the one request that the solver's answer completes.
      const awaitsUndo = app.advisor.caption === WORDS.en.review.looking;
      if (each.answer !== undefined) door.change(() => solver.answer(each.answer));
      else if (!each.command) perform(shell, each);
      else if (shell.layer() === 'Table') app.commands.run(each.command);
      const { game } = app.session;
      if (awaitsUndo && shell.layer() === 'Table') allowed = game;
      expect(game).toBe(allowed);
      expect(app.table.position).toBe(game.position);
      if (game !== before) {
        seen.changes++;
        expect(replay(game.rules, game.deal, recordOf(game)).value.position).toEqual(game.position);
      }
      seen.layers.add(shell.layer());
      expectAdviceToFit(app, solver, seen);
    }
  });
  fc.assert(property, { seed: 1992, numRuns: 12, endOnFailure: true });
  expect([...seen.layers]).toEqual(expect.arrayContaining(['Table', 'Menu', 'Dialog', 'Demo', 'Review']));
  for (const count of [seen.changes, seen.hints, seen.wins]) expect(count).toBeGreaterThan(10);
});
