import type { Random } from 'random-js';
import { CARD_COUNT } from '../src/core/cards';
import { cardsIn, PACK, type Position } from '../src/core/position';
import { tuningOf } from '../src/games/variants';
import type { Board } from '../src/solver/board';
import { Evaluator } from '../src/solver/evaluator';
import { countHome, toFace } from '../src/solver/faces';
import { finish } from '../src/solver/job';
import { Climb } from '../src/solver/network/climb';
import { COST_PER_LOGIT, chanceAt, Network } from '../src/solver/network/network';

/** The slots of a position in which the player drew, and the chance of winning that the network should give it. */
export interface Example {
  readonly slots: Int32Array;
  chance: number;
}

/** A position of the game, and perhaps one of its rival, which chose otherwise and has drawn the same cards since. */
export interface Lesson {
  readonly own: Example;
  readonly rival: Example | undefined;
}

const PATIENCE = 150;
const ENDING_PATIENCE = 1000;
/** A lost game is worth up to this, by its cards at home, so that Hint still plays sensibly in one. */
const CONSOLATION = 0.1;
/** The lambda of TD(lambda): how much of a target comes from the next target, and not from the next estimate. */
const LAMBDA = 0.7;
/** A rival is picked among the positions not chosen, by their odds at this temperature. */
const TEMPERATURE = 0.15 * COST_PER_LOGIT;
const RIVAL_RENEWAL = 0.15;
/** So far apart, two games no longer show a fine difference. */
const WIDEST_GAP = 0.15;

function otherChoice({ costs, table }: Climb, best: number, board: Board, random: Random): Int32Array | undefined {
  const noisy = costs.map((cost, node) =>
    node === best ? Infinity : cost + TEMPERATURE * Math.log(-Math.log(random.real(1e-9, 1))),
  );
  const node = noisy.indexOf(Math.min(...noisy));
  if (node === best) return undefined;
  table.restore(node);
  return board.slots.slice();
}

/** Plays one game by the network. The board's piles must be priced with Hint's weights, which play the ending. */
export function playLessons(
  board: Board,
  weights: Float32Array,
  start: Position,
  random: Random,
): { lessons: Lesson[]; isWon: boolean } {
  const climb = new Climb(board, new Network(board, weights));
  const ending = new Climb(board, new Evaluator(board, tuningOf(board.rules).hint.weights));
  const pack = cardsIn(start, PACK).map(toFace);
  let best = 0;

  function choose(): Example {
    board.settle();
    const search = pack.length > 0 ? climb : ending;
    best = finish(search.best(pack.length > 0 ? PATIENCE : ENDING_PATIENCE));
    search.table.restore(best);
    const result = board.isWon ? 1 : (CONSOLATION * countHome(board.home)) / CARD_COUNT;
    return { slots: board.slots.slice(), chance: pack.length > 0 ? chanceAt(climb.costs[best] as number) : result };
  }

  function drawAndChoose(slots: Int32Array, face: number): Example {
    board.slots.set(slots);
    board.drawAs(face);
    return choose();
  }

  const lessons: Lesson[] = [];
  /** For each lesson, whether the next one goes on with the same games. */
  const goesOn: boolean[] = [];
  board.load(start, 'player');
  let own = choose();
  let rival: Example | undefined;
  for (let face = pack.pop(); face !== undefined; face = pack.pop()) {
    const isClose = rival && rival.chance !== own.chance && Math.abs(rival.chance - own.chance) < WIDEST_GAP;
    const kept = isClose && !random.bool(RIVAL_RENEWAL) ? rival?.slots : undefined;
    const rivalSlots = kept ?? otherChoice(climb, best, board, random);
    if (lessons.length > 0) goesOn.push(kept !== undefined || rival === undefined);
    rival = rivalSlots && drawAndChoose(rivalSlots, face);
    const { slots } = own;
    own = drawAndChoose(slots, face);
    lessons.push({
      own: { slots, chance: own.chance },
      rival: rivalSlots && rival && { slots: rivalSlots, chance: rival.chance },
    });
  }
  for (let index = goesOn.length - 1; index >= 0; index--) {
    for (const side of goesOn[index] ? (['own', 'rival'] as const) : []) {
      const [example, next] = [lessons[index]?.[side], lessons[index + 1]?.[side]];
      if (example && next) example.chance += LAMBDA * (next.chance - example.chance);
    }
  }
  return { lessons, isWon: own.chance === 1 };
}
