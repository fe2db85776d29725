import { createFramebuffer, type Surface } from '../gfx/surface';
import { paintTitle, type TitleLook } from './title';

/** The title scene standing still, at its first moment, when both cards face the viewer. */
export function drawPoster(look: Omit<TitleLook, 'invitation'>): Surface {
  const poster = createFramebuffer();
  paintTitle(poster, 0, 0, { ...look, invitation: '' });
  return poster;
}
