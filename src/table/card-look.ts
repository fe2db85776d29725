import { type Card, rankOf, suitOf } from '../core/cards';
import { type BackName, type CardStyle, cardBack, cardFace } from '../gfx/cards/index';
import { isUpright, type Size } from '../gfx/geometry';
import type { Surface } from '../gfx/surface';

export interface CardLook {
  readonly style: CardStyle;
  readonly back: BackName;
}

/** The same look in the pack that fits the screen. */
export const lookOn = (screen: Size, look: CardLook): CardLook =>
  isUpright(screen) ? { ...look, style: { ...look.style, narrow: true } } : look;

export const backSprite = ({ back, style }: CardLook): Surface => cardBack(back, style);

export const cardSprite = (card: Card, { style }: CardLook): Surface => cardFace(rankOf(card), suitOf(card), style);
