import { gameAt } from '../../src/deals/written-table';
import { startShell } from './shell';

export { gameAt };

export function shellAt(variant, position, preset = {}, touch = false) {
  const shell = startShell({ preset, touch });
  shell.app.session.load({ session: { id: 'test', game: gameAt(variant, position), seconds: 0, assisted: false } });
  return shell;
}

export const TALLEST_COLUMN = '2C 3C 4C 5C 6C 7C 8C 9C TC | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';
