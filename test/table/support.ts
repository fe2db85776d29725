import { applyMove, parseMove, parsePile } from '../../src/core/moves';
import { createFramebuffer } from '../../src/gfx/surface';
import { DEFAULT_FELT, topPlace, uncoveredArea } from '../../src/table/layout';
import { advanceTable, animateMoves } from '../../src/table/motion';
import { paintTable } from '../../src/table/paint';
import { createTable } from '../../src/table/table';
import { gameAt } from '../support/positions';

export function tableAt(variant: string, cards) {
  const { rules, position } = gameAt(variant, cards);
  return createTable(rules, position, DEFAULT_FELT);
}

export function pictureOf(table) {
  const surface = createFramebuffer();
  paintTable(surface, table, { back: 'shawl', style: { russianIndices: false, fourColours: false } });
  return Buffer.from(surface.pixels);
}

export const wait = (table, ms: number) => advanceTable(table, table.time + ms);

export function makeMoves(table, ...moves: string[]) {
  let { position } = table;
  const positions = moves.map((move) => {
    position = applyMove(position, parseMove(move));
    return position;
  });
  animateMoves(table, positions);
}

/** The middle of the uncovered part of the card that is `count` from the top of a pile. */
export function middleOf({ layout }, name: string, count = 1) {
  const { pile, index } = topPlace(layout, parsePile(name));
  const { x, y, width, height } = uncoveredArea(layout, { pile, index: index + 1 - count });
  return { x: x + (width >> 1), y: y + (height >> 1) };
}
