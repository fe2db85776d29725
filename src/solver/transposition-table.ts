import { type Board, type Play, SLOT_COUNT, WASTE_SLOT } from './board';
import type { Job } from './job';

/** A position's number, from 0 for the first. */
export type Node = number;

export const ROOT: Node = 0;
/** More than the number of any node. */
export const NODE_RANGE = 1 << 20;
/** A search stops at so many, which take about 42 MB with their index and queues. */
export const NODE_LIMIT = 480_000;

// After its slots, a node has its parent and the move from there.
const PARENT = SLOT_COUNT;
const PLAY = SLOT_COUNT + 1;
const BLOCK_BITS = 10;
const BLOCK_NODES = 1 << BLOCK_BITS;
/** More than the moves of one position. */
const SPARE_NODES = 512;
const NODES_PER_STEP = 4096;
/** An entry of the index is a node plus one, under the high bits of its hash. */
const NODE_BITS = 2 * NODE_RANGE - 1;

const startOf = (node: Node): number => (node & (BLOCK_NODES - 1)) << 4;

/** The same for any order of the columns. */
function hashOf(cells: Int32Array, start: number): number {
  let hash = 0;
  for (let slot = 0; slot < SLOT_COUNT; slot++) {
    const mixed = Math.imul(cells[start + slot] as number, 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
    if (slot >= WASTE_SLOT - 1) hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
  }
  return hash ^ (hash >>> 15);
}

function isSame(cells: Int32Array, start: number, slots: Int32Array): boolean {
  for (let slot = WASTE_SLOT; slot < SLOT_COUNT; slot++) if (cells[start + slot] !== slots[slot]) return false;
  let matched = 0;
  for (let slot = 0; slot < WASTE_SLOT; slot++) {
    if (cells[start + slot] === slots[slot]) matched |= 1 << slot;
  }
  const inPlace = matched;
  for (let slot = 0; slot < WASTE_SLOT; slot++) {
    if (inPlace & (1 << slot)) continue;
    let other = 0;
    while (other < WASTE_SLOT && (matched & (1 << other) || cells[start + other] !== slots[slot])) other++;
    if (other === WASTE_SLOT) return false;
    matched |= 1 << other;
  }
  return true;
}

/** The positions that a board has been in, each kept whole and once, with the way to it. */
export class TranspositionTable {
  size = 0;
  private readonly blocks: Int32Array[] = [];
  private index = new Int32Array(2048);

  constructor(private readonly board: Board) {}

  /** Starts again from the board's position, and keeps the memory. */
  reset(): void {
    this.size = 0;
    this.index.fill(0);
    this.visit(ROOT, 0);
  }

  /** The node of the board's position. If it is new, the size grows by one. */
  visit(parent: Node, play: Play): Node {
    const { index } = this;
    const { slots } = this.board;
    const hash = hashOf(slots, 0);
    let place = hash & (index.length - 1);
    for (; index[place] !== 0; place = (place + 1) & (index.length - 1)) {
      const entry = index[place] as number;
      const known = (entry & NODE_BITS) - 1;
      if (((entry ^ hash) & ~NODE_BITS) === 0 && isSame(this.blockOf(known), startOf(known), slots)) return known;
    }
    const node = this.size++;
    if (node >> BLOCK_BITS === this.blocks.length) this.blocks.push(new Int32Array(BLOCK_NODES << 4));
    index[place] = (hash & ~NODE_BITS) | (node + 1);
    this.link(node, parent, play);
    return node;
  }

  /** Notes the board's position, with its order of columns, as reached by this move. */
  link(node: Node, parent: Node, play: Play): void {
    const block = this.blockOf(node);
    const start = startOf(node);
    for (let slot = 0; slot < SLOT_COUNT; slot++) block[start + slot] = this.board.at(slot);
    block[start + PARENT] = parent;
    block[start + PLAY] = play;
  }

  /** Puts the board in the node's position. */
  restore(node: Node): void {
    const block = this.blockOf(node);
    const start = startOf(node);
    const { slots } = this.board;
    for (let slot = 0; slot < SLOT_COUNT; slot++) slots[slot] = block[start + slot] as number;
  }

  /** The moves from the root, without the safe ones that follow each. */
  pathTo(node: Node): Play[] {
    const path: Play[] = [];
    for (let at = node; at !== ROOT; at = this.blockOf(at)[startOf(at) + PARENT] as Node) {
      path.push(this.blockOf(at)[startOf(at) + PLAY] as Play);
    }
    return path.reverse();
  }

  /** Whether `grow` must come before the moves of another position are visited. */
  get isCramped(): boolean {
    return (this.size + SPARE_NODES) * 2 > this.index.length || this.board.piles.isCramped;
  }

  /** False at the limit of memory. */
  *grow(): Job<boolean> {
    if (this.board.piles.isCramped) return yield* this.board.piles.grow();
    if (this.index.length >= 2 * NODE_RANGE) return false;
    const index = new Int32Array(this.index.length * 2);
    for (let node = 0; node < this.size; node += NODES_PER_STEP) {
      if (node > 0) yield;
      this.enter(index, node, Math.min(this.size, node + NODES_PER_STEP));
    }
    this.index = index;
    return true;
  }

  private enter(index: Int32Array, first: Node, end: Node): void {
    for (let node = first; node < end; node++) {
      const hash = hashOf(this.blockOf(node), startOf(node));
      let place = hash & (index.length - 1);
      while (index[place] !== 0) place = (place + 1) & (index.length - 1);
      index[place] = (hash & ~NODE_BITS) | (node + 1);
    }
  }

  private blockOf(node: Node): Int32Array {
    return this.blocks[node >> BLOCK_BITS] as Int32Array;
  }
}
