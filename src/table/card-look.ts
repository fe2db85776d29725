import { type Card, rankOf, suitOf } from '../core/cards';
import { type BackName, type CardStyle, cardFace } from '../gfx/cards/index';
import type { Surface } from '../gfx/surface';

export interface CardLook {
  readonly style: CardStyle;
  readonly back: BackName;
}

export const cardSprite = (card: Card, { style }: CardLook): Surface => cardFace(rankOf(card), suitOf(card), style);
