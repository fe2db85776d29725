import { cardsIn, faceDownIn, isColumn, type Pile, type Position, WASTE } from '../core/position';
import type { Rules } from '../core/rules';
import { INDEX_HEIGHT } from '../gfx/cards/index';
import { clamp, enclose, isUpright, type Point, type Rect, rect, SCREEN } from '../gfx/geometry';
import { type Felt, type Plan, planTable } from './plan';

export type { Felt };

/**
 * The steps between the cards of a column. Face up: at the least, where the whole index is easy to read, and at the most.
 * A column leaves `spare` rows free for a message. To keep the indices easy, it may reach `overhang` rows further.
 */
const STEPS = {
  normal: { least: INDEX_HEIGHT, easy: 20, most: 27, faceDown: 9, spare: 0, overhang: 0 },
  large: { least: 17, easy: 24, most: 34, faceDown: 9, spare: 0, overhang: 42 },
  upright: { least: 1, easy: 28, most: 38, faceDown: 12, spare: 50, overhang: 50 },
};
const LEAST_FACE_DOWN_STEP = 3;

export const DEFAULT_FELT: Felt = { screen: SCREEN, top: 19, bottom: SCREEN.height - 19, largePrint: false };

/** A card's place: `index` counts from the bottom of its pile. In an empty pile it is 0. */
export interface Place {
  readonly pile: Pile;
  readonly index: number;
}

/** Where everything rests. Painting, hit testing and `locate` all read this. */
export interface Layout extends Plan {
  readonly felt: Felt;
  readonly cards: readonly (readonly Point[])[];
}

export const cardArea = ({ card }: Layout, { x, y }: Point): Rect => rect(x, y, card.width, card.height);

/** A column spreads into the room below it. Short of room, the face-down cards close up first. */
function fanColumn(frame: Point, total: number, down: number, { floor, card }: Plan, felt: Felt): Point[] {
  const { least, easy, most, faceDown, spare, overhang } =
    STEPS[isUpright(felt.screen) ? 'upright' : felt.largePrint ? 'large' : 'normal'];
  const room = floor - 2 - spare - frame.y - card.height;
  const covered = Math.max(0, total - down - 1);
  const share = (space: number, cards: number): number => Math.floor(space / (cards || 1));
  const downStep = clamp(share(room - covered * most, down), LEAST_FACE_DOWN_STEP, faceDown);
  const upRoom = room - down * downStep;
  const upStep = clamp(share(upRoom, covered), clamp(share(upRoom + overhang, covered), least, easy), most);
  return Array.from({ length: total }, (_, index) => ({
    x: frame.x,
    y: frame.y + Math.min(index, down) * downStep + Math.max(0, index - down) * upStep,
  }));
}

/** The top card keeps its place, and those beneath it peep out on the left. */
const fanWaste = ({ x, y }: Point, total: number, { wasteFan, corner }: Plan): Point[] =>
  Array.from({ length: total }, (_, index) => ({ x: x - Math.min(wasteFan, total - 1 - index) * corner.width, y }));

export function layoutTable(rules: Rules, position: Position, felt: Felt): Layout {
  const plan = planTable(rules, position, felt);
  const cards = plan.frames.map((frame, pile) => {
    const total = cardsIn(position, pile).length;
    if (isColumn(pile)) return fanColumn(frame, total, faceDownIn(position, pile), plan, felt);
    return pile === WASTE ? fanWaste(frame, total, plan) : new Array<Point>(total).fill(frame);
  });
  return { ...plan, felt, cards };
}

/** The step between cards that are off the table, which shows each one's index. */
export const carryStep = ({ felt }: Layout): number => (felt.largePrint ? 24 : 18);

export const pointOf = (layout: Layout, { pile, index }: Place): Point =>
  layout.cards[pile]?.[index] ?? layout.frames[pile] ?? { x: 0, y: 0 };

export const topPlace = (layout: Layout, pile: Pile): Place => ({
  pile,
  index: Math.max(0, (layout.cards[pile]?.length ?? 0) - 1),
});

/** The part of a card that nothing covers. Under the top of a pile that is not a column, that is nothing. */
export function uncoveredArea(layout: Layout, place: Place): Rect {
  const point = pointOf(layout, place);
  const next = layout.cards[place.pile]?.[place.index + 1];
  const bottom = isColumn(place.pile) ? layout.floor : layout.felt.bottom;
  return {
    ...cardArea(layout, point),
    height: next ? next.y - point.y : Math.min(layout.card.height, bottom - point.y),
  };
}

export const topArea = (layout: Layout, pile: Pile): Rect => uncoveredArea(layout, topPlace(layout, pile));

/** A card and all that lie on it. */
export const runArea = (layout: Layout, place: Place): Rect =>
  enclose([uncoveredArea(layout, place), topArea(layout, place.pile)]);

export const pileArea = (layout: Layout, pile: Pile): Rect => runArea(layout, { pile, index: 0 });

/** Where a card may be let go to reach a pile. A column's lane runs down to the tray, or to the bottom of the screen. */
export function laneArea(layout: Layout, pile: Pile): Rect {
  const area = pileArea(layout, pile);
  const bottom = layout.tray.y > area.y ? layout.floor : layout.felt.screen.height;
  return isColumn(pile) ? { ...area, height: bottom - area.y } : area;
}

/** Where a card of the waste is in the strip. */
export function cornerArea({ corner: { width, height } }: Layout, strip: Rect, index: number): Rect {
  const inRow = strip.width / width;
  return rect(strip.x + (index % inRow) * width, strip.y + Math.floor(index / inRow) * height, width, height);
}
