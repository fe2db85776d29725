import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MOVE_LIMIT } from '../src/core/game';
import { type Game, readSave, view, writeSave } from '../src/index';
import { FILE_SIZE_LIMIT } from '../src/saves/json-file';
import { figure, heading, median, ratio } from './report';
import { gameOfLength } from './sample-games';

const LENGTHS = [1000, 10_000, 100_000];
/** Every sample handles this many moves, so that short games are measured as finely as long ones. */
const MOVES_PER_SAMPLE = 100_000;
const SAMPLES = 5;
/** Work that grew with the square of the moves would come to 100. */
const MOST_GROWTH = 3;

interface Cost {
  readonly ms: number;
  /** What the results keep alive. */
  readonly bytes: number;
}

function garbageCollector(): () => void {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc');
}

/** Processor time, which other programs on the machine disturb less than the clock's. */
function costOf(action: () => unknown, repeats: number, collect: () => void): Cost {
  const samples = Array.from({ length: SAMPLES }, (): Cost => {
    collect();
    const heap = process.memoryUsage().heapUsed;
    const start = process.cpuUsage();
    const kept = Array.from({ length: repeats }, action);
    const { user, system } = process.cpuUsage(start);
    collect();
    return { ms: (user + system) / 1000 / repeats, bytes: (process.memoryUsage().heapUsed - heap) / kept.length };
  });
  return { ms: median(samples.map(({ ms }) => ms)), bytes: median(samples.map(({ bytes }) => bytes)) };
}

function loaded(file: string): Game {
  const read = readSave(file);
  if (!read.ok) throw new Error(read.message);
  return read.value;
}

/** Text is built in pieces, which count as memory until something joins them. */
function written(game: Game): string {
  const file = writeSave(game);
  Buffer.byteLength(file);
  return file;
}

function reportGrowth(name: string, actionFor: (moves: number) => () => unknown, collect: () => void): void {
  const perMove = LENGTHS.map((moves): Cost => {
    const cost = costOf(actionFor(moves), MOVES_PER_SAMPLE / moves, collect);
    const [ms, bytes] = [cost.ms / moves, cost.bytes / moves];
    const total = `${cost.ms.toFixed(1)} ms, ${Math.round(cost.bytes / 1024)} KB`;
    figure(`${name}, ${moves} moves`, `${total.padEnd(22)}${(ms * 1000).toFixed(2)} µs, ${bytes.toFixed(0)} B a move`);
    return { ms, bytes };
  });
  const growth = (of: keyof Cost): number => (perMove.at(-1)?.[of] ?? Number.NaN) / (perMove[0]?.[of] ?? Number.NaN);
  ratio('  time a move, longest to shortest', growth('ms'), MOST_GROWTH);
  ratio('  memory a move, longest to shortest', growth('bytes'), MOST_GROWTH);
}

function reportLimits(collect: () => void): void {
  const longest = writeSave(gameOfLength(MOVE_LIMIT));
  if (view(loaded(longest)).moves.length !== MOVE_LIMIT) throw new Error('The longest game lost moves.');
  const reading = costOf(() => loaded(longest), 1, collect).ms;
  figure(`Read the longest game, ${MOVE_LIMIT} moves`, `${reading.toFixed(1)} ms, ${longest.length >> 10} KB of file`);
  const files = {
    'too-many-moves': longest.replace('"d"', '"d", "d"'),
    'file-too-large': new Uint8Array(FILE_SIZE_LIMIT + 1),
  };
  for (const [code, file] of Object.entries(files)) {
    const refusal = readSave(file);
    if (refusal.ok || refusal.code !== code) throw new Error(`The file was not refused as ${code}.`);
    const { ms } = costOf(() => readSave(file), 1, collect);
    figure(`Refuse as ${code}`, `${ms.toFixed(2)} ms`);
    ratio('  to reading the longest game', ms / reading, 0.5);
  }
}

export async function benchSaves(): Promise<void> {
  const collect = garbageCollector();
  heading('Saves: time and memory against the length of the game');
  reportGrowth('Play', (moves) => () => gameOfLength(moves), collect);
  reportGrowth('Write', (moves) => written.bind(undefined, gameOfLength(moves)), collect);
  reportGrowth('Read', (moves) => loaded.bind(undefined, writeSave(gameOfLength(moves))), collect);
  reportLimits(collect);
}
