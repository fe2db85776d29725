// npm run kills -- [KILLS] [SEED]
import { type Damage, killDuringMigration, killDuringPlay, MOST_LOST_MS } from './kills';
import { figure, heading, verdict } from './report';

const [kills = 20, seed = 1992] = process.argv.slice(2).map(Number);
if (![kills, seed].every(Number.isInteger) || kills < 1) {
  console.error('Use: npm run kills -- [KILLS] [SEED], both whole numbers');
  process.exit(2);
}

function report({ moves, slots, lostMoves, lostSlots, lostResults, oldestLostMs }: Damage): void {
  figure('Moves made, and lost', `${moves}, ${lostMoves}`);
  verdict('The oldest lost move', `${oldestLostMs} ms`, `at most ${MOST_LOST_MS} ms`, oldestLostMs <= MOST_LOST_MS);
  figure('Saves confirmed', `${slots}`);
  verdict('Slots and results lost', `${lostSlots}, ${lostResults}`, 'none', lostSlots + lostResults === 0);
  if (oldestLostMs > MOST_LOST_MS || lostSlots + lostResults > 0) process.exitCode = 1;
}

heading(`${kills} kills during play`);
report(await killDuringPlay(kills, seed, 'clock'));
heading(`${kills} kills during the migration`);
const damage = await killDuringMigration(kills, seed, 'clock');
figure('Kills that came before its end', `${damage.cutMigrations}`);
report(damage);
