import { cardsIn, type Position, WASTE } from '../../../core/position';
import { CARD_HEIGHT, CARD_WIDTH } from '../../../gfx/cards/index';
import { Colour } from '../../../gfx/colours';
import { GLYPH_WIDTH } from '../../../gfx/font';
import { blit } from '../../../gfx/surface';
import { cardSprite } from '../../../table/card-look';
import { paintWell } from '../../../widgets/chrome';
import { button, type PicturePart, text } from '../../../widgets/dialog';
import type { Services } from '../services';
import { lookOf } from './view';

const CARDS_IN_ROW = 10;
const STEP = CARD_WIDTH + 1;
const ROW_STEP = 27;
const MARGIN = 5;

/** Rows of whole cards, each row over the last, so that every index shows in either print. */
export function showWaste(needs: Pick<Services, 'device' | 'settings' | 'dialogs'>, position: Position): void {
  const { words } = needs.settings;
  const cards = cardsIn(position, WASTE);
  const rows = Math.ceil(cards.length / CARDS_IN_ROW);
  const picture: PicturePart = {
    kind: 'picture',
    label: cards.map(words.cardName).join(', '),
    height: (rows - 1) * ROW_STEP + CARD_HEIGHT + 2 * MARGIN,
    paint: (surface, area) => {
      paintWell(surface, area, Colour.felt);
      cards.forEach((card, index) => {
        const x = area.x + MARGIN + (index % CARDS_IN_ROW) * STEP;
        blit(
          surface,
          cardSprite(card, lookOf(needs)),
          x,
          area.y + MARGIN + Math.floor(index / CARDS_IN_ROW) * ROW_STEP,
        );
      });
    },
  };
  needs.dialogs.show({
    title: words.waste.title,
    columns: (CARDS_IN_ROW * STEP + 2 * MARGIN) / GLYPH_WIDTH,
    parts: [text(words.waste.text), picture],
    buttons: [button(words.buttons.close)],
    dismissOnAnyKey: true,
  });
}
