import { Colour } from '../../../gfx/colours';
import { drawText, type Font, textWidth } from '../../../gfx/font';
import { grow, type Rect, rect } from '../../../gfx/geometry';
import { fill, outline, type Surface } from '../../../gfx/surface';
import type { GameResult } from '../../../saves/results';
import { paintWell } from '../../../widgets/chrome';

export const CHART_GAMES = 30;

const MARGIN = 4;
const LEAST_BAR = 4;

/**
 * A bar for each game, as long as its moves: up for a win and down for the rest, so that it reads without colour. An
 * unfinished game's bar is hollow. `labels` name the upper half and the lower.
 */
export function paintResultsChart(
  surface: Surface,
  area: Rect,
  results: readonly GameResult[],
  { caption, labels }: { readonly caption: string; readonly labels: readonly string[] },
  font: Font,
): void {
  const inside = grow(area, -MARGIN);
  const half = inside.height >> 1;
  const middle = inside.y + half;
  const left = inside.x + Math.max(...labels.map((label) => textWidth(`${label} `, font)));
  const step = Math.floor((inside.x + inside.width - left) / CHART_GAMES);
  const most = Math.max(1, ...results.map(({ moves }) => moves));
  paintWell(surface, area, Colour.navy);
  labels.forEach((label, row) => {
    drawText(surface, label, inside.x, inside.y + row * half + ((half - font.height) >> 1), Colour.white, font);
  });
  fill(surface, rect(inside.x, middle, inside.width, 1), Colour.slate);
  const captionLeft = inside.x + inside.width - textWidth(caption, font);
  if (captionLeft > left + results.length * step)
    drawText(surface, caption, captionLeft, inside.y, Colour.silver, font);
  results.forEach(({ status, moves }, index) => {
    const height = Math.max(LEAST_BAR, Math.round(((half - 1) * moves) / most));
    const bar = rect(left + index * step, status === 'won' ? middle - height : middle + 1, step - 3, height);
    (status === 'playing' ? outline : fill)(surface, bar, status === 'won' ? Colour.gold : Colour.silver);
  });
}
