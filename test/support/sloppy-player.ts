// Wins a game by taps, with a finger that never lands where it aims. It drags a card off a foundation, and
// one that a tap would send there against the plan.
import { playedOut } from '../../src/core/automatic';
import { playText, startGame } from '../../src/core/game';
import type { View } from '../../src/core/public-types';
import { viewOf } from '../../src/core/view';
import { RULES } from '../../src/games/variants';
import { partsOf } from './player';

export interface Glass {
  readonly view: () => View | Promise<View>;
  /** Aims at the card that is `count` from the top of a pile, or at the Draw, Finish or Undo button. */
  readonly tap: (target: string, count: number, miss: { x: number; y: number }) => unknown;
  readonly drag: (from: string, to: string) => unknown;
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

/** Goes on from the line's moves that have been made. Each tap is `distance` off its mark, in a random direction. Returns how many taps went to waste, and how. */
export async function winByTaps({ game: variant, number, moves }, glass: Glass, distance: number) {
  const counts = { taps: 0, toNextPlace: 0, wrongCard: 0, noEffect: 0 };
  let seed = 1992;
  let real = await glass.view();
  const tap = async (target: string, count = 1) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const angle = (2 * Math.PI * seed) / 2 ** 32;
    if (++counts.taps > 3 * moves.length) throw new Error(`Taps get no further than ${real.moves.join(' ')}`);
    await glass.tap(target, count, { x: distance * Math.cos(angle), y: distance * Math.sin(angle) });
    real = await glass.view();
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
    if (from[0] === 'f' || (goesHome && to[0] === 't')) {
      await glass.drag(source, nameIn(real, before, to));
      real = await glass.view();
    } else await tap(source, count);
    while (layoutOf(real) !== layoutOf(viewOf(game))) {
      const last = partsOf(real.moves.at(-1) ?? '');
      if (real.moves.length <= made) {
        counts.noEffect++;
        await tap(source, count);
      } else if (real.moves.length === made + 1 && last.from === source && last.count === count) {
        counts.toNextPlace++;
        await tap(last.to, count);
      } else {
        counts.wrongCard++;
        while (real.moves.length > made) await tap('Undo');
        await tap(source, count);
      }
    }
  }
  return counts;
}
