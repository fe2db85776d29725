// Wins a game by taps and a few drags, with a finger that never lands where it aims.
import { playedOut } from '../../src/core/automatic';
import { playText, startGame } from '../../src/core/game';
import type { View } from '../../src/core/public-types';
import { viewOf } from '../../src/core/view';
import { RULES } from '../../src/games/variants';
import { partsOf } from './player';

type Miss = { x: number; y: number };

const DRAG_EVERY = 9;

export interface Glass {
  readonly view: () => View | Promise<View>;
  /** Aims at the card that is `count` from the top of a pile, or at the Draw, Finish or Undo button. */
  readonly tap: (target: string, count: number, miss: Miss) => unknown;
  /** The finger comes down with the first miss, and lets go with the second. */
  readonly drag: (from: string, count: number, to: string, misses: [Miss, Miss]) => unknown;
}

const pileIn = ({ columns, foundations }: View, name: string) =>
  JSON.stringify((name[0] === 't' ? columns : foundations)[Number(name.slice(1)) - 1]);

/** A tap chooses among empty columns and twin foundations for itself, so their order does not count. */
const layoutOf = ({ columns, foundations, waste, pass }: View) =>
  JSON.stringify([columns.map((column) => JSON.stringify(column)).sort(), foundations.map(String).sort(), waste, pass]);

/** Where a pile of the planned game lies in the real one. */
function nameIn(real: View, planned: View, name: string): string {
  if (name === 'w') return name;
  const names = (name[0] === 't' ? real.columns : real.foundations).map((_, index) => `${name[0]}${index + 1}`);
  return [name, ...names].find((each) => pileIn(real, each) === pileIn(planned, name)) as string;
}

/**
 * Goes on from the line's moves that have been made. Each touch is `distance` off its mark, in a random direction, and
 * so is each card that is let go. Returns how many touches went to waste, and how.
 */
export async function winByTaps({ game: variant, number, moves }, glass: Glass, distance: number) {
  const counts = { taps: 0, toNextPlace: 0, wrongCard: 0, noEffect: 0 };
  let seed = 1992;
  let real = await glass.view();
  const miss = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const angle = (2 * Math.PI * seed) / 2 ** 32;
    return { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
  };
  const touch = async (gesture: () => unknown) => {
    if (++counts.taps > 3 * moves.length) throw new Error(`Taps get no further than ${real.moves.join(' ')}`);
    await gesture();
    real = await glass.view();
  };
  const tap = (target: string, count = 1) => touch(() => glass.tap(target, count, miss()));
  const drag = (from: string, count: number, to: string) => {
    const [grip, drop] = [miss(), miss()];
    return touch(() => glass.drag(from, count, to, [grip, { x: grip.x + drop.x, y: grip.y + drop.y }]));
  };
  let game = startGame(RULES[variant], String(number));
  const given = real.moves.length;
  for (const [index, move] of moves.entries()) {
    const previous = game;
    const before = viewOf(game);
    game = playText(game, move).value;
    if (index < given) continue;
    if (playedOut(previous)) {
      await tap('Finish');
      break;
    }
    const { isPack, from, to, count } = partsOf(move);
    const source = isPack ? (index % 2 ? 's' : 'Draw') : nameIn(real, before, from);
    const made = real.moves.length;
    const goesHome = !isPack && count === 1 && playText(previous, `${from}-f`).ok;
    const isDragged = !isPack && (index % DRAG_EVERY === 0 || from[0] === 'f' || (goesHome && to[0] === 't'));
    const attempt = () => (isDragged ? drag(source, count, nameIn(real, before, to)) : tap(source, count));
    await attempt();
    while (layoutOf(real) !== layoutOf(viewOf(game))) {
      const last = partsOf(real.moves.at(-1) ?? '');
      if (real.moves.length <= made) {
        counts.noEffect++;
        await attempt();
      } else if (!isDragged && real.moves.length === made + 1 && last.from === source && last.count === count) {
        counts.toNextPlace++;
        await tap(last.to, count);
      } else {
        counts.wrongCard++;
        while (real.moves.length > made) await tap('Undo');
        await attempt();
      }
    }
  }
  return counts;
}
