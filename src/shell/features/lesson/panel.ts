import { Colour } from '../../../gfx/colours';
import { drawText } from '../../../gfx/font';
import { grow, isUpright, type Rect, rect } from '../../../gfx/geometry';
import { fill, outline, type Surface } from '../../../gfx/surface';
import type { ScreenStyle } from '../../../widgets/screen-style';
import { statusArea } from '../../../widgets/status-line';
import { fontFor, wrapText } from '../../../widgets/text';

const MARGIN = { x: 12, y: 7 };

export const panelRows = ({ screen, touchLayout }: ScreenStyle): number =>
  (touchLayout ? 4 : 3) + (isUpright(screen) ? 1 : 0);

/** Just above the status line, or in its place if all that it holds stands outside the picture. */
export function panelArea(style: ScreenStyle): Rect {
  const height = panelRows(style) * fontFor(style.touchLayout).height + 2 * MARGIN.y;
  const bottom = style.hasTouchButtons ? style.screen.height : statusArea(style).y;
  return rect(0, bottom - height, style.screen.width, height);
}

export const panelLines = (text: string, { screen, touchLayout }: ScreenStyle): string[] =>
  wrapText(text, Math.floor((screen.width - 2 * MARGIN.x) / fontFor(touchLayout).width));

export interface PanelText {
  /** The rule that the step teaches, or what was wrong with the last try. */
  readonly explanation: string;
  readonly isCorrection: boolean;
  readonly instruction: string;
}

/** The instruction stands at the foot, and wins if the two are short of room. */
export function paintLessonPanel(surface: Surface, style: ScreenStyle, text: PanelText): void {
  const area = panelArea(style);
  const font = fontFor(style.touchLayout);
  const instruction = panelLines(text.instruction, style);
  const rowsAbove = panelRows(style) - instruction.length;
  const write = (lines: readonly string[], firstRow: number, ink: number): void =>
    lines.forEach((line, row) => {
      drawText(surface, line, MARGIN.x, area.y + MARGIN.y + (firstRow + row) * font.height, ink, font);
    });
  fill(surface, area, text.isCorrection ? Colour.wine : Colour.navy);
  outline(surface, area, Colour.black);
  outline(surface, grow(area, -2), Colour.ochre);
  write(panelLines(text.explanation, style).slice(0, rowsAbove), 0, Colour.white);
  write(instruction, rowsAbove, Colour.gold);
}
