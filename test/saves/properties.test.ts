// Two tabs of one browser do everything that bears on stored games, at random. The model knows only what was done.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playText, rewind } from '../../src/core/game';
import { legalMoves, readSave } from '../../src/index';
import { positionCode } from '../../src/saves/link';
import { IS_LONG } from '../support/long';
import { winningLine } from '../support/shell';
import { contentOf, draws, startBrowser } from './tabs';

const { moves: win } = winningLine('kosynka-10');
const ACTIONS =
  `move move move move undo undo redo repeat deal save save load load link ownLink back review win lose option
  export export import import delete delete reload fail`.split(/\s+/);

const plain = (moves: string[]) => moves.map((move) => move.replace('*', ''));
const startsWith = (whole: string[], start: string[]) => start.every((move, index) => whole[index] === move);
const lineOf = ({ moves, undone }) => plain([...moves, ...undone]);
const gamesIn = (backup) => [...backup.games.filter(({ name }) => !name), ...backup.ended];

function importedInto(...backups: string[]) {
  const tab = startBrowser().open({ deal: '9' });
  for (const backup of backups) tab.door.inbox.importFile(backup);
  return { content: contentOf(tab.exportAll()), statistics: tab.statistics() };
}

function run(steps: [number, string, number][], seen) {
  const browser = startBrowser();
  const tabs = [browser.open({ deal: '100' }), browser.open()];
  /** The moves that have been played, and that nobody has given up. */
  let owed: { id: string; moves: string[] }[] = [];
  /** Each game that has had a move, in the order in which it last changed. */
  const results = new Map<string, string>();
  const deleted = new Set<string>();
  const backups: string[] = [];
  const backs = [];
  let deals = 100;
  const stateOf = (tab) => JSON.parse(tab.door.remote.save());
  const note = (id: string, status: string) => results.delete(id) + results.set(id, status);
  const isFailing = () => browser.faults.database;

  function move(tab, pick: number) {
    const before = stateOf(tab);
    const moves = legalMoves(readSave(JSON.stringify(before)).value);
    tab.play([pick % 2 ? 'd' : moves[pick % moves.length]]);
    const { id, moves: made } = stateOf(tab);
    // A new move after Undo gives up the moves that could have been redone, unless they are another try's too.
    const isGivenUp = (each) => each.moves.length > before.moves.length && startsWith(lineOf(before), each.moves);
    owed = [
      ...owed.filter((each) => each.id !== id || each.isSetAside || !isGivenUp(each)),
      { id, moves: plain(made) },
    ];
    if (!results.has(id)) note(id, 'playing');
  }
  /** The place that is left becomes a line of its own, which a later Undo and move in another line must spare. */
  function setAside(tab) {
    const { id, moves } = stateOf(tab);
    for (const each of owed) if (each.id === id && String(each.moves) === String(plain(moves))) each.isSetAside = true;
  }
  function episode(tab, deal: string, moves: string[], status: string) {
    tab.deal(deal);
    tab.play(moves);
    const { id } = stateOf(tab);
    owed.push({ id, moves });
    note(id, status);
    return id;
  }

  const actions = {
    move,
    undo(tab) {
      const { id, moves } = stateOf(tab);
      for (const each of owed) if (each.id === id && startsWith(plain(moves), each.moves)) each.isSetAside = false;
      tab.door.remote.undo();
    },
    redo: (tab) => tab.door.remote.redo(),
    repeat: (tab) => setAside(tab) || tab.door.remote.repeat(),
    deal: (tab) => tab.deal(String(++deals)),
    save(tab, pick) {
      const slot = 1 + (pick % 3);
      tab.press('F2');
      if (tab.rows().length === 0)
        return expect([isFailing(), tab.dialogText()]).toEqual([true, expect.stringMatching(/cannot be read/)]);
      tab.press('Home', ...Array(slot - 1).fill('ArrowDown'), 'Enter');
      tab.type(`Save ${++deals}`);
      tab.press('Enter');
      if (tab.dialog()) tab.choose('Overwrite');
      const said = Number(/Saved in slot (\d+)/.exec(tab.status())[1]);
      return expect(tab.list('Load game')[said - 1]).toContain(`Save ${deals},`);
    },
    load(tab, pick) {
      tab.press('F3');
      if (!tab.rows()[pick % 3]?.includes('Save')) return;
      tab.press('Home', ...Array(pick % 3).fill('ArrowDown'), 'Enter');
      deleted.delete(stateOf(tab).id);
    },
    link(tab) {
      backs.push([tab, tab.door.markPlace()]);
      tab.door.inbox.openLink(`kosynka-10.0${++deals}.2.xxz`);
    },
    ownLink(tab) {
      const code = positionCode(tab.app.session.game);
      const { moves } = tab.view();
      actions.deal(tab);
      tab.door.inbox.openLink(code);
      expect(tab.view().moves.slice(0, moves.length)).toEqual(moves);
    },
    back() {
      const [tab, goBack] = backs.pop() ?? [];
      if (tabs.includes(tab)) tab.door.change(goBack);
    },
    /** As the review does when the player goes on from a win that it has shown. */
    review(tab) {
      const { session } = tab.app;
      setAside(tab);
      tab.door.change(() => session.adopt(playText(rewind(session.game, 0), 'd').value, 0));
      owed.push({ id: session.current.id, moves: ['d'] });
      if (!results.has(session.current.id)) note(session.current.id, 'playing');
    },
    win(tab, pick) {
      tab.deal('1');
      tab.load(JSON.stringify({ ...stateOf(tab), moves: win.slice(0, -3) }));
      tab.play(win.slice(-3, pick % 2 ? -1 : undefined));
      note(stateOf(tab).id, 'won');
      owed.push({ id: stateOf(tab).id, moves: win.slice(0, -1) });
      actions.deal(tab);
    },
    lose(tab, pick) {
      const id = episode(tab, String(++deals), draws(3), 'lost');
      tab.door.change(() => tab.app.session.markLost());
      if (pick % 3 === 1) tab.door.remote.undo() && note(id, 'playing');
      if (pick % 3 === 2) tab.door.remote.repeat() && tab.play(['d']);
      actions.deal(tab);
    },
    option: (tab, pick) =>
      tab.door.change(() => tab.app.settings.choose('palette', ['amber', 'green', 'ega'][pick % 3])),
    export(tab) {
      if (!isFailing()) backups.push(tab.exportAll());
    },
    import(tab, pick) {
      if (isFailing() || backups.length === 0) return;
      const before = contentOf(tab.exportAll());
      tab.door.inbox.importFile(backups[pick % backups.length]);
      // The browser's own backup has nothing that the browser has not had.
      expect(tab.dialogText()).toMatch(/^The file has no slot, game or result that is new here/);
      const [, heldBack] = /Left out.*: (\d+) game/.exec(tab.dialogText()) ?? [];
      expect(contentOf(tab.exportAll())).toEqual(before);
      if (heldBack) seen.heldBack++;
    },
    delete(tab, pick) {
      if (isFailing()) return;
      const stored = gamesIn(JSON.parse(tab.exportAll())).filter(({ deal }) => deal !== '1');
      const { deal } = stored[pick % stored.length] ?? {};
      const hasRows = () => gamesIn(JSON.parse(tab.exportAll())).some((game) => game.deal === deal);
      if (!deal) return;
      while (hasRows()) {
        tab.choose('Game', 'Games');
        tab.press('Home');
        while (!tab.nodes().some(({ label, aria }) => aria?.selected && label.includes(`#${deal},`)))
          tab.press('ArrowDown');
        tab.choose('Delete');
        const saysLost = tab.dialogText().includes('count as lost');
        const { streak } = tab.statistics();
        tab.choose('Delete');
        expect(tab.statistics().streak).toBe(saysLost ? 0 : streak);
      }
      for (const { id } of stored.filter((game) => game.deal === deal)) {
        owed = owed.filter((each) => each.id !== id);
        if (results.get(id) === 'playing') note(id, 'lost');
        deleted.add(id);
      }
      seen.deletions++;
    },
    reload(tab) {
      tabs[tabs.indexOf(tab)] = tab.reload({});
    },
    fail() {
      browser.faults.database = !isFailing();
      if (!isFailing()) for (const tab of tabs) tab.door.change(() => tab.app.storage.refresh());
    },
  };

  for (const [index, action, pick] of steps) {
    // Without a database the tabs do not hear of each other, so the player keeps to one.
    const tab = tabs[isFailing() ? 0 : index];
    tab.dismiss();
    tab.pause();
    actions[action](tab, pick);
  }
  if (isFailing()) actions.fail();

  const last = browser.open();
  const backup = last.exportAll();
  const stored = gamesIn(JSON.parse(backup));
  const isKept = ({ id, moves }) => stored.some((game) => game.id === id && startsWith(lineOf(game), moves));
  expect(
    owed.filter((each) => !isKept(each)),
    'moves that are unreachable',
  ).toEqual([]);
  expect(
    stored.filter(({ id }) => deleted.has(id)),
    'games that are back',
  ).toEqual([]);

  const ended = [...results.values()].filter((status) => status !== 'playing');
  const won = ended.filter((status) => status === 'won').length;
  const streak = ended.length - 1 - ended.lastIndexOf('lost');
  expect(last.statistics(), 'statistics').toMatchObject({ played: results.size, won, streak });

  const whole = { content: contentOf(backup), statistics: last.statistics() };
  expect(importedInto(backup), 'a backup in an empty profile').toEqual(whole);
  if (backups.length > 0) expect(importedInto(...backups, backup), 'a backup over earlier ones').toEqual(whole);
  seen.forks += stored.length - new Set(stored.map(({ id }) => id)).size;
}

test('no move is dropped, no game revived or miscounted, and a backup is the whole', () => {
  const seen = { forks: 0, deletions: 0, heldBack: 0 };
  const step = fc.tuple(fc.nat(1), fc.constantFrom(...ACTIONS), fc.nat(20));
  const steps = fc.array(step, { maxLength: 60, size: 'max' });
  const numRuns = IS_LONG ? 600 : 40;
  fc.assert(
    fc.property(steps, (list) => run(list, seen)),
    { seed: 1992, numRuns, includeErrorInReport: true },
  );
  for (const [name, count] of Object.entries(seen)) expect(count, name).toBeGreaterThan(1);
}, 3_600_000);
