import {
  cardsIn,
  FIRST_COLUMN,
  faceDownIn,
  isColumn,
  type Pile,
  type Position,
  pilesOf,
  WASTE,
} from '../core/position';
import type { Rules } from '../core/rules';
import { CARD_HEIGHT, CARD_WIDTH, CORNER_HEIGHT, CORNER_WIDTH, INDEX_HEIGHT } from '../gfx/cards/index';
import { clamp, type Point, type Rect, rect } from '../gfx/geometry';

const LEFT = 3;
const SLOT_WIDTH = 64;
const TOP_ROW = 23;
const COLUMN_TOP = TOP_ROW + CARD_HEIGHT + 5;
const FACE_UP_STEP = 20;
const FACE_DOWN_STEP = 7;
const LEAST_FACE_DOWN_STEP = 3;

/** A card's place: `index` counts from the bottom of its pile. In an empty pile it is 0. */
export interface Place {
  readonly pile: Pile;
  readonly index: number;
}

/** Where everything rests. Painting, hit testing and `locate` all read this. */
export interface Layout {
  readonly frames: readonly Point[];
  readonly cards: readonly (readonly Point[])[];
  /** The row of corners that keeps the whole waste in view, in a game that needs it. */
  readonly strip: Rect | undefined;
}

export const cardArea = ({ x, y }: Point): Rect => rect(x, y, CARD_WIDTH, CARD_HEIGHT);

function frameOf(position: Position, pile: Pile): Point {
  if (!isColumn(pile)) return { x: LEFT + pile * SLOT_WIDTH, y: TOP_ROW };
  const spacing = (9 * SLOT_WIDTH) / (position.faceDown.length - 1);
  return { x: LEFT + Math.round((pile - FIRST_COLUMN) * spacing), y: COLUMN_TOP };
}

/** A column closes up as it grows, face-down cards first. */
function fanColumn(frame: Point, total: number, down: number, bottom: number): Point[] {
  const room = bottom - frame.y - CARD_HEIGHT;
  const covered = Math.max(0, total - down - 1);
  const downStep = clamp(
    Math.floor((room - covered * FACE_UP_STEP) / (down || 1)),
    LEAST_FACE_DOWN_STEP,
    FACE_DOWN_STEP,
  );
  const upStep = clamp(Math.floor((room - down * downStep) / (covered || 1)), INDEX_HEIGHT, FACE_UP_STEP);
  return Array.from({ length: total }, (_, index) => ({
    x: frame.x,
    y: frame.y + Math.min(index, down) * downStep + Math.max(0, index - down) * upStep,
  }));
}

/** `bottom` is where the status line starts. */
export function layoutTable(rules: Rules, position: Position, bottom: number): Layout {
  // With one pass, the game is planned around the waste.
  const stripWidth = cardsIn(position, WASTE).length * CORNER_WIDTH;
  const strip = rules.passes === 1 ? rect(0, bottom - CORNER_HEIGHT, stripWidth, CORNER_HEIGHT) : undefined;
  const frames = pilesOf(position).map((pile) => frameOf(position, pile));
  const cards = frames.map((frame, pile) => {
    const total = cardsIn(position, pile).length;
    if (!isColumn(pile)) return new Array<Point>(total).fill(frame);
    return fanColumn(frame, total, faceDownIn(position, pile), (strip?.y ?? bottom) - 2);
  });
  return { frames, cards, strip };
}

export const pointOf = (layout: Layout, { pile, index }: Place): Point =>
  layout.cards[pile]?.[index] ?? layout.frames[pile] ?? { x: 0, y: 0 };

export const topPlace = (layout: Layout, pile: Pile): Place => ({
  pile,
  index: Math.max(0, (layout.cards[pile]?.length ?? 0) - 1),
});

/** The part of a card that no other covers. Under the top of a squared pile that is nothing. */
export function uncoveredArea(layout: Layout, place: Place): Rect {
  const point = pointOf(layout, place);
  const next = layout.cards[place.pile]?.[place.index + 1];
  return { ...cardArea(point), height: next ? next.y - point.y : CARD_HEIGHT };
}

/** A card and all that lie on it. */
export function runArea(layout: Layout, place: Place): Rect {
  const first = pointOf(layout, place);
  const last = pointOf(layout, topPlace(layout, place.pile));
  return { ...cardArea(first), height: last.y - first.y + CARD_HEIGHT };
}

export const pileArea = (layout: Layout, pile: Pile): Rect => runArea(layout, { pile, index: 0 });

export const cornerArea = (strip: Rect, index: number): Rect =>
  rect(strip.x + index * CORNER_WIDTH, strip.y, CORNER_WIDTH, CORNER_HEIGHT);
