import framesText from '../../../assets/cards/frames.txt?raw';
import { readPictureFile } from '../picture-file';
import { blit, createSurface, type Surface } from '../surface';
import { CARD_HEIGHT, CARD_WIDTH, repeatUpsideDown, spriteCache } from './card-stock';
import { type CardStyle, rankName } from './style';

export const FRAME_MARKS = ['ace', 'king', 'none', 'turn', 'extra-turn', 'stop'] as const;
export type FrameMark = (typeof FRAME_MARKS)[number];

const pictures = readPictureFile('frames.txt', framesText);
const frames = spriteCache();

function pictureName(mark: FrameMark, style: CardStyle): string {
  if (mark === 'ace') return rankName(1, style);
  return mark === 'king' ? 'K' : mark;
}

function drawFrame(name: string): Surface {
  const frame = createSurface(CARD_WIDTH, CARD_HEIGHT);
  blit(frame, pictures.picture('frame'), 0, 0);
  repeatUpsideDown(frame);
  if (name !== 'none') {
    const sign = pictures.picture(name);
    blit(frame, sign, (CARD_WIDTH - sign.width) >> 1, (CARD_HEIGHT - sign.height) >> 1);
  }
  return frame;
}

/** A place for a pile, through which the felt shows. */
export function emptyFrame(mark: FrameMark, style: CardStyle): Surface {
  const name = pictureName(mark, style);
  return frames(name, () => drawFrame(name));
}
