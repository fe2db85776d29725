import { type Game, stepBack } from '../core/game';
import type { Budget, Job } from './job';
import { Search } from './search';
import { solveWith } from './solve';

export type LastWin =
  { found: true; movesMade: number; moves: string[]; provedLostAfter: boolean } | { found: false; dealIsLost: boolean };

const MOVES_PER_STEP = 500;
const FIRST_PROBE_NODES = 5000;
/** Dearer probes stay close to the last known win, as most positions far beyond it cannot be decided. */
const WIDE_PROBE_NODES = 50_000;
const CLOSE_STRIDE = 2;

/** The values of `movesMade` at which the player was to move, from the deal on. */
function* turnsIn(game: Game): Job<number[]> {
  const turns = [game.movesMade];
  let movesMade = game.movesMade;
  for (let link = game.past; link; link = link.rest) {
    if (--movesMade === 0 || !link.step.automatic) turns.push(movesMade);
    if (movesMade % (20 * MOVES_PER_STEP) === 0) yield;
  }
  return turns.reverse();
}

function* rewound(game: Game, movesMade: number): Job<Game> {
  let earlier = game;
  while (earlier.movesMade > movesMade) {
    // Without its moves to redo, a long game's earlier positions take no memory.
    earlier = { ...stepBack(earlier), future: undefined };
    if (earlier.movesMade % MOVES_PER_STEP === 0) yield;
  }
  return earlier;
}

/**
 * The last position of the game from which a win is known. All before a winnable one are winnable and all after a
 * lost one are lost, so it closes in from both ends, in rounds of ever dearer probes.
 */
export function* lastWinJob(game: Game, budget: Budget): Job<LastWin> {
  const turns = yield* turnsIn(game);
  const search = new Search(game.rules);
  let won = -1;
  let lost = turns.length;
  let moves: string[] = [];
  let latest = game;
  let left = budget.nodes;
  let probeNodes = FIRST_PROBE_NODES;
  let stride = turns.length;
  do {
    const probe = Math.min(won + stride, lost - 1);
    const probed = yield* rewound(latest, turns[probe] as number);
    const { solution, nodes } = yield* solveWith(search, probed, { ...budget, nodes: Math.min(probeNodes, left) });
    left -= nodes;
    if (solution.verdict === 'winnable') {
      won = probe;
      moves = solution.moves;
      if (probeNodes > WIDE_PROBE_NODES) stride *= 2;
      else stride = Math.ceil(stride / 2);
    } else {
      if (solution.verdict === 'lost') [lost, latest] = [probe, probed];
      stride = (probe - won) >> 1;
    }
    if (stride === 0) {
      probeNodes *= 3;
      stride = probeNodes > WIDE_PROBE_NODES ? CLOSE_STRIDE : turns.length;
    }
    yield;
  } while (won + 1 < lost && left > 0 && !budget.expired?.());
  if (won < 0) return { found: false, dealIsLost: lost === 0 };
  return {
    found: true,
    movesMade: turns[won] as number,
    moves,
    provedLostAfter: lost === won + 1 && lost < turns.length,
  };
}
