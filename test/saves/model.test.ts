// Three tabs act at random, and the browser runs their commits and messages in a random order. The model knows only
// what the players did and saw.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves, readSave } from '../../src/index';
import { IS_LONG } from '../support/long';
import { winningLine } from '../support/shell';
import { startBrowser } from './tabs';

const { moves: win } = winningLine('kosynka-10');
const ACTIONS = 'move move move other undo redo deal win save delete close crash tick tick tick settle'.split(' ');

const startsWith = (whole: string[], start: string[]) => start.every((move, index) => whole[index] === move);

function run(steps: [number, string, number][]) {
  const browser = startBrowser([], true);
  const bookmarks = [{}, {}, {}];
  const tabs = bookmarks.map((bookmark) => browser.open({}, bookmark).drain());
  /** For each game that has had a move: the lines of play that nobody has given up, and how it stands. */
  const games = new Map<string, { lines: string[][]; status: string; ending?: number }>();
  const forked = new Set<string>();
  /** A tab that has not heard of it yet may make these very moves, which then go too. */
  const givenUp: { id: string; line: string[] }[] = [];
  const undoneWins = new Set<string>();
  const saves: { name: string; moves: string[] }[] = [];
  const endings: ('won' | 'lost')[] = [];
  let deals = 100;

  function settle() {
    // A tab that is shown again looks for what a closed one left.
    for (const tab of tabs) tab.app.storage.refresh();
    while (tabs.some(({ store }) => store.tasks.length > 0)) for (const tab of tabs) tab.drain();
  }
  const stateOf = (tab) => JSON.parse(tab.door.remote.save());
  const lineOf = ({ moves, undone }) => [...moves, ...undone];

  function move(tab, pick: (moves: string[]) => string | undefined) {
    const before = stateOf(tab);
    const chosen = pick(legalMoves(readSave(JSON.stringify(before)).value));
    if (!chosen || games.get(before.id)?.status === 'won') return;
    tab.play([chosen]);
    const { id, moves } = stateOf(tab);
    if (games.get(id)?.status === 'deleted') endings[games.get(id).ending] = undefined;
    // A move after an undo gives up the moves that this tab could have redone.
    const others = (games.get(id)?.lines ?? []).filter((line) => !startsWith(lineOf(before), line));
    games.set(id, { lines: [...others, moves], status: 'playing' });
    if (!startsWith(lineOf(before), moves) && before.undone.length > 0) givenUp.push({ id, line: lineOf(before) });
    if (others.some((line) => !startsWith(line, moves))) forked.add(id);
  }

  const actions = {
    move: (tab) => move(tab, (moves) => moves.find((each) => each === 'd')),
    other: (tab, _, number) => move(tab, (moves) => moves[number % moves.length]),
    undo(tab) {
      // The win stays as a line of its own.
      if (games.get(stateOf(tab).id)?.status === 'won') undoneWins.add(stateOf(tab).id);
      tab.door.remote.undo();
    },
    redo: (tab) => tab.door.remote.redo(),
    deal: (tab) => tab.deal(String(++deals)),
    win(tab) {
      settle();
      tab.deal('1');
      const file = { ...stateOf(tab), moves: win.slice(0, -1) };
      tab.load(JSON.stringify(file));
      tab.play(win.slice(-1));
      games.set(file.id, { lines: [win], status: 'won' });
      endings.push('won');
      settle();
    },
    save(tab) {
      if (saves.length === 6) return;
      tab.drain().dismiss();
      tab.press('F2', 'Enter');
      tab.drain();
      saves.push({ name: `Save ${saves.length}`, moves: stateOf(tab).moves });
      tab.type(saves.at(-1).name);
      tab.press('Enter');
    },
    delete(tab) {
      settle();
      const { id, deal } = stateOf(tab);
      if (games.get(id)?.status !== 'playing') return;
      for (let rows = tab.games().filter((row) => row.startsWith(`#${deal},`)).length; rows > 0; rows--) {
        tab.choose('Game', 'Games');
        tab.drain().choose(`Kosynka 10 #${deal},`, 'Delete');
        tab.drain().choose('Delete');
        tab.drain().dismiss();
      }
      games.set(id, { lines: [], status: 'deleted', ending: endings.push('lost') - 1 });
      settle();
    },
    close(tab, index) {
      tab.close();
      tabs[index] = browser.open({}, Object.assign(bookmarks[index], { game: undefined }));
    },
    crash(tab, index) {
      tab.crash();
      tabs[index] = browser.open({}, bookmarks[index]);
    },
    tick: (tab) => tab.store.tasks.shift()?.(),
    settle,
  };
  for (const [index, action, number] of steps) actions[action](tabs[index], index, number);
  settle();

  const statistics = tabs.map((tab) => tab.statistics());
  for (const tab of tabs) tab.close();
  const last = browser.open().drain();
  const backup = JSON.parse(last.exportAll());
  const stored = [...backup.games, ...(backup.ended ?? [])];
  const kept = [...games].filter(([, { status }]) => status !== 'deleted');
  expect(new Set(stored.map(({ id }) => id))).toEqual(new Set(kept.map(([id]) => id)));
  for (const [id, { lines }] of kept) {
    const found = stored.filter((game) => game.id === id).map(lineOf);
    const accounted = [...found, ...givenUp.flatMap((each) => (each.id === id ? [each.line] : []))];
    const lost = lines.filter((line) => !accounted.some((each) => startsWith(each, line)));
    const doubled = found.filter(
      (line, index) => index > (forked.has(id) ? found.map(String).indexOf(String(line)) : Number(undoneWins.has(id))),
    );
    const stale = found.filter((each) => !lines.some((line) => String(line) === String(each)));
    expect({ lost, doubled, stale }).toEqual({ lost: [], doubled: [], stale: [] });
  }
  const slots = backup.slots.map(({ name, moves }) => ({ name, moves }));
  expect(slots.sort((a, b) => a.name.localeCompare(b.name))).toEqual(saves);
  const ended = endings.filter(Boolean);
  const won = ended.filter((ending) => ending === 'won').length;
  const model = { played: games.size, won, streak: ended.length - 1 - ended.lastIndexOf('lost') };
  for (const each of [...statistics, last.statistics()]) expect(each).toMatchObject(model);
}

test('three tabs that move, undo, save, delete, close and crash lose no game and double none', () => {
  const step = fc.tuple(fc.nat(2), fc.constantFrom(...ACTIONS), fc.nat(20));
  const steps = fc.array(step, { maxLength: 60, size: 'max' });
  fc.assert(fc.property(steps, run), { seed: 1992, numRuns: IS_LONG ? 600 : 50 });
}, 3_600_000);
