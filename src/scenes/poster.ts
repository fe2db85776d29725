import { Colour } from '../gfx/colours';
import { grow, type Rect, rect, SCREEN } from '../gfx/geometry';
import { stamp } from '../gfx/sprite-effects';
import { createFramebuffer, type Surface } from '../gfx/surface';
import { headlineSprite, paintPanel } from './captions';
import { paintTitle, type TitleLook } from './title';

export const PLAY_BUTTON: Rect = rect(212, 340, 216, 52);

/** A moment of the title scene at which both cards face the viewer. */
const STILL_MS = 0;

/** The title scene standing still, with a button if `button` is a label. */
export function drawPoster(look: Omit<TitleLook, 'invitation'>, button?: string): Surface {
  const poster = createFramebuffer();
  paintTitle(poster, STILL_MS, 0, { ...look, invitation: '' });
  if (button === undefined) return poster;
  paintPanel(poster, grow(PLAY_BUTTON, -5), Colour.wine);
  stamp(poster, headlineSprite(button, 2), SCREEN.width / 2, PLAY_BUTTON.y + PLAY_BUTTON.height / 2);
  return poster;
}
