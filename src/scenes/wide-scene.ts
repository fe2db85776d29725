import { Colour } from '../gfx/colours';
import { type Rect, SCREEN } from '../gfx/geometry';
import { once } from '../gfx/sprite-effects';
import { blit, createFramebuffer, type Surface } from '../gfx/surface';
import { paintGoldFrame } from './captions';
import { paintCloth } from './history';

const canvas = once(() => createFramebuffer());

/**
 * Shows a scene that is painted for 640x480, on either screen. The upright one shows its middle 480 columns, pixel for
 * pixel, framed on the shawl's cloth. So write text afterwards, on `surface` itself. `top` is the scene's first row there,
 * and `slide` moves the cloth. Returns where the scene lies, with its hidden sides.
 */
export function paintWideScene(
  surface: Surface,
  paint: (wide: Surface) => void,
  { top = (surface.height - SCREEN.height) / 2, slide = 0 } = {},
): Rect {
  if (surface.width === SCREEN.width) {
    paint(surface);
    return SCREEN;
  }
  const area = { ...SCREEN, x: (surface.width - SCREEN.width) / 2, y: top };
  paint(canvas());
  paintCloth(surface, slide);
  paintGoldFrame(surface, area, Colour.black);
  blit(surface, canvas(), area.x, area.y);
  return area;
}
