// One browser in Node: tabs that share a store and a clock.
import { readFileSync } from 'node:fs';
import { countedResults, readResults, statisticsOf } from '../../src/saves/results';
import { memoryStore } from '../../src/saves/vault';
import { remoteNewGame } from '../../src/shell/remote';
import { advance, flush } from '../../src/shell/shell';
import { clearTheWay } from '../../src/shell/sittings';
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
      close: () => flush(app),
      reload(nextSetup = setup) {
        flush(app);
        return open(nextSetup, session);
      },
      deal: (deal: string, variant = 'kosynka-10') => remoteNewGame(app, variant, deal),
      dismiss: () => clearTheWay(app),
      rows: () => shell.nodes().flatMap(({ role, label }) => (role === 'option' ? [label] : [])),
      /** The rows of a dialog of the Game menu, without their dates. */
      list(item: string) {
        clearTheWay(app);
        shell.choose('Game', item);
        const rows = tab.rows().map((row) => row.replace(/, \d{4}-.*/, '').trim());
        clearTheWay(app);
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
        clearTheWay(app);
        shell.choose('Game', 'Files', 'Export all');
        return shell.log.downloads.at(-1).text;
      },
      statistics: (variant = 'kosynka-10') =>
        statisticsOf(countedResults(readResults(app.vault)), variant, app.session.id),
      errors: () => shell.log.events.flatMap(({ name, detail }) => (name === 'error' ? [detail.code] : [])),
    };
    return tab;
  }

  return { disk, faults, open };
}
