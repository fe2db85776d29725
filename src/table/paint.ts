import { type Card, rankOf, suitOf } from '../core/cards';
import { cardsIn, faceDownIn, isColumn, isFoundation, PACK, type Pile, WASTE } from '../core/position';
import {
  type BackName,
  CARD_HEIGHT,
  CARD_WIDTH,
  type CardStyle,
  cardBack,
  cardCorner,
  cardFace,
  emptyFrame,
  type FrameMark,
} from '../gfx/cards/index';
import { Colour } from '../gfx/colours';
import { type Point, type Rect, rect, SCREEN } from '../gfx/geometry';
import { blit, createFramebuffer, createSurface, dither, fill, type Surface } from '../gfx/surface';
import { cornerArea, type Layout, type Place, pointOf } from './layout';
import { flightPoint, liftedCards, placesOf } from './motion';
import type { Table } from './table';

export interface CardLook {
  readonly style: CardStyle;
  readonly back: BackName;
}

/** The rows of a covered card that show past the rounded corners of the one above. */
const CORNER_ROWS = 3;
export const HAND_SHADOW = 5;

export const cardSprite = (card: Card, { style }: CardLook): Surface => cardFace(rankOf(card), suitOf(card), style);

let felt: Surface | undefined;

/** Green cloth with a faint woven lattice. */
function feltSurface(): Surface {
  if (felt) return felt;
  felt = createSurface(SCREEN.width, SCREEN.height, Colour.felt);
  for (let y = 0; y < SCREEN.height; y += 4) {
    for (let x = y % 8; x < SCREEN.width; x += 8) {
      if ((x + y) % 32 === 0 || (x - y) % 32 === 0) felt.pixels[y * SCREEN.width + x] = Colour.pine;
    }
  }
  return felt;
}

function frameMark({ rules, position }: Table, pile: Pile): FrameMark {
  if (isFoundation(pile)) return 'ace';
  if (isColumn(pile)) return rules.emptyColumnTakes === 'king' ? 'king' : 'none';
  if (pile === WASTE) return 'none';
  // Cards are still on their way to the pack that has just been turned.
  if (cardsIn(position, PACK).length > 0) return 'none';
  if (rules.passes === 1 || cardsIn(position, WASTE).length === 0) return 'stop';
  return position.pass < rules.passes ? 'turn' : 'extra-turn';
}

function paintPile(surface: Surface, table: Table, pile: Pile, isAway: (card: Card) => boolean, look: CardLook): void {
  const { position, layout } = table;
  const down = faceDownIn(position, pile);
  const present = cardsIn(position, pile).flatMap((card, index) => (isAway(card) ? [] : [{ card, index }]));
  const shown = isColumn(pile) ? present : present.slice(-1);
  const points = shown.map(({ index }) => pointOf(layout, { pile, index }));
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last) {
    const { x, y } = pointOf(layout, { pile, index: 0 });
    blit(surface, emptyFrame(frameMark(table, pile), look.style), x, y);
    return;
  }
  fill(surface, rect(first.x + 3, first.y + 3, CARD_WIDTH - 1, last.y - first.y + CARD_HEIGHT - 1), Colour.pine);
  shown.forEach(({ card, index }, order) => {
    const { x, y } = points[order] as Point;
    const next = points[order + 1];
    const sprite = index < down ? cardBack(look.back) : cardSprite(card, look);
    blit(surface, sprite, x, y, next ? next.y - y + CORNER_ROWS : CARD_HEIGHT);
  });
}

function paintFlights(surface: Surface, { flights, position, layout, time }: Table, look: CardLook): void {
  if (flights.size === 0) return;
  const places = placesOf(position);
  const cards = [...flights].map(([card, flight]) => {
    const place = places[card] as Place;
    const isWaiting = time < flight.start;
    const faceUp = isWaiting ? flight.faceUp : place.index >= faceDownIn(position, place.pile);
    const height = isWaiting ? flight.depth : 1000 + place.index;
    return { card, faceUp, height, ...flightPoint(flight, pointOf(layout, place), time) };
  });
  for (const { card, faceUp, x, y } of cards.sort((a, b) => a.height - b.height)) {
    blit(surface, faceUp ? cardSprite(card, look) : cardBack(look.back), x, y);
  }
}

function paintRestingCards(surface: Surface, table: Table, away: readonly Card[], look: CardLook): void {
  const { position, layout } = table;
  surface.pixels.set(feltSurface().pixels);
  const isAway = (card: Card): boolean => away.includes(card);
  for (let pile = PACK; pile < position.piles.length; pile++) paintPile(surface, table, pile, isAway, look);
  const { strip } = layout;
  if (strip) {
    cardsIn(position, WASTE).forEach((card, index) => {
      const { x, y } = cornerArea(strip, index);
      blit(surface, cardCorner(rankOf(card), suitOf(card), look.style), x, y);
    });
    if (strip.width > 0) fill(surface, { ...strip, x: strip.width, width: 1 }, Colour.black);
  }
}

/** What is at rest changes far less often than a frame is drawn, so each table keeps its last picture of it. */
const stills = new WeakMap<
  Table,
  { readonly picture: Surface; readonly layout?: Layout; readonly signature?: string }
>();

/** The felt, the piles, then whatever `mark` paints on them, and the cards in flight. */
export function paintTable(surface: Surface, table: Table, look: CardLook, mark?: () => void): void {
  const away = [...table.flights.keys(), ...liftedCards(table).keys()];
  const signature = JSON.stringify([away, look.style, look.back]);
  const still = stills.get(table) ?? { picture: createFramebuffer() };
  if (still.layout !== table.layout || still.signature !== signature) {
    paintRestingCards(still.picture, table, away, look);
    stills.set(table, { picture: still.picture, layout: table.layout, signature });
  }
  surface.pixels.set(still.picture.pixels);
  mark?.();
  paintFlights(surface, table, look);
}

/** The cards in hand, which go above all else on the table. Answers where they are. */
export function paintHand(surface: Surface, table: Table, look: CardLook): Rect | undefined {
  const cards = [...liftedCards(table)];
  const first = cards[0]?.[1];
  const last = cards.at(-1)?.[1];
  if (!first || !last) return undefined;
  const area = rect(first.x, first.y, CARD_WIDTH, last.y - first.y + CARD_HEIGHT);
  const { x: left, y: top, width, height } = area;
  // Only the two edges of the shadow that the cards leave in view.
  dither(surface, rect(left + width - 2, top + HAND_SHADOW, HAND_SHADOW + 2, height), Colour.black);
  dither(surface, rect(left + HAND_SHADOW, top + height - 2, width, HAND_SHADOW + 2), Colour.black);
  cards.forEach(([card, { x, y }], order) => {
    const next = cards[order + 1]?.[1];
    blit(surface, cardSprite(card, look), x, y, next ? next.y - y + CORNER_ROWS : CARD_HEIGHT);
  });
  return area;
}
