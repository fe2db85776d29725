import pipsText from '../../../assets/cards/pips.txt?raw';
import { Colour } from '../colours';
import { readPictureFile } from '../picture-file';
import { blit, type Surface } from '../surface';
import { recoloured, spriteCache, upsideDown } from './card-stock';
import { suitName } from './indices';

const LEFT = 6;
const CENTRE = 22;
const RIGHT = 38;
/** A pip whose top row is below this one stands on its head. */
const MIDDLE = 37;

/** By rank: the top rows of the pips in the two side columns, and of those in the centre column. */
const LAYOUTS: Readonly<Record<number, { sides: readonly number[]; centre: readonly number[] }>> = {
  2: { sides: [], centre: [16, 59] },
  3: { sides: [], centre: [16, MIDDLE, 59] },
  4: { sides: [16, 59], centre: [] },
  5: { sides: [16, 59], centre: [MIDDLE] },
  6: { sides: [16, MIDDLE, 59], centre: [] },
  7: { sides: [16, MIDDLE, 59], centre: [26] },
  8: { sides: [16, MIDDLE, 59], centre: [26, 49] },
  9: { sides: [15, 30, 45, 60], centre: [MIDDLE] },
  10: { sides: [15, 30, 45, 60], centre: [22, 53] },
};

const pips = readPictureFile('pips.txt', pipsText);
const inkedPips = spriteCache();

export function printPips(card: Surface, rank: number, suit: number, ink: number): void {
  const upright = inkedPips(`${suit} ${ink}`, () => recoloured(pips.picture(suitName(suit)), Colour.black, ink));
  const inverted = upsideDown(upright);
  const printColumn = (x: number, tops: readonly number[] = []): void => {
    for (const y of tops) blit(card, y > MIDDLE ? inverted : upright, x, y);
  };
  printColumn(LEFT, LAYOUTS[rank]?.sides);
  printColumn(CENTRE, LAYOUTS[rank]?.centre);
  printColumn(RIGHT, LAYOUTS[rank]?.sides);
}
