import { NODE_RANGE, type Node } from './transposition-table';

/** Nodes by cost, the lowest first, and of equal ones the oldest. */
export class Queue {
  /** A binary heap of cost x NODE_RANGE + node. */
  private readonly heap: number[] = [];

  get isEmpty(): boolean {
    return this.heap.length === 0;
  }

  get lowestCost(): number {
    return Math.floor((this.heap[0] as number) / NODE_RANGE);
  }

  /** The cost is a whole number. */
  add(node: Node, cost: number): void {
    const { heap } = this;
    const key = cost * NODE_RANGE + node;
    let place = heap.length;
    while (place > 0 && (heap[(place - 1) >> 1] as number) > key) {
      heap[place] = heap[(place - 1) >> 1] as number;
      place = (place - 1) >> 1;
    }
    heap[place] = key;
  }

  take(): Node {
    const { heap } = this;
    const first = heap[0] as number;
    const last = heap.pop() as number;
    let place = 0;
    for (let child = 1; child < heap.length; child = 2 * place + 1) {
      if (child + 1 < heap.length && (heap[child + 1] as number) < (heap[child] as number)) child++;
      if (last <= (heap[child] as number)) break;
      heap[place] = heap[child] as number;
      place = child;
    }
    if (heap.length > 0) heap[place] = last;
    return first & (NODE_RANGE - 1);
  }
}
