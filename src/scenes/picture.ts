import { Colour } from '../gfx/colours';
import { drawText, textWidth } from '../gfx/font';
import { rect, type Size } from '../gfx/geometry';
import { blit, fill, type Surface } from '../gfx/surface';
import { paintGoldFrame, paintPlaque } from './captions';
import { drift } from './drift';
import { paintCloth } from './history';

/** The largest picture that fits the screen either way up, with its caption. Dithered pixels cannot be scaled. */
export const PICTURE_ROOM: Size = { width: 448, height: 336 };
export const CAPTION_COLUMNS = 54;
export const CAPTION_LINES = 3;

const LINE_HEIGHT = 18;
const MARGIN = 8;
const INVITATION_ROOM = 44;

export interface PictureLook {
  /** Undefined while it is being decoded. */
  readonly picture: Surface | undefined;
  /** Already wrapped to CAPTION_COLUMNS. */
  readonly caption: readonly string[];
  readonly invitation: string;
}

/** A picture is shrunk to fit the room, and never enlarged. */
export function fittedSize({ width, height }: Size): Size {
  const scale = Math.min(1, PICTURE_ROOM.width / width, PICTURE_ROOM.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** A curator's picture in a frame, over its label. */
export function paintPicture(surface: Surface, ms: number, lap: number, look: PictureLook): void {
  const { picture, caption } = look;
  paintCloth(surface, Math.floor(ms / 90) + lap * 37);
  if (!picture) return;
  const labelHeight = caption.length > 0 ? caption.length * LINE_HEIGHT + MARGIN : 0;
  const width = Math.max(picture.width, ...caption.map((line) => textWidth(line) + 2 * MARGIN));
  const height = picture.height + labelHeight;
  const sway = drift(ms, lap, 8, 30000);
  const lift = drift(ms, lap * 2, 4, 23000);
  const x = ((surface.width - width) >> 1) + sway;
  const y = ((surface.height - INVITATION_ROOM - height) >> 1) + lift;
  paintGoldFrame(surface, rect(x, y, width, height), Colour.black);
  blit(surface, picture, x + ((width - picture.width) >> 1), y);
  fill(surface, rect(x, y + picture.height, width, labelHeight), Colour.white);
  caption.forEach((line, row) => {
    const top = y + picture.height + 6 + row * LINE_HEIGHT;
    drawText(surface, line, x + ((width - textWidth(line)) >> 1), top, Colour.black);
  });
  paintPlaque(surface, look.invitation, surface.height - INVITATION_ROOM + 4 + lift, Colour.gold, -sway);
}
