import framesText from '../../../assets/cards/frames.txt?raw';
import { readPictureFile } from '../picture-file';
import { blit, createSurface, type Surface } from '../surface';
import { narrowDesigns } from './backs';
import { cardSize, repeatUpsideDown, spriteCache } from './card-stock';
import { type CardStyle, rankName } from './style';

export const FRAME_MARKS = ['ace', 'king', 'none', 'turn', 'extra-turn', 'stop'] as const;
export type FrameMark = (typeof FRAME_MARKS)[number];

const pictures = readPictureFile('frames.txt', framesText);
const frames = spriteCache();

function pictureName(mark: FrameMark, style: CardStyle): string {
  if (mark === 'ace') return rankName(1, style);
  return mark === 'king' ? 'K' : mark;
}

function drawFrame(name: string, style: CardStyle): Surface {
  const { width, height } = cardSize(style);
  const frame = createSurface(width, height);
  blit(frame, (style.narrow ? narrowDesigns : pictures).picture('frame'), 0, 0);
  repeatUpsideDown(frame);
  if (name !== 'none') {
    const sign = pictures.picture(name);
    blit(frame, sign, (width - sign.width) >> 1, (height - sign.height) >> 1);
  }
  return frame;
}

/** A place for a pile, through which the felt shows. */
export function emptyFrame(mark: FrameMark, style: CardStyle): Surface {
  const name = pictureName(mark, style);
  return frames(style.narrow ? `narrow ${name}` : name, () => drawFrame(name, style));
}
