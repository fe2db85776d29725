import { cardsIn, WASTE } from '../../core/position';
import { CARD_HEIGHT, CARD_WIDTH } from '../../gfx/cards/index';
import { Colour } from '../../gfx/colours';
import { blit } from '../../gfx/surface';
import { cardSprite } from '../../table/paint';
import { paintWell } from '../../widgets/chrome';
import { button, type PicturePart, text } from '../../widgets/dialog';
import type { App } from '../app';
import { lookOf } from '../layers/board';
import { showDialog } from '../layers/dialog';

const CARDS_IN_ROW = 16;
const STEP = 32;
const ROW_STEP = 44;
const MARGIN = 7;

export function showWaste(app: App): void {
  const { words } = app;
  const cards = cardsIn(app.session.game.position, WASTE);
  const rows = Math.ceil(cards.length / CARDS_IN_ROW);
  const picture: PicturePart = {
    kind: 'picture',
    label: cards.map(words.cardName).join(', '),
    height: (rows - 1) * ROW_STEP + CARD_HEIGHT + 2 * MARGIN,
    paint: (surface, area) => {
      paintWell(surface, area, Colour.felt);
      cards.forEach((card, index) => {
        const x = area.x + MARGIN + (index % CARDS_IN_ROW) * STEP;
        blit(surface, cardSprite(card, lookOf(app)), x, area.y + MARGIN + Math.floor(index / CARDS_IN_ROW) * ROW_STEP);
      });
    },
  };
  showDialog(app, {
    title: words.waste.title,
    columns: ((CARDS_IN_ROW - 1) * STEP + CARD_WIDTH + 2 * MARGIN) / 8,
    parts: [text(words.waste.text), picture],
    buttons: [button(words.buttons.close)],
    dismissOnAnyKey: true,
  });
}
