import backsText from '../../../assets/cards/backs.txt?raw';
import narrowText from '../../../assets/cards/narrow-backs.txt?raw';
import { readPictureFile } from '../picture-file';
import { blit, type Surface } from '../surface';
import { blankCard, cardSize, repeatUpsideDown, spriteCache } from './card-stock';
import type { CardStyle } from './style';

export const BACKS = ['shawl', 'khokhloma', 'gzhel', 'firebird'] as const;
export type BackName = (typeof BACKS)[number];

const designs = readPictureFile('backs.txt', backsText);
export const narrowDesigns = readPictureFile('narrow-backs.txt', narrowText);
const backs = spriteCache();

function drawBack(name: BackName, narrow: boolean): Surface {
  const card = blankCard(cardSize({ narrow }));
  const design = (narrow ? narrowDesigns : designs).picture(name);
  blit(card, design, 0, 0);
  if (design.height < card.height) repeatUpsideDown(card);
  return card;
}

export const cardBack = (name: BackName, { narrow = false }: Pick<CardStyle, 'narrow'> = {}): Surface =>
  backs(narrow ? `narrow ${name}` : name, () => drawBack(name, narrow));
