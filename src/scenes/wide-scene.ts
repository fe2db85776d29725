import { Colour } from '../gfx/colours';
import { type Rect, rect, SCREEN } from '../gfx/geometry';
import { once } from '../gfx/sprite-effects';
import { blit, createFramebuffer, type Surface } from '../gfx/surface';
import { paintGoldFrame } from './captions';

const canvas = once(() => createFramebuffer());

/**
 * Shows a scene that is painted for 640x480, on either screen. The upright one shows its middle 480 columns, pixel for
 * pixel, in a frame. So write text afterwards, on `surface` itself. Returns where the scene lies, with its hidden sides.
 */
export function paintWideScene(surface: Surface, paint: (wide: Surface) => void): Rect {
  if (surface.width === SCREEN.width) {
    paint(surface);
    return SCREEN;
  }
  const area = rect(
    (surface.width - SCREEN.width) / 2,
    (surface.height - SCREEN.height) / 2,
    SCREEN.width,
    SCREEN.height,
  );
  paint(canvas());
  surface.pixels.fill(Colour.black);
  paintGoldFrame(surface, area, Colour.black);
  blit(surface, canvas(), area.x, area.y);
  return area;
}
