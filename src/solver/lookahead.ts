import {
  type Board,
  DRAW_PLAY,
  HOME_SLOT,
  PACK_SLOT,
  type Play,
  sourceOf,
  TURN_PLAY,
  TURNS_SLOT,
  targetOf,
  WASTE_SLOT,
} from './board';
import type { Judge } from './evaluator';
import { countHome, UNSEEN } from './faces';
import type { Job } from './job';
import { EMPTY, FACE_DOWN, stateOf, topIn } from './piles';
import { Queue } from './queue';
import { type Node, ROOT, type TranspositionTable } from './transposition-table';

export interface LookaheadStyle {
  readonly withDetours: boolean;
  /** What each unit of effort adds to the cost of the position that it reaches. */
  readonly costPerEffort: number;
  readonly movesPerStep: number;
}

/** The effort of a move that gains nothing, beside 1 for one that does, and the loss that adds 1 more. */
const IDLE_EFFORT = 6;
const LOSS_PER_EFFORT = 40;
/** Outweighs any difference in cost. */
const DECISIVE = 1e6;

/** A count that no move raises. */
function workLeft(board: Board): number {
  const { piles } = board;
  let work = piles.height(board.at(WASTE_SLOT)) - (board.rules.cardsLeaveFoundations ? 0 : countHome(board.home));
  for (let slot = 0; slot < board.columns; slot++) {
    for (let stack = board.at(slot); stack !== EMPTY; stack = piles.under(stack))
      if (stateOf(stack) === FACE_DOWN) work++;
  }
  return work;
}

/**
 * Finds the best position within reach of what the player sees, taking positions in the order of the effort to reach
 * them. It counts only the levels of effort that it has searched in full. After the first move of a plan, all of
 * that plan therefore lies within reach again, so the next plan is better or shorter: plans never go round in circles.
 */
export class Lookahead {
  /** For each position found. */
  readonly costs: number[] = [];
  readonly efforts: number[] = [];
  /** Whether the plan was chosen from every position that can be reached. */
  isComplete = false;
  private readonly queue = new Queue();
  /** Set once nothing is left to draw: standing still is then no choice, and any step forward is better. */
  private readonly workToBeat: number | undefined;
  private best = ROOT;
  private bestCost: number;

  /** Starts from the board's position. */
  constructor(
    private readonly board: Board,
    private readonly table: TranspositionTable,
    private readonly judge: Judge,
    private readonly style: LookaheadStyle,
  ) {
    const isEnding = board.at(PACK_SLOT) === EMPTY && (board.at(TURNS_SLOT) === 0 || board.at(WASTE_SLOT) === EMPTY);
    this.workToBeat = isEnding ? workLeft(board) : undefined;
    this.bestCost = judge.cost();
    this.costs.push(this.bestCost);
    this.efforts.push(0);
    this.queue.add(ROOT, 0);
    table.reset();
  }

  /** The plays to the best position, which are none if this one is best, after trying about so many moves. */
  *plan(moves: number): Job<Play[]> {
    const { table, queue } = this;
    let level = 0;
    let plan: Play[] = [];
    let made = 0;
    let nextPause = this.style.movesPerStep;
    while (!queue.isEmpty) {
      const effort = queue.lowestCost;
      const node = queue.take();
      if (effort !== this.efforts[node]) continue;
      if (effort > level) [level, plan] = [effort, table.pathTo(this.best)];
      while (table.isCramped) if (!(yield* table.grow())) return plan;
      made += this.expand(node, effort);
      if (made > moves && level > 0) return plan;
      if (made < nextPause) continue;
      nextPause = made + this.style.movesPerStep;
      yield;
    }
    this.isComplete = true;
    return table.pathTo(this.best);
  }

  private expand(node: Node, effort: number): number {
    const { board, table, costs, efforts } = this;
    table.restore(node);
    const count = board.listPlays(this.style.withDetours);
    const isBlind = topIn(board.at(PACK_SLOT)) === UNSEEN;
    for (let index = 0; index < count; index++) {
      const play = board.plays[index] as Play;
      if (play === TURN_PLAY || (play === DRAW_PLAY && isBlind)) continue;
      table.restore(node);
      board.make(play);
      board.settle();
      const child = table.visit(node, play);
      const isNew = child === costs.length;
      if (isNew) costs.push(this.judge.cost());
      const loss = (costs[child] as number) - (costs[node] as number);
      const gains = loss < 0 || play === DRAW_PLAY || sourceOf(play) === WASTE_SLOT || targetOf(play) === HOME_SLOT;
      const total = effort + (gains ? 1 : IDLE_EFFORT + Math.floor(loss / LOSS_PER_EFFORT));
      if (!isNew && total >= (efforts[child] as number)) continue;
      if (!isNew) table.link(child, node, play);
      efforts[child] = total;
      this.consider(child);
      this.queue.add(child, total);
    }
    return count;
  }

  private consider(node: Node): void {
    const { board, workToBeat } = this;
    let cost = (this.costs[node] as number) + this.style.costPerEffort * (this.efforts[node] as number);
    if (workToBeat !== undefined && workLeft(board) < workToBeat) cost -= DECISIVE;
    if (board.isWon) cost -= DECISIVE;
    const isNearer = (this.efforts[node] as number) < (this.efforts[this.best] as number);
    if (cost < this.bestCost || (cost === this.bestCost && isNearer)) [this.best, this.bestCost] = [node, cost];
  }
}
