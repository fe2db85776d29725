import { isRed } from '../core/cards';
import { cardsIn, faceDownIn, isColumn, type Position } from '../core/position';
import type { Rules } from '../core/rules';
import { Colour } from '../gfx/colours';
import { type Rect, rect, SCREEN } from '../gfx/geometry';
import { fill, outline, type Surface } from '../gfx/surface';
import { DEFAULT_FELT, layoutTable } from './layout';

export const MINIATURE = { width: SCREEN.width / 4, height: 116 } as const;

/** The table at a quarter of its size, drawn afresh, as shrunken cards would be noise. */
export function paintMiniature(surface: Surface, area: Rect, rules: Rules, position: Position): void {
  const layout = layoutTable(rules, position, DEFAULT_FELT);
  const shrunk = (x: number, y: number): Rect => rect(area.x + 1 + (x >> 2), area.y + (y >> 2) - 3, 14, 21);
  layout.frames.forEach((frame, pile) => {
    outline(surface, shrunk(frame.x, frame.y), Colour.leaf);
    const cards = cardsIn(position, pile);
    cards.forEach((card, index) => {
      const point = layout.cards[pile]?.[index];
      if (!point || (!isColumn(pile) && index < cards.length - 1)) return;
      // Face-down cards need two rows each to be told apart.
      const down = faceDownIn(position, pile);
      const box = shrunk(point.x, isColumn(pile) && index < down ? frame.y + (index - (index % 2)) * 4 : point.y);
      fill(surface, box, index < down ? Colour.wine : Colour.white);
      outline(surface, box, Colour.black);
      const ink = isRed(card) ? Colour.red : Colour.black;
      if (index < down) {
        outline(surface, rect(box.x + 3, box.y + 4, 8, 13), Colour.gold);
        return;
      }
      fill(surface, rect(box.x + 2, box.y + 2, 4, 2), ink);
      fill(surface, rect(box.x + 5, box.y + 9, 4, 4), ink);
    });
  });
}
