// One browser in Node: tabs that share a store and a clock.
import { readFileSync } from 'node:fs';
import { countedResults, readResults, statisticsOf } from '../../src/saves/results';
import { memoryStore } from '../../src/saves/vault';
import { advance } from '../../src/shell/clock';
import { startShell } from '../support/shell';

export const fixture = (name: string) => readFileSync(`test/fixtures/v1/${name}`, 'utf8');

export const draws = (count: number) => Array<string>(count).fill('d');

export function household(entries: [string, string][] = []) {
  const disk = memoryStore(entries);
  const faults = { full: false };
  const set = (key: string, text: string) => {
    if (faults.full) throw new Error('QuotaExceededError');
    disk.set(key, text);
  };
  let now = new Date(1993, 0, 2, 12).getTime();

  function open(setup = {}, session: { key?: string } = {}) {
    const bookmark = { get: () => session.key, set: (key: string) => Object.assign(session, { key }) };
    const shell = startShell(setup, { store: { ...disk, set }, bookmark, now: () => ++now });
    const { app } = shell;
    const tab = {
      ...shell,
      wait(ms: number) {
        now += ms;
        advance(app, ms);
      },
      close: () => app.session.flush(),
      reload(nextSetup = setup) {
        app.session.flush();
        return open(nextSetup, session);
      },
      deal: (deal: string, variant = 'kosynka-10') => shell.door.remote.newGame(variant, deal),
      dismiss: () => app.layers.clear(),
      rows: () => shell.nodes().flatMap(({ role, label }) => (role === 'option' ? [label] : [])),
      /** The rows of a dialog of the Game menu, without their dates. */
      list(item: string) {
        app.layers.clear();
        shell.choose('Game', item);
        const rows = tab.rows().map((row) => row.replace(/, \d{4}-.*/, '').trim());
        app.layers.clear();
        return rows;
      },
      unfinished: () => tab.list('Unfinished').map((row) => row.replace(/^.*columns |^.*Thieves /, '')),
      saveAs(slot: number, name: string) {
        shell.press('F2', 'Home', ...Array(slot - 1).fill('ArrowDown'), 'Enter');
        shell.type(name);
        shell.press('Enter');
      },
      loadSlot: (slot: number) => shell.press('F3', 'Home', ...Array(slot - 1).fill('ArrowDown'), 'Enter'),
      exportAll() {
        app.layers.clear();
        shell.choose('Game', 'Files', 'Export all');
        return shell.log.downloads.at(-1).text;
      },
      statistics: (variant = 'kosynka-10') =>
        statisticsOf(countedResults(readResults(app.storage)), variant, app.session.current.id),
      errors: () => shell.log.events.flatMap(({ name, detail }) => (name === 'error' ? [detail.code] : [])),
    };
    return tab;
  }

  return { disk, faults, open };
}
