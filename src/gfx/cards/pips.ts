import pipsText from '../../../assets/cards/pips.txt?raw';
import { readPictureFile } from '../picture-file';
import { blit, type Surface } from '../surface';
import { upsideDown } from './card-stock';
import { type CardStyle, styledPip, suitName } from './style';

const LEFT = 12;
const CENTRE = 28;
const RIGHT = 44;
/** A pip whose centre is below this row stands on its head. */
const MIDDLE = 43;
const MOST_LARGE_PIPS = 8;

/** By rank: the middle rows of the pips in the two side columns, and of those in the centre column. */
const LAYOUTS: Readonly<Record<number, { sides: readonly number[]; centre: readonly number[] }>> = {
  2: { sides: [], centre: [22, 65] },
  3: { sides: [], centre: [22, MIDDLE, 65] },
  4: { sides: [22, 65], centre: [] },
  5: { sides: [22, 65], centre: [MIDDLE] },
  6: { sides: [22, MIDDLE, 65], centre: [] },
  7: { sides: [22, MIDDLE, 65], centre: [32] },
  8: { sides: [22, MIDDLE, 65], centre: [32, 55] },
  9: { sides: [21, 36, 51, 66], centre: [MIDDLE] },
  10: { sides: [21, 36, 51, 66], centre: [28, 59] },
};

const pips = readPictureFile('pips.txt', pipsText);

export const smallPip = (suit: number, style: CardStyle): Surface =>
  styledPip(pips.picture(suitName(suit)), suit, style);

export function printPips(card: Surface, rank: number, suit: number, style: CardStyle): void {
  const name = rank <= MOST_LARGE_PIPS ? `large-${suitName(suit)}` : suitName(suit);
  const upright = styledPip(pips.picture(name), suit, style);
  const inverted = upsideDown(upright);
  const reach = upright.width >> 1;
  const printColumn = (x: number, rows: readonly number[] = []): void => {
    for (const y of rows) blit(card, y > MIDDLE ? inverted : upright, x - reach, y - reach);
  };
  printColumn(LEFT, LAYOUTS[rank]?.sides);
  printColumn(CENTRE, LAYOUTS[rank]?.centre);
  printColumn(RIGHT, LAYOUTS[rank]?.sides);
}
