// Writes the contact sheet of the cards: npm run art
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  BACKS,
  CARD_HEIGHT,
  CARD_WIDTH,
  type CardStyle,
  CORNER_HEIGHT,
  CORNER_WIDTH,
  cardBack,
  cardCorner,
  cardFace,
  cardSize,
  emptyFrame,
  FRAME_MARKS,
  INDEX_HEIGHT,
} from '../src/gfx/cards';
import { Colour } from '../src/gfx/colours';
import { PALETTES } from '../src/gfx/palettes';
import { blit, createSurface } from '../src/gfx/surface';
import { encodePng } from './png';

const SHEET_PATH = 'docs/images/cards.png';
const SCALE = 2;
const GAP = 6;
const BACK_STRIP = 3;
const SUITS = [0, 1, 2, 3];
const RANKS = Array.from({ length: 13 }, (_, index) => index + 1);
const PLAIN: CardStyle = { russianIndices: false, fourColours: false };
const RUSSIAN_IN_FOUR_COLOURS: CardStyle = { russianIndices: true, fourColours: true };

const left = (column: number): number => GAP + column * (CARD_WIDTH + GAP);
const top = (row: number): number => GAP + row * (CARD_HEIGHT + GAP);

const LARGE_PRINT_TOP = top(6) + 2 * (CORNER_HEIGHT + GAP);
const NARROW_TOP = LARGE_PRINT_TOP + 2 * (CARD_HEIGHT + GAP);
const NARROW: CardStyle = { ...PLAIN, narrow: true };
const NARROW_CARD = cardSize(NARROW);

const sheet = createSurface(left(RANKS.length), NARROW_TOP + 5 * (NARROW_CARD.height + GAP), Colour.felt);

function drawPack(): void {
  for (const suit of SUITS) {
    for (const rank of RANKS) blit(sheet, cardFace(rank, suit, PLAIN), left(rank - 1), top(suit));
  }
}

function drawBacksAndFrames(row: number): void {
  const sprites = [
    ...BACKS.map((name) => cardBack(name)),
    ...FRAME_MARKS.map((mark) => emptyFrame(mark, PLAIN)),
    emptyFrame('ace', RUSSIAN_IN_FOUR_COLOURS),
    cardFace(1, 0, RUSSIAN_IN_FOUR_COLOURS),
    cardFace(1, 3, RUSSIAN_IN_FOUR_COLOURS),
  ];
  for (const [column, sprite] of sprites.entries()) blit(sheet, sprite, left(column), top(row));
}

/** Columns closed up as far as they ever are in play. */
function drawTightColumns(row: number): void {
  const runs = [
    [13, 12, 11, 10],
    [9, 8, 7, 6],
    [5, 4, 3, 2],
  ];
  BACKS.forEach((back, index) => {
    const x = left(index);
    const style = index === BACKS.length - 1 ? RUSSIAN_IN_FOUR_COLOURS : PLAIN;
    let y = top(row);
    for (let hidden = 0; hidden < 5; hidden++, y += BACK_STRIP) blit(sheet, cardBack(back), x, y);
    for (const rank of runs[index % runs.length] ?? []) {
      blit(sheet, cardFace(rank, (rank % 2) * 2 + ((rank >> 1) % 2), style), x, y);
      y += INDEX_HEIGHT;
    }
  });
}

function drawOtherStyle(row: number): void {
  for (let column = BACKS.length; column < RANKS.length; column++) {
    blit(sheet, cardFace(column + 1, column % 4, RUSSIAN_IN_FOUR_COLOURS), left(column), top(row));
  }
}

function drawCorners(y: number, style: CardStyle): void {
  for (const suit of SUITS) {
    for (const rank of RANKS) {
      const x = left(BACKS.length) + (suit * RANKS.length + rank - 1) * CORNER_WIDTH;
      blit(sheet, cardCorner(rank, suit, style), x, y);
    }
  }
}

function drawLargePrint(y: number, style: CardStyle, firstSuit: number): void {
  for (const rank of RANKS) {
    blit(sheet, cardFace(rank, (firstSuit + rank) % 4, { ...style, largePrint: true }), left(rank - 1), y);
  }
}

/** The plain pack with some cards in the other styles beside it, and then the backs and the empty places. */
function drawNarrowPack(): void {
  const hollow = { ...NARROW, hollowPips: true };
  const rows = [
    ...SUITS.map((suit) => [
      ...RANKS.map((rank) => cardFace(rank, suit, NARROW)),
      cardFace(13 - suit, suit, { ...NARROW, ...RUSSIAN_IN_FOUR_COLOURS }),
      cardFace(1, suit, suit < 2 ? { ...NARROW, ...RUSSIAN_IN_FOUR_COLOURS } : hollow),
      cardFace(10 - suit, 2 + (suit & 1), hollow),
    ]),
    [...BACKS.map((name) => cardBack(name, NARROW)), ...FRAME_MARKS.map((mark) => emptyFrame(mark, NARROW))],
  ];
  for (const [row, sprites] of rows.entries()) {
    for (const [column, sprite] of sprites.entries()) {
      blit(sheet, sprite, GAP + column * (NARROW_CARD.width + GAP), NARROW_TOP + row * (NARROW_CARD.height + GAP));
    }
  }
}

drawPack();
drawNarrowPack();
drawBacksAndFrames(4);
drawTightColumns(5);
drawOtherStyle(5);
drawCorners(top(6), PLAIN);
drawCorners(top(6) + CORNER_HEIGHT + GAP, RUSSIAN_IN_FOUR_COLOURS);
drawLargePrint(LARGE_PRINT_TOP, PLAIN, 0);
drawLargePrint(LARGE_PRINT_TOP + CARD_HEIGHT + GAP, { ...PLAIN, russianIndices: true, hollowPips: true }, 2);

mkdirSync(dirname(SHEET_PATH), { recursive: true });
writeFileSync(SHEET_PATH, encodePng(sheet, PALETTES.vga, SCALE));
console.log(`Wrote ${SHEET_PATH}`);
