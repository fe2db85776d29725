import type { Board, Play } from '../board';
import type { Judge } from '../evaluator';
import type { Job } from '../job';
import { Queue } from '../queue';
import { type Node, ROOT, TranspositionTable } from '../transposition-table';

const POSITIONS_PER_STEP = 50;
/** The queue takes whole numbers, so costs are scaled by this. Ties would make the order of the columns matter. */
const GRAIN = 4096;
/** A search that keeps finding better positions still ends after this many times `patience` positions. */
const MOST_PATIENCE = 5;

/** A quick best-first search, by plain moves, for the best position in which to draw. */
export class Climb {
  readonly table: TranspositionTable;
  /** The cost of each position of the last search, by node. */
  readonly costs: number[] = [];

  constructor(
    private readonly board: Board,
    private readonly judge: Judge,
  ) {
    this.table = new TranspositionTable(board);
  }

  /** Starts from the board's position, and gives up once `patience` more positions have brought none better. */
  *best(patience: number): Job<Node> {
    const { table, costs } = this;
    const queue = new Queue();
    table.reset();
    costs.length = 0;
    costs.push(this.judge.cost());
    queue.add(ROOT, 0);
    let best = ROOT;
    let end = patience;
    let nextPause = POSITIONS_PER_STEP;
    while (!queue.isEmpty && table.size < end) {
      while (table.isCramped) if (!(yield* table.grow())) return best;
      const first = table.size;
      this.expand(queue.take(), queue);
      for (let node = first; node < table.size; node++) {
        if ((costs[node] as number) >= (costs[best] as number)) continue;
        best = node;
        end = Math.min(table.size + patience, MOST_PATIENCE * patience);
      }
      if (table.size < nextPause) continue;
      nextPause = table.size + POSITIONS_PER_STEP;
      yield;
    }
    return best;
  }

  private expand(node: Node, queue: Queue): void {
    const { board, table, costs } = this;
    table.restore(node);
    const count = board.listTransfers(false);
    for (let index = 0; index < count; index++) {
      const play = board.plays[index] as Play;
      table.restore(node);
      board.make(play);
      board.settle();
      const child = table.visit(node, play);
      if (child < costs.length) continue;
      costs.push(this.judge.cost());
      queue.add(child, Math.round(GRAIN * (costs[child] as number)));
    }
  }
}
