import titleText from '../../assets/title.txt?raw';
import { CLEAR, Colour } from './colours';
import { contains, type Rect } from './geometry';
import { readPictureFile } from './picture-file';
import { drawPattern, dyed, flipped, mirrored, once, plot, stamp, swapInks } from './sprite-effects';
import type { Surface } from './surface';

const pictures = once(() => readPictureFile('assets/title.txt', titleText));

export const titleStamp = (name: string): Surface => pictures().picture(name);

const goldenRose = (): Surface =>
  dyed(
    titleStamp('rose'),
    swapInks({ [Colour.red]: Colour.gold, [Colour.wine]: Colour.ochre, [Colour.skin]: Colour.white }),
  );

/** A rose among four leaves. */
export function printRose(cloth: Surface, x: number, y: number, colour: 'red' | 'gold'): void {
  const leaf = titleStamp('leaf');
  stamp(cloth, leaf, x + 16, y - 8);
  stamp(cloth, mirrored(leaf), x - 16, y - 8);
  stamp(cloth, flipped(leaf), x + 15, y + 10);
  stamp(cloth, flipped(mirrored(leaf)), x - 15, y + 10);
  stamp(cloth, colour === 'red' ? titleStamp('rose') : goldenRose(), x, y);
}

/** The wine ground of the shawl, with its woven dots. */
export const clothAt = (x: number, y: number): number =>
  y % 6 === 0 && (x + (y % 12)) % 12 === 0 ? Colour.red : Colour.wine;

const FRINGE = 10;
const HEM = 8;
const ROSE_SPACING = 58;

function hemAt(depth: number, x: number): number {
  if (depth === 0 || depth === HEM - 1) return Colour.black;
  if (depth === 1 || depth === HEM - 2) return Colour.gold;
  return Math.abs((x % 6) - 3) + depth < 6 ? Colour.gold : Colour.red;
}

function fringeAt(drop: number, x: number): number {
  if (drop <= 3) return (x + drop) % 4 === 0 || (x - drop) % 4 === 0 ? Colour.gold : CLEAR;
  if (x % 4 === 1) return Colour.gold;
  return x % 4 === 2 && drop < FRINGE ? Colour.ochre : CLEAR;
}

/** A fringed shawl, folded to a triangle and hung by its long edge. No flower is centred within `plain`. */
export function drawShawl(width: number, height: number, plain: Rect): Surface {
  const middle = width >> 1;
  const edgeAt = (offset: number): number => {
    const out = offset / middle;
    return Math.round((height - FRINGE - 1) * (1 - 0.45 * out - 0.55 * out ** 3));
  };
  const shawl = drawPattern(width, height, 12, clothAt);
  for (let offset = 0, count = 0; offset < middle; offset += ROSE_SPACING / 2, count++) {
    const y = edgeAt(offset) - HEM - 18 - (offset / middle) ** 2 * 10;
    for (const x of [middle - offset, middle + offset]) {
      if (contains(plain, { x, y })) continue;
      if (count % 2 === 0) printRose(shawl, x, y, 'red');
      else stamp(shawl, titleStamp('cornflower'), x, y + 1);
    }
  }
  for (let x = 0; x < width; x++) {
    const offset = Math.abs(x - middle);
    const edge = edgeAt(offset);
    for (let y = edge - HEM + 1; y < height; y++) {
      const drop = y - edge;
      plot(shawl, x, y, drop <= 0 ? hemAt(-drop, offset) : drop <= FRINGE ? fringeAt(drop, offset) : CLEAR);
    }
  }
  return shawl;
}
