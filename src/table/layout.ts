import {
  cardsIn,
  FIRST_COLUMN,
  FIRST_FOUNDATION,
  faceDownIn,
  isColumn,
  PACK,
  type Pile,
  type Position,
  pilesOf,
  WASTE,
} from '../core/position';
import type { Rules } from '../core/rules';
import { CARD_HEIGHT, CARD_WIDTH, CORNER_HEIGHT, CORNER_WIDTH, INDEX_HEIGHT } from '../gfx/cards/index';
import { clamp, enclose, type Point, type Rect, rect, SCREEN, type Size } from '../gfx/geometry';

const LEFT = 3;
const WASTE_LEFT = 90;
const FOUNDATIONS_LEFT = 159;
const FOUNDATION_STEP = 60;
const TOP_MARGIN = 4;
const ROW_GAP = 5;
/** This many cards show their edges beside the top of the waste. */
export const WASTE_FAN = 2;
const FACE_DOWN_STEP = { least: 3, most: 9 };

/** The step between face-up cards: at the least, where the whole index is easy to read, and at the most. */
const FACE_UP_STEP = {
  normal: { least: INDEX_HEIGHT, easy: 20, most: 27 },
  large: { least: 17, easy: 24, most: 34 },
};
/** In large print the index matters more than the picture, so a column's last card may show no more than this. */
const LEAST_LAST_CARD = 46;

/** The rows of the screen that the table has, and the size of its print. */
export interface Felt {
  readonly screen: Rect;
  readonly top: number;
  readonly bottom: number;
  readonly largePrint: boolean;
}

export const DEFAULT_FELT: Felt = { screen: SCREEN, top: 19, bottom: SCREEN.height - 19, largePrint: false };

/** A card's place: `index` counts from the bottom of its pile. In an empty pile it is 0. */
export interface Place {
  readonly pile: Pile;
  readonly index: number;
}

/** Where everything rests. Painting, hit testing and `locate` all read this. */
export interface Layout {
  readonly felt: Felt;
  readonly card: Size;
  readonly frames: readonly Point[];
  readonly cards: readonly (readonly Point[])[];
  /** The row of corners that keeps the whole waste in view, in a game that needs it. */
  readonly strip: Rect | undefined;
  /** Where the columns end: at the strip, or else at the bottom of the felt. */
  readonly floor: number;
}

export const cardArea = ({ card }: Layout, { x, y }: Point): Rect => rect(x, y, card.width, card.height);

function frameOf(position: Position, pile: Pile, felt: Felt): Point {
  const y = felt.top + TOP_MARGIN;
  if (pile === PACK) return { x: LEFT, y };
  if (pile === WASTE) return { x: WASTE_LEFT, y };
  if (!isColumn(pile)) return { x: FOUNDATIONS_LEFT + (pile - FIRST_FOUNDATION) * FOUNDATION_STEP, y };
  const spacing = (felt.screen.width - 2 * LEFT - CARD_WIDTH) / (position.faceDown.length - 1);
  return { x: LEFT + Math.round((pile - FIRST_COLUMN) * spacing), y: y + CARD_HEIGHT + ROW_GAP };
}

/** A column spreads into the room below it. Short of room, the face-down cards close up first. */
function fanColumn(frame: Point, total: number, down: number, floor: number, largePrint: boolean): Point[] {
  const { least, easy, most } = FACE_UP_STEP[largePrint ? 'large' : 'normal'];
  const room = floor - 2 - frame.y - CARD_HEIGHT;
  const covered = Math.max(0, total - down - 1);
  const share = (space: number, cards: number): number => Math.floor(space / (cards || 1));
  const downStep = clamp(share(room - covered * most, down), FACE_DOWN_STEP.least, FACE_DOWN_STEP.most);
  const upRoom = room - down * downStep;
  const overhang = largePrint ? CARD_HEIGHT - LEAST_LAST_CARD : 0;
  const upStep = clamp(share(upRoom, covered), clamp(share(upRoom + overhang, covered), least, easy), most);
  return Array.from({ length: total }, (_, index) => ({
    x: frame.x,
    y: frame.y + Math.min(index, down) * downStep + Math.max(0, index - down) * upStep,
  }));
}

/** The top card keeps its place, and those beneath it peep out on the left. */
const fanWaste = ({ x, y }: Point, total: number): Point[] =>
  Array.from({ length: total }, (_, index) => ({ x: x - Math.min(WASTE_FAN, total - 1 - index) * CORNER_WIDTH, y }));

export function layoutTable(rules: Rules, position: Position, felt: Felt): Layout {
  // With one pass, the game is planned around the waste.
  const stripWidth = cardsIn(position, WASTE).length * CORNER_WIDTH;
  const strip = rules.passes === 1 ? rect(0, felt.bottom - CORNER_HEIGHT, stripWidth, CORNER_HEIGHT) : undefined;
  const floor = strip?.y ?? felt.bottom;
  const frames = pilesOf(position).map((pile) => frameOf(position, pile, felt));
  const cards = frames.map((frame, pile) => {
    const total = cardsIn(position, pile).length;
    if (isColumn(pile)) return fanColumn(frame, total, faceDownIn(position, pile), floor, felt.largePrint);
    return pile === WASTE ? fanWaste(frame, total) : new Array<Point>(total).fill(frame);
  });
  return { felt, card: { width: CARD_WIDTH, height: CARD_HEIGHT }, frames, cards, strip, floor };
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
  return {
    ...cardArea(layout, point),
    height: next ? next.y - point.y : Math.min(CARD_HEIGHT, layout.floor - point.y),
  };
}

export const topArea = (layout: Layout, pile: Pile): Rect => uncoveredArea(layout, topPlace(layout, pile));

/** A card and all that lie on it. */
export const runArea = (layout: Layout, place: Place): Rect =>
  enclose([uncoveredArea(layout, place), topArea(layout, place.pile)]);

export const pileArea = (layout: Layout, pile: Pile): Rect => runArea(layout, { pile, index: 0 });

/** Where a card may be let go to reach a pile. A column's lane runs to the bottom of the screen. */
export function laneArea(layout: Layout, pile: Pile): Rect {
  const area = pileArea(layout, pile);
  return isColumn(pile) ? { ...area, height: layout.felt.screen.height - area.y } : area;
}

export const cornerArea = (strip: Rect, index: number): Rect =>
  rect(strip.x + index * CORNER_WIDTH, strip.y, CORNER_WIDTH, CORNER_HEIGHT);
