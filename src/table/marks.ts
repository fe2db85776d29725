import { twinOf } from '../core/cards';
import { faceDownIn, isFoundation, WASTE } from '../core/position';
import { targetsFor } from '../core/referee';
import { Colour } from '../gfx/colours';
import { type Rect, rect } from '../gfx/geometry';
import { fill, type Surface } from '../gfx/surface';
import { dropAt } from './drop';
import { cornerArea, runArea, topArea, uncoveredArea } from './layout';
import { placesOf } from './motion';
import { dashedRing, ring } from './rings';
import { cardsOfRun, placeOfRun, type Run, runInHand, type Table } from './table';

// Each mark has a shape of its own, so that none relies on its colour.

export interface Marks {
  readonly targets: boolean;
  readonly twin: boolean;
}

/** A pointed tag under a card that takes the cards in hand. */
function tag(surface: Surface, area: Rect): void {
  const x = area.x + (area.width >> 1);
  const y = area.y + area.height - 9;
  for (let row = 0; row < 11; row++) {
    fill(surface, rect(x - row - 1, y + row, 2 * row + 2, 1), Colour.black);
    if (row > 1 && row < 10) fill(surface, rect(x - row + 1, y + row, 2 * row - 2, 1), Colour.gold);
  }
}

function markTwin(surface: Surface, { position, layout }: Table, run: Run): void {
  const [card = 0] = cardsOfRun(position, run);
  const place = placesOf(position)[twinOf(card)];
  if (!place || place.index < faceDownIn(position, place.pile)) return;
  const area = uncoveredArea(layout, place);
  if (area.height > 0) dashedRing(surface, area, Colour.white);
  if (place.pile === WASTE && layout.strip) ring(surface, cornerArea(layout, layout.strip, place.index), Colour.gold);
}

/** The marks on cards at rest. */
export function paintMarks(surface: Surface, table: Table, marks: Marks): void {
  const { rules, position, layout, hand } = table;
  const run = runInHand(table);
  if (!run) {
    if (table.keyboard) ring(surface, runArea(layout, table.cursor), Colour.gold);
    return;
  }
  // A press that will play the card needs no marks for the moment that it lasts.
  const isTap = hand.kind === 'pressed' && table.oneTap;
  if (marks.twin && !isTap) markTwin(surface, table, run);
  if (marks.targets && !isTap) {
    const targets = targetsFor(rules, position, run.from, run.count);
    const home = targets.find(isFoundation);
    for (const pile of targets) if (!isFoundation(pile) || pile === home) tag(surface, topArea(table.layout, pile));
  }
  if (hand.kind !== 'dragging' && !table.keyboard)
    ring(surface, runArea(layout, placeOfRun(position, run)), Colour.gold);
}

/** Rings the pile that would take the dragged cards. Returns where it is. */
export function paintDropMark(surface: Surface, table: Table): Rect | undefined {
  const { hand } = table;
  const drop = hand.kind === 'dragging' ? dropAt(table, hand.run, hand.at) : undefined;
  const area = drop?.legal ? topArea(table.layout, drop.to) : undefined;
  if (area) ring(surface, area, Colour.gold);
  return area;
}

/** The keyboard cursor around the cards that it carries. */
export const paintCarryingCursor = (surface: Surface, cards: Rect): void => ring(surface, cards, Colour.gold);
