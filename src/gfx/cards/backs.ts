import backsText from '../../../assets/cards/backs.txt?raw';
import { readPictureFile } from '../picture-file';
import { blit, type Surface } from '../surface';
import { blankCard, CARD_HEIGHT, repeatUpsideDown, spriteCache } from './card-stock';

export const BACKS = ['shawl', 'khokhloma', 'gzhel', 'firebird'] as const;
export type BackName = (typeof BACKS)[number];

const designs = readPictureFile('backs.txt', backsText);
const backs = spriteCache();

function drawBack(name: BackName): Surface {
  const card = blankCard();
  const design = designs.picture(name);
  blit(card, design, 0, 0);
  if (design.height < CARD_HEIGHT) repeatUpsideDown(card);
  return card;
}

export const cardBack = (name: BackName): Surface => backs(name, () => drawBack(name));
