import { cardsIn, type Position, WASTE } from '../../../core/position';
import { CARD_WIDTH, cardSize } from '../../../gfx/cards/index';
import { Colour } from '../../../gfx/colours';
import { GLYPH_WIDTH } from '../../../gfx/font';
import { blit } from '../../../gfx/surface';
import { cardSprite, lookOn } from '../../../table/card-look';
import { paintWell } from '../../../widgets/chrome';
import { button, type PicturePart, text } from '../../../widgets/dialog';
import { widestContent } from '../../../widgets/dialog-layout';
import type { Services } from '../services';
import { lookOf } from './view';

const MOST_IN_ROW = 10;
const ROW_STEP = 27;
const MARGIN = 5;

/** Rows of whole cards, each row over the last, so that every index shows in either print. */
export function showWaste(needs: Pick<Services, 'device' | 'settings' | 'dialogs'>, position: Position): void {
  const { device } = needs;
  const { words } = needs.settings;
  const cards = cardsIn(position, WASTE);
  const layOut = () => {
    const look = lookOn(device.screen, lookOf(needs));
    const card = cardSize(look.style);
    const step = card.width + 1;
    return { look, card, step, inRow: Math.min(MOST_IN_ROW, Math.floor((widestContent(device) - 2 * MARGIN) / step)) };
  };
  const picture: PicturePart = {
    kind: 'picture',
    label: cards.map(words.cardName).join(', '),
    get height() {
      const { card, inRow } = layOut();
      return (Math.ceil(cards.length / inRow) - 1) * ROW_STEP + card.height + 2 * MARGIN;
    },
    paint: (surface, area) => {
      const { look, step, inRow } = layOut();
      const left = area.x + ((area.width - inRow * step) >> 1);
      paintWell(surface, area, Colour.felt);
      cards.forEach((card, index) => {
        const y = area.y + MARGIN + Math.floor(index / inRow) * ROW_STEP;
        blit(surface, cardSprite(card, look), left + (index % inRow) * step, y);
      });
    },
  };
  needs.dialogs.show({
    title: words.waste.title,
    columns: (MOST_IN_ROW * (CARD_WIDTH + 1) + 2 * MARGIN) / GLYPH_WIDTH,
    parts: [text(words.waste.text), picture],
    buttons: [button(words.buttons.close)],
    dismissOnAnyKey: true,
  });
}
