import type { Random } from 'random-js';
import { CARD_COUNT } from '../src/core/cards';
import { cardsIn, PACK, type Position } from '../src/core/position';
import { tuningOf } from '../src/games/variants';
import type { Board } from '../src/solver/board';
import { Evaluator } from '../src/solver/evaluator';
import { countHome, toFace } from '../src/solver/faces';
import { finish } from '../src/solver/job';
import { Climb } from '../src/solver/network/climb';
import { type Description, Features } from '../src/solver/network/features';
import { COST_PER_LOGIT, chanceAt, type Network } from '../src/solver/network/network';
import { pricing } from '../src/solver/pricing';

/** A position in which the player drew, and the chance of winning that the network should give it. */
interface Example {
  readonly description: Description;
  chance: number;
}

/** A position of the game, and perhaps one of its rival, which chose otherwise and has drawn the same cards since. */
export interface Comparison {
  readonly own: Example;
  readonly rival: Example | undefined;
}

/** A position in which to draw, and the network's estimate of it. After the last draw, the result of the game. */
interface Stop {
  readonly slots: Int32Array;
  readonly chance: number;
}

const PATIENCE = 40;
const ENDING_PATIENCE = 500;
/** A lost game is worth up to this, by its cards at home, so that Hint still plays sensibly in one. */
const CONSOLATION = 0.1;
/** The lambda of TD(lambda): how much of a target comes from the next target, and not from the next estimate. */
const LAMBDA = 0.7;
/** A rival is picked among the positions not chosen, by their odds at this temperature. */
const TEMPERATURE = 0.15 * COST_PER_LOGIT;
const RIVAL_RENEWAL = 0.15;
/** Two games whose chances are this far apart no longer show a fine difference. */
const WIDEST_GAP = 0.15;

/** Plays games by the network, for it to learn from. Hint's sum of weights plays on once the pack has run out. */
export class SelfPlay {
  private readonly climb: Climb;
  private readonly ending: Climb;
  private readonly features = new Features();
  private best = 0;

  constructor(
    private readonly board: Board,
    network: Network,
  ) {
    this.climb = new Climb(board, network);
    this.ending = new Climb(board, new Evaluator(board, tuningOf(board.rules).hint.weights));
  }

  /** Returns whether the game was won, and adds a comparison for each draw to the list. */
  play(start: Position, random: Random, list: Comparison[]): boolean {
    const { board } = this;
    const pack = cardsIn(start, PACK).map(toFace);
    /** For each comparison, whether it goes on with the same two games as the one before. */
    const follows: boolean[] = [];
    board.piles.reset(pricing(tuningOf(board.rules).hint.weights));
    board.load(start, 'player');
    let own = this.choose(false);
    let rival: Stop | undefined;
    for (let face = pack.pop(); face !== undefined; face = pack.pop()) {
      const isClose = rival && rival.chance !== own.chance && Math.abs(rival.chance - own.chance) < WIDEST_GAP;
      const kept = isClose && !random.bool(RIVAL_RENEWAL) ? rival?.slots : undefined;
      const rivalSlots = kept ?? this.otherChoice(random);
      follows.push(kept !== undefined || rival === undefined);
      const rivalDraw = rivalSlots && this.draw(rivalSlots, face, pack.length === 0);
      const ownDraw = this.draw(own.slots, face, pack.length === 0);
      [own, rival] = [ownDraw.next, rivalDraw?.next];
      list.push({ own: ownDraw.example, rival: rivalDraw?.example });
    }
    for (let index = list.length - 1; follows.length > 1; index--) {
      for (const side of follows.pop() ? (['own', 'rival'] as const) : []) {
        const [example, next] = [list[index - 1]?.[side], list[index]?.[side]];
        if (example && next) example.chance += LAMBDA * (next.chance - example.chance);
      }
    }
    return own.chance === 1;
  }

  private draw(slots: Int32Array, face: number, isLast: boolean): { example: Example; next: Stop } {
    const { board, features } = this;
    board.slots.set(slots);
    features.read(board);
    const { rows, kinds, ends, parts } = features;
    const description = {
      rows: rows.slice(0, ends[parts - 1]),
      kinds: kinds.slice(0, parts),
      ends: ends.slice(0, parts),
      parts,
    };
    board.drawAs(face);
    const next = this.choose(isLast);
    return { example: { description, chance: next.chance }, next };
  }

  private choose(isEnding: boolean): Stop {
    const { board } = this;
    const search = isEnding ? this.ending : this.climb;
    board.settle();
    this.best = finish(search.best(isEnding ? ENDING_PATIENCE : PATIENCE));
    search.table.restore(this.best);
    const result = board.isWon ? 1 : (CONSOLATION * countHome(board.home)) / CARD_COUNT;
    return { slots: board.slots.slice(), chance: isEnding ? result : chanceAt(search.costs[this.best] as number) };
  }

  /** Another position of the last search than the one chosen, if it found any. */
  private otherChoice(random: Random): Int32Array | undefined {
    const { costs, table } = this.climb;
    const noisy = costs.map((cost, node) =>
      node === this.best ? Infinity : cost + TEMPERATURE * Math.log(-Math.log((random.uint32() + 0.5) / 2 ** 32)),
    );
    const node = noisy.indexOf(Math.min(...noisy));
    if (node === this.best) return undefined;
    table.restore(node);
    return this.board.slots.slice();
  }
}
