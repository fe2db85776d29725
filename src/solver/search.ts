import { KING } from '../core/cards';
import type { Position } from '../core/position';
import type { Rules } from '../core/rules';
import { Board, DRAW_PLAY, PACK_SLOT, type Play, SLOT_COUNT, TURNS_SLOT, WASTE_SLOT } from './board';
import type { Deadlines } from './deadlines/deadlines';
import { Evaluator } from './evaluator';
import type { Budget, Job } from './job';
import { EMPTY } from './piles';
import { pricing } from './pricing';
import { Queue } from './queue';
import type { Strategy } from './strategy';
import { type Node, ROOT, TranspositionTable } from './transposition-table';

const MOVES_PER_STEP = 400;
/** More than any stage of the last pass. */
const STAGES_PER_PASS = 130;
/** So many bounds of a deadline take about as long as one position, and count as one. */
const BOUNDS_PER_NODE = 24;
const CROWD_BITS = 16;
/** The table notes a play with the count of draws before it, in the bits from here up. */
const DRAWS_SHIFT = 16;

/** Whether every run that may move could as well be carried card by card, through the empty columns. */
const movesRunsByShortcut = ({ emptyColumnTakes, faceDown, longestRun }: Rules): boolean =>
  emptyColumnTakes === 'any' && faceDown.every((_, empties) => longestRun(empties) <= 2 ** empties);

/**
 * A best-first search with one queue for each stage of the game. It visits the stages in turn, from the earliest,
 * so that it never stakes all on one opening, and stays in a stage while the positions there keep getting better.
 * A thorough strategy decides only the order: every position reached is searched in the end.
 */
export class Search {
  /** The positions that the last run reached, with the work of its deadlines counted as further ones. */
  nodes = 0;
  private readonly board: Board;
  private readonly table: TranspositionTable;
  private readonly crowds = new Int32Array(1 << CROWD_BITS);
  private queues: Queue[] = [];
  private deadlines: Deadlines | undefined;
  private waiting = 0;
  private stage = 0;
  private isImproving = false;
  /** The cost of the position in hand. */
  private bar = 0;
  private made = 0;
  private readonly drawn = new Int32Array(SLOT_COUNT);
  /** The longest run that a proof must try to move. */
  private readonly mostCards: number;

  constructor(rules: Rules) {
    this.mostCards = movesRunsByShortcut(rules) ? 1 : KING;
    this.board = new Board(rules);
    this.table = new TranspositionTable(this.board);
  }

  /** The winning plays; `exhausted` once no position is left; `unknown` at the end of the budget or of memory. */
  *run(
    position: Position,
    strategy: Strategy,
    budget: Budget,
    deadlines?: Deadlines,
  ): Job<Play[] | 'exhausted' | 'unknown'> {
    const { board, table } = this;
    board.piles.reset(pricing(strategy.weights, strategy.noise, strategy.seed));
    board.load(position, 'solver');
    board.settle();
    table.reset();
    this.nodes = 0;
    this.deadlines = deadlines;
    this.crowds.fill(0);
    this.stage = this.stageOf(strategy);
    this.queues = Array.from({ length: this.stage + 1 }, () => new Queue());
    this.queues[this.stage]?.add(ROOT, 0);
    this.waiting = 1;
    this.isImproving = true;
    const evaluator = new Evaluator(board, strategy.weights);
    let win = board.isWon ? ROOT : undefined;
    while (win === undefined) {
      if (this.waiting === 0) return 'exhausted';
      if (this.nodes >= budget.nodes || table.size >= strategy.nodes || budget.expired?.()) return 'unknown';
      if (!table.isCramped) win = this.step(evaluator, strategy, budget.nodes);
      else if (!(yield* table.grow())) return 'unknown';
      yield;
    }
    const line: Play[] = [];
    board.load(position, 'solver');
    board.settle(line);
    for (const noted of table.pathTo(win)) {
      const plays = [...new Array<Play>(noted >> DRAWS_SHIFT).fill(DRAW_PLAY), noted & ((1 << DRAWS_SHIFT) - 1)];
      line.push(...plays);
      for (const play of plays) board.make(play);
      board.settle(line);
    }
    return line;
  }

  private step(evaluator: Evaluator, strategy: Strategy, nodes: number): Node | undefined {
    for (this.made = 0; this.made < MOVES_PER_STEP && this.waiting > 0; this.made++) {
      if (this.nodes >= nodes || this.table.size >= strategy.nodes || this.table.isCramped) break;
      const win = this.expand(this.nextQueue(), evaluator, strategy);
      if (win !== undefined) return win;
    }
    return undefined;
  }

  private nextQueue(): Queue {
    const { queues } = this;
    while (!this.isImproving || (queues[this.stage] as Queue).isEmpty) {
      this.stage = (this.stage === 0 ? queues.length : this.stage) - 1;
      this.isImproving = true;
    }
    this.isImproving = false;
    return queues[this.stage] as Queue;
  }

  private expand(queue: Queue, evaluator: Evaluator, strategy: Strategy): Node | undefined {
    const { board, table } = this;
    this.bar = queue.lowestCost;
    const node = queue.take();
    this.waiting--;
    table.restore(node);
    if (this.isPastDeadline()) {
      this.isImproving = true;
      return undefined;
    }
    const joinsDraws = strategy.joinsDraws && board.at(TURNS_SLOT) === 0;
    const count = joinsDraws ? board.listTransfers(true, this.mostCards) : board.listPlays(strategy.isThorough);
    for (let index = 0; index < count; index++) {
      const win = this.reach(node, board.plays[index] as Play, 0, evaluator, strategy);
      if (win !== undefined) return win;
      table.restore(node);
    }
    return joinsDraws ? this.expandDraws(node, evaluator, strategy) : undefined;
  }

  /**
   * A draw changes no column, so any line can be ordered to draw only straight before it plays from the waste.
   * The positions between those draws then need no nodes.
   */
  private expandDraws(node: Node, evaluator: Evaluator, strategy: Strategy): Node | undefined {
    const { board, drawn } = this;
    for (let draws = 1; board.at(PACK_SLOT) !== EMPTY; draws++) {
      board.make(DRAW_PLAY);
      const safe = board.safePlay();
      if (safe !== 0) return this.isPastDeadline() ? undefined : this.reach(node, safe, draws, evaluator, strategy);
      const count = board.listWastePlays();
      if (count === 0) continue;
      if (this.isPastDeadline()) break;
      drawn.set(board.slots);
      for (let index = 0; index < count; index++) {
        const win = this.reach(node, board.plays[index] as Play, draws, evaluator, strategy);
        if (win !== undefined) return win;
        board.slots.set(drawn);
      }
    }
    return undefined;
  }

  /** Makes the play, which follows so many draws from the node, and queues the position. Returns it if it is won. */
  private reach(node: Node, play: Play, draws: number, evaluator: Evaluator, strategy: Strategy): Node | undefined {
    const { board, table } = this;
    this.made++;
    board.make(play);
    board.settle();
    const fresh = table.size;
    if (table.visit(node, play | (draws << DRAWS_SHIFT)) !== fresh) return undefined;
    this.nodes++;
    if (board.isWon) return fresh;
    const stage = this.stageOf(strategy);
    const cost = evaluator.cost();
    (this.queues[stage] as Queue).add(fresh, cost + Math.floor(strategy.crowding * this.joinCrowd()));
    this.waiting++;
    if (stage === this.stage && cost < this.bar) this.isImproving = true;
    return undefined;
  }

  private isPastDeadline(): boolean {
    const { deadlines } = this;
    if (!deadlines) return false;
    const before = deadlines.bounds;
    const areMet = deadlines.areMetBy(this.board);
    const work = Math.floor(deadlines.bounds / BOUNDS_PER_NODE) - Math.floor(before / BOUNDS_PER_NODE);
    this.nodes += work;
    this.made += work;
    return !areMet;
  }

  /** Counts down as the game goes on, and never up. */
  private stageOf({ countsWaste }: Strategy): number {
    const { board } = this;
    const pack = board.piles.height(board.at(PACK_SLOT));
    const withinPass = countsWaste ? 2 * pack + board.piles.height(board.at(WASTE_SLOT)) : pack;
    return board.at(TURNS_SLOT) * STAGES_PER_PASS + withinPass;
  }

  /** About how many positions so far differ from the board's in their columns alone. Too many would hold up their stage. */
  private joinCrowd(): number {
    const { board, crowds } = this;
    const talon = Math.imul(board.at(WASTE_SLOT), 0x9e3779b1) + board.at(PACK_SLOT);
    const mixed = Math.imul(talon ^ (talon >>> 15) ^ board.home, 0x85ebca6b);
    const place = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> (32 - CROWD_BITS);
    const crowd = crowds[place] as number;
    crowds[place] = crowd + 1;
    return crowd;
  }
}
