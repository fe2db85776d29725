// One browser in Node: tabs that share a store and a clock.
import { readFileSync } from 'node:fs';
import { countedResults, readResults, statisticsOf } from '../../src/saves/results';
import { RESULTS } from '../../src/saves/store/keys';
import { runTasks, thenTasks } from '../support/later';
import { startShell } from '../support/shell';
import { fakeBrowser } from './fake-browser';

export const fixture = (name: string) => readFileSync(`test/fixtures/v1/${name}`, 'utf8');

/** What version 1 had in the local store. */
export const releasedRecords = (): [string, string][] =>
  Object.entries<string>(JSON.parse(fixture('storage.json'))).map(([key, text]) => [
    key.replace('kosynka:kosynka:', ''),
    text,
  ]);

/** All that a backup holds, in an order of its own, and without the time at which it was written. */
export function contentOf(backup: string) {
  const { order, ...lists } = JSON.parse(backup);
  const sorted = (list) => (Array.isArray(list) ? list.map((entry) => JSON.stringify(entry)).sort() : list);
  return Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, sorted(list)]));
}

export const draws = (count: number) => Array<string>(count).fill('d');

export function startBrowser(entries: [string, string][] = [], slow = false) {
  const browser = fakeBrowser(entries, slow);
  const clock = { now: new Date(1993, 0, 2, 12).getTime() };

  /** `session` is the tab's memory. With a `game` in it, this is a reload. */
  function open(setup = {}, session: { game?: object; lesson?: string } = {}, place = {}, host = {}) {
    const remember = (game) => Object.assign(session, { game });
    const lesson = { returnToLesson: session.lesson, rememberLesson: (lesson) => Object.assign(session, { lesson }) };
    const memory = { seat: '0', returnTo: session.game, others: () => [], remember, ...lesson, ...place };
    const store = browser.connect();
    const shell = startShell(setup, { store, memory, now: () => ++clock.now, ...host });
    const { app } = shell;
    shell.door.connect();
    const tab = {
      ...shell,
      wait(ms: number) {
        clock.now += ms;
        shell.door.advance(ms);
      },
      store,
      /** Lets a slow browser do all that the tab is waiting for. */
      drain() {
        for (runTasks(); store.tasks.length > 0; ) thenTasks(store.tasks.shift());
        return tab;
      },
      crash: () => store.end(),
      close() {
        shell.door.flush();
        store.end();
      },
      reload(nextSetup = setup) {
        tab.close();
        return open(nextSetup, session, place, host);
      },
      deal: (deal: string, variant = 'kosynka-10') => shell.door.remote.newGame(variant, deal),
      dismiss: () => app.layers.clear(),
      rows: () => shell.nodes().flatMap(({ role, label }) => (role === 'option' ? [label] : [])),
      /** The rows of a dialog of the Game menu, without their dates. */
      list(item: string) {
        app.layers.clear();
        shell.choose('Game', item);
        tab.drain();
        const rows = tab.rows().map((row) => row.replace(/, \d{4}-.*/, '').trim());
        app.layers.clear();
        return rows;
      },
      /** The rows of Games, as `#5, 3 moves, won`, without the share of cards home. */
      games: () => tab.list('Games').map((row) => row.replace(/^[^#]*#/, '#').replace(/, \d+% home/, '')),
      /** Those that are neither over nor on the table. */
      unfinished: () => tab.games().filter((row) => /(moves?|\))$/.test(row)),
      saveAs(slot: number, name: string) {
        shell.press('F2', 'Home', ...Array(slot - 1).fill('ArrowDown'), 'Enter');
        shell.type(name);
        shell.press('Enter');
      },
      loadSlot: (slot: number) => shell.press('F3', 'Home', ...Array(slot - 1).fill('ArrowDown'), 'Enter'),
      exportAll() {
        app.layers.clear();
        shell.choose('Game', 'Games');
        tab.drain();
        shell.choose('Files', 'Export all');
        tab.drain();
        return shell.log.downloads.at(-1).text;
      },
      statistics(variant = 'kosynka-10') {
        app.storage.load([RESULTS], () => {});
        tab.drain();
        return statisticsOf(countedResults(readResults(app.storage)), variant);
      },
      errors: () => shell.log.events.flatMap(({ name, detail }) => (name === 'error' ? [detail.code] : [])),
    };
    return tab;
  }

  return { ...browser, clock, open };
}
