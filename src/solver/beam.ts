import { CARD_COUNT } from '../core/cards';
import type { Position } from '../core/position';
import type { Rules } from '../core/rules';
import type { LengthWeights } from '../games/tuning';
import { Board, PACK_SLOT, type Play, TURNS_SLOT, WASTE_SLOT } from './board';
import { countHome } from './faces';
import type { Budget, Job } from './job';
import { DISCARDED, EMPTY, FACE_DOWN, type Pricing, TO_COME } from './piles';
import { Queue } from './queue';
import { SuitRanks } from './suit-ranks';
import { NODE_LIMIT, type Node, ROOT, TranspositionTable } from './transposition-table';

const POSITIONS_PER_STEP = 200;
/** The weights count in hundredths of a move. */
const MOVE = 100;

function lengthPricing(weights: LengthWeights): Pricing {
  const held = new SuitRanks();
  return (piles, under, face, state) => {
    held.take(piles, under, face);
    const blocks = Math.min(1, held.countBelow(face));
    if (state === TO_COME) return weights.waste + weights.wasteBlocks * blocks;
    if (state === DISCARDED) return weights.lastWaste + weights.lastWasteBlocks * blocks;
    const isLoose = state <= 1 && under !== EMPTY;
    return (state === FACE_DOWN ? weights.faceDown : 0) + (isLoose ? weights.loose : 0) + weights.blocks * blocks;
  };
}

/**
 * A beam search for short wins. Each layer holds positions after the same number of plain moves, and only those with
 * the fewest moves left, by an estimate, go on to the next. It proves nothing: a beam can die out in a winnable game.
 */
export class Beam {
  /** The positions that all its runs have kept. */
  nodes = 0;
  private readonly board: Board;
  private readonly table: TranspositionTable;

  constructor(
    rules: Rules,
    private readonly weights: LengthWeights,
  ) {
    this.board = new Board(rules);
    this.table = new TranspositionTable(this.board);
  }

  /** A win of fewer than `limit` plays, if it finds one. */
  *run(position: Position, width: number, limit: number, budget: Budget): Job<Play[] | undefined> {
    const { board, table } = this;
    board.piles.reset(lengthPricing(this.weights));
    board.load(position, 'solver');
    table.reset();
    for (let made = 1, first = ROOT; made < limit && first < table.size && table.size < NODE_LIMIT; made++) {
      const end = table.size;
      // The queue holds indexes into `steps`, which has a parent and a play for each.
      const queue = new Queue();
      const steps: number[] = [];
      for (let node = first; node < end; node++) {
        while (table.isCramped) if (!(yield* table.grow())) return undefined;
        this.expand(node, limit - made, queue, steps);
        if (++this.nodes % POSITIONS_PER_STEP > 0) continue;
        if (this.nodes >= budget.nodes || budget.expired?.()) return undefined;
        yield;
      }
      while (!queue.isEmpty && table.size < end + width) {
        while (table.isCramped) if (!(yield* table.grow())) return undefined;
        const index = queue.take();
        const [parent, play] = [steps[2 * index] as Node, steps[2 * index + 1] as Play];
        table.restore(parent);
        board.make(play);
        const node = table.visit(parent, play);
        if (board.isWon) return table.pathTo(node);
      }
      first = end;
    }
    return undefined;
  }

  /** Queues the moves after which a win in fewer than `limit` more is still possible. A safe move is the only one. */
  private expand(node: Node, limit: number, queue: Queue, steps: number[]): void {
    const { board, table } = this;
    table.restore(node);
    const safe = board.safePlay();
    const count = safe === 0 ? board.listPlays(false) : 1;
    for (let index = 0; index < count; index++) {
      const play = safe || (board.plays[index] as Play);
      table.restore(node);
      board.make(play);
      const fewest = CARD_COUNT - countHome(board.home) + board.piles.height(board.at(PACK_SLOT));
      if (fewest >= limit) continue;
      queue.add(steps.length / 2, MOVE * fewest + this.furtherMoves());
      steps.push(node, play);
    }
  }

  /** An estimate of the moves that are left, beside drawing each card and sending it home. */
  private furtherMoves(): number {
    const { board, weights } = this;
    const { piles } = board;
    const perCardInPack = board.at(TURNS_SLOT) > 0 ? weights.pack : weights.lastPack;
    let moves = piles.cost(board.at(WASTE_SLOT)) + perCardInPack * piles.height(board.at(PACK_SLOT));
    for (let slot = 0; slot < board.columns; slot++)
      moves += board.at(slot) === EMPTY ? 0 : weights.column + piles.cost(board.at(slot));
    return moves;
  }
}
