import { CARD_COUNT, type Card, rankOf, suitOf } from '../core/cards';
import { cardsIn, faceDownIn, isColumn, isFoundation, PACK, type Pile, WASTE } from '../core/position';
import { cardCorner, emptyFrame, type FrameMark } from '../gfx/cards/index';
import { Colour } from '../gfx/colours';
import { enclose, type Point, type Rect, rect, type Size } from '../gfx/geometry';
import { blit, createFramebuffer, createSurface, dither, fill, type Surface } from '../gfx/surface';
import { backSprite, type CardLook, cardSprite, lookOn } from './card-look';
import { flightState } from './flights';
import { cardArea, cornerArea, type Layout, type Place, pointOf } from './layout';
import { liftedCards, placesOf } from './motion';
import { paintGhosts } from './paint-ghosts';
import { paintPackEdges, paintPackPlates, paintTray } from './paint-pack';
import type { Table } from './table';

/** The rows of a covered card that show past the rounded corners of the one above. */
const CORNER_ROWS = 3;
export const HAND_SHADOW = 5;

let felt: Surface | undefined;

/** Green cloth with a faint woven lattice. */
function feltSurface({ width, height }: Size): Surface {
  if (felt?.width === width) return felt;
  felt = createSurface(width, height, Colour.felt);
  for (let y = 0; y < height; y += 4) {
    for (let x = y % 8; x < width; x += 8) {
      if ((x + y) % 32 === 0 || (x - y) % 32 === 0) felt.pixels[y * width + x] = Colour.pine;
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
  const shown = isColumn(pile) ? present : present.slice(pile === WASTE ? -1 - layout.wasteFan : -1);
  const points = shown.map(({ index }) => pointOf(layout, { pile, index }));
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last) {
    const { x, y } = layout.frames[pile] as Point;
    blit(surface, emptyFrame(frameMark(table, pile), look.style), x, y);
    return;
  }
  const { width, height } = layout.card;
  fill(surface, rect(first.x + 3, first.y + 3, width - 1, last.y - first.y + height - 1), Colour.pine);
  if (pile === PACK) paintPackEdges(surface, cardArea(layout, first), present.length);
  shown.forEach(({ card, index }, order) => {
    const { x, y } = points[order] as Point;
    const next = points[order + 1];
    if (pile === WASTE && next) paintWasteEdge(surface, card, x, y, look);
    else {
      const sprite = index < down ? backSprite(look) : cardSprite(card, look);
      blit(surface, sprite, x, y, next ? next.y - y + CORNER_ROWS : height);
    }
  });
}

/** A card of the waste under another, with its rank above its suit in the sliver that shows. */
function paintWasteEdge(surface: Surface, card: Card, x: number, y: number, look: CardLook): void {
  const face = cardSprite(card, look);
  blit(surface, face, x, y);
  fill(surface, rect(x + 1, y + 2, face.width - 2, face.height - 4), Colour.white);
  const corner = cardCorner(rankOf(card), suitOf(card), look.style);
  blit(surface, corner, x, y, corner.height - 1);
}

/** Only the two edges of a shadow that the cards leave in view. */
function paintShadow(surface: Surface, { x, y, width, height }: Rect, depth: number): void {
  dither(surface, rect(x + width - 2, y + depth, depth + 2, height), Colour.black);
  dither(surface, rect(x + depth, y + height - 2, width, depth + 2), Colour.black);
}

/** The cards that wait to fly, the figures on the pack, and the cards that are on the move. */
function paintFlights(surface: Surface, table: Table, look: CardLook): void {
  const { flights, position, layout, time } = table;
  const places = flights.size > 0 ? placesOf(position) : [];
  const cards = [...flights].flatMap(([card, flight]) => {
    const place = places[card] as Place;
    const state = flightState(flight, pointOf(layout, place), time);
    if (!state) return [];
    const { leg, isWaiting } = state;
    const faceUp = isWaiting ? leg.faceUp : place.index >= faceDownIn(position, place.pile);
    const height = isWaiting ? leg.depth : place.index + (leg.kind === 'fly' ? CARD_COUNT : 0);
    return [{ ...state, height, sprite: faceUp ? cardSprite(card, look) : backSprite(look) }];
  });
  cards.sort((a, b) => a.height - b.height);
  const waiting = cards.filter(({ isWaiting }) => isWaiting);
  for (const { sprite, x, y } of waiting) blit(surface, sprite, x, y);
  const inPack = cardsIn(position, PACK).filter((card) => !flights.has(card)).length;
  if (table.showsCounts)
    paintPackPlates(surface, table, inPack + waiting.filter(({ leg }) => leg.pile === PACK).length);
  for (const { sprite, x, y, lift, leg } of cards.filter(({ isWaiting }) => !isWaiting)) {
    if (leg.kind === 'fly') paintShadow(surface, cardArea(layout, { x, y }), Math.round(2 + lift * HAND_SHADOW));
    blit(surface, sprite, x, y);
  }
}

function paintRestingCards(surface: Surface, table: Table, away: readonly Card[], look: CardLook): void {
  const { position, layout } = table;
  surface.pixels.set(feltSurface(surface).pixels);
  paintTray(surface, layout);
  const isAway = (card: Card): boolean => away.includes(card);
  for (let pile = PACK; pile < position.piles.length; pile++) paintPile(surface, table, pile, isAway, look);
  const { strip } = layout;
  if (strip) {
    cardsIn(position, WASTE).forEach((card, index) => {
      const { x, y } = cornerArea(layout, strip, index);
      blit(surface, cardCorner(rankOf(card), suitOf(card), look.style), x, y);
    });
    if (strip.width > 0) fill(surface, { ...strip, x: strip.x + strip.width, width: 1 }, Colour.black);
  }
}

/** What is at rest changes far less often than a frame is drawn, so each table keeps its last picture of it. */
const stills = new WeakMap<
  Table,
  { readonly picture: Surface; readonly layout?: Layout; readonly signature?: string }
>();

/** The felt, the piles, then whatever `mark` paints on them, the cards in flight and the ghosts. */
export function paintTable(surface: Surface, table: Table, wideLook: CardLook, mark?: () => void): void {
  const look = lookOn(surface, wideLook);
  const away = [...table.flights.keys(), ...liftedCards(table).keys()];
  const signature = JSON.stringify([away, look.style, look.back]);
  const kept = stills.get(table);
  const still = kept?.picture.width === surface.width ? kept : { picture: createFramebuffer(surface) };
  if (still.layout !== table.layout || still.signature !== signature) {
    paintRestingCards(still.picture, table, away, look);
    stills.set(table, { picture: still.picture, layout: table.layout, signature });
  }
  surface.pixels.set(still.picture.pixels);
  mark?.();
  paintFlights(surface, table, look);
  if (table.hand.kind !== 'dragging') paintGhosts(surface, table, look);
}

/** The cards in hand, which go above all else on the table. Returns where they are. */
export function paintHand(surface: Surface, table: Table, look: CardLook): Rect | undefined {
  const cards = [...liftedCards(table)];
  const first = cards[0]?.[1];
  const last = cards.at(-1)?.[1];
  if (!first || !last) return undefined;
  const area = enclose([cardArea(table.layout, first), cardArea(table.layout, last)]);
  paintShadow(surface, area, HAND_SHADOW);
  cards.forEach(([card, { x, y }], order) => {
    const next = cards[order + 1]?.[1];
    blit(surface, cardSprite(card, lookOn(surface, look)), x, y, next && next.y - y + CORNER_ROWS);
  });
  return area;
}
