import { afterEach, expect, test, vi } from 'vitest';
import { startGame } from '../../../src/core/game';
import { RULES } from '../../../src/games/variants';
import { SolverClient } from '../../../src/web/solver/solver-client';

vi.mock('../../../src/web/page/own-script', () => ({ workerAddress: () => 'kosynka.js' }));
// The solver never reaches the main thread, so no search ends there.
vi.mock('../../../src/web/parts/parts', () => ({ loadPart: () => new Promise(() => {}) }));

const QUESTION = { kind: 'hint', game: startGame(RULES['kosynka-10'], '1') } as const;

function startSearcher() {
  const workers = [];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal(
    'Worker',
    class {
      constructor() {
        workers.push(this);
      }
      messages = [];
      postMessage(message) {
        this.messages.push(message);
      }
      terminate() {}
    },
  );
  const onWorkerDeath = vi.fn();
  const solver = new SolverClient({ onWorkerDeath, onError: expect.unreachable });
  solver.setSuspended(false);
  return { workers, onWorkerDeath, ask: () => solver.ask(QUESTION, () => {}) };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('an idle worker is not taken for dead while the page finishes the search of the last one', () => {
  const { workers, onWorkerDeath, ask } = startSearcher();
  ask();
  workers[0].onmessage({ data: {} });
  workers[0].onerror(new Event('error'));
  ask();
  workers[1].onmessage({ data: { id: 2 } });
  vi.advanceTimersByTime(6000);
  expect(onWorkerDeath).toHaveBeenCalledTimes(1);
});

test('a player who keeps asking and cancelling does not hide a silent worker', () => {
  const { workers, onWorkerDeath, ask } = startSearcher();
  ask();
  workers[0].onmessage({ data: {} });
  for (let second = 0; second < 6; second++) {
    ask()();
    vi.advanceTimersByTime(1000);
  }
  expect(onWorkerDeath).toHaveBeenCalledTimes(1);
});

test('workers that never speak are given up after three, with no report', () => {
  const { workers, onWorkerDeath, ask } = startSearcher();
  for (let question = 0; question < 5; question++) {
    const cancel = ask();
    vi.advanceTimersByTime(6000);
    cancel();
  }
  expect([workers.length, onWorkerDeath.mock.calls.length]).toEqual([3, 0]);
});

test('at most two searches run at once, and the others start as those end', () => {
  const { workers, ask } = startSearcher();
  const cancels = Array.from({ length: 5 }, ask);
  const started = () => workers[0].messages.flatMap(({ id }) => id ?? []);
  expect(started()).toEqual([1, 2]);
  cancels[2]();
  expect(started()).toEqual([1, 2]);
  cancels[0]();
  expect(started()).toEqual([1, 2, 4]);
  workers[0].onmessage({ data: { id: 2 } });
  expect(started()).toEqual([1, 2, 4, 5]);
});
