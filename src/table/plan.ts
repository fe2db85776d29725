import { cardsIn, FIRST_COLUMN, FIRST_FOUNDATION, type Position, WASTE } from '../core/position';
import type { Rules } from '../core/rules';
import { cardSize, cornerSize } from '../gfx/cards/index';
import { isUpright, type Point, type Rect, rect, type Size } from '../gfx/geometry';

// Where the piles stand on each of the two screens.

/** The screen, the rows of it that the table has, and the size of its print. */
export interface Felt {
  readonly screen: Rect;
  readonly top: number;
  readonly bottom: number;
  readonly largePrint: boolean;
}

export interface Plan {
  readonly card: Size;
  /** The sliver that stands for a covered card of the waste. */
  readonly corner: Size;
  /** By pile. */
  readonly frames: readonly Point[];
  /** The wood under the pack and the waste. */
  readonly tray: Rect;
  /** This many cards show their corners beside the top of the waste. */
  readonly wasteFan: number;
  /** The rows of corners that keep the whole waste in view, in a game that needs it. */
  readonly strip: Rect | undefined;
  /** Where the columns end: above the strip and a tray at the bottom, or else at the end of the felt. */
  readonly floor: number;
}

const TOP_MARGIN = 4;
const ROW_GAP = 5;
const WASTE_FAN = 2;
const FOUNDATIONS = FIRST_COLUMN - FIRST_FOUNDATION;
const CORNERS_IN_ROW = 17;
const LEAST_TRAY_ROWS = 2;

/** Frames at even steps, from the first at `left` to the last at `right`. */
const rowOf = (count: number, left: number, right: number, y: number): Point[] =>
  Array.from({ length: count }, (_, index) => ({ x: left + Math.round((index * (right - left)) / (count - 1)), y }));

/** The pack, the waste and the foundations share the top row. The strip is one row at the bottom. */
function widePlan({ top, bottom }: Felt, columns: number, listed: number | undefined): Plan {
  const [card, corner] = [cardSize({}), cornerSize({})];
  const y = top + TOP_MARGIN;
  const strip =
    listed === undefined ? undefined : rect(0, bottom - corner.height, listed * corner.width, corner.height);
  return {
    card,
    corner,
    frames: [
      { x: 3, y },
      { x: 90, y },
      ...rowOf(FOUNDATIONS, 159, 579, y),
      ...rowOf(columns, 3, 579, y + card.height + ROW_GAP),
    ],
    tray: rect(0, top, 153, TOP_MARGIN + card.height + 3),
    wasteFan: WASTE_FAN,
    strip,
    floor: strip?.y ?? bottom,
  };
}

/** The tray is at the bottom, under the thumbs. The strip lies in it, and raises it once two rows are full. */
function uprightPlan({ screen, top, bottom }: Felt, columns: number, listed: number | undefined): Plan {
  const [card, corner] = [cardSize({ narrow: true }), cornerSize({ narrow: true })];
  const y = top + TOP_MARGIN;
  const rows = Math.ceil((listed ?? 0) / CORNERS_IN_ROW);
  const floor = bottom - Math.max(LEAST_TRAY_ROWS, rows) * corner.height - 4;
  const hasStrip = listed !== undefined;
  const [wasteLeft, packLeft, trayLeft] = hasStrip ? [369, 423, 0] : [202, 266, 148];
  const trayY = bottom - card.height - 7;
  return {
    card,
    corner,
    frames: [
      { x: packLeft, y: trayY },
      { x: wasteLeft, y: trayY },
      ...rowOf(FOUNDATIONS, 42, 392, y),
      ...rowOf(columns, 1, 433, y + card.height + ROW_GAP),
    ],
    tray: rect(trayLeft, floor + 1, screen.width - 2 * trayLeft, bottom - floor - 1),
    wasteFan: hasStrip ? 0 : WASTE_FAN,
    strip: hasStrip
      ? rect(3, floor + 3, Math.min(listed, CORNERS_IN_ROW) * corner.width, rows * corner.height)
      : undefined,
    floor,
  };
}

export function planTable(rules: Rules, position: Position, felt: Felt): Plan {
  // With one pass, the game is planned around the waste.
  const listed = rules.passes === 1 ? cardsIn(position, WASTE).length : undefined;
  return (isUpright(felt.screen) ? uprightPlan : widePlan)(felt, position.faceDown.length, listed);
}
