import { Colour } from '../gfx/colours';
import { grow, type Rect, rect } from '../gfx/geometry';
import { fill, outline, type Surface } from '../gfx/surface';

export function ring(surface: Surface, area: Rect, colour: number): void {
  outline(surface, grow(area, 3), Colour.black);
  outline(surface, grow(area, 2), colour);
  outline(surface, grow(area, 1), colour);
}

export function dashedRing(surface: Surface, area: Rect, colour: number): void {
  ring(surface, area, colour);
  const { x, y, width, height } = grow(area, 2);
  for (let along = 4; along < width - 4; along += 8) {
    for (const top of [y, y + height - 2]) fill(surface, rect(x + along, top, 3, 2), Colour.black);
  }
  for (let along = 4; along < height - 4; along += 8) {
    for (const left of [x, x + width - 2]) fill(surface, rect(left, y + along, 2, 3), Colour.black);
  }
}
