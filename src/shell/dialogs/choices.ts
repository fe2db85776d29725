import { cardOf } from '../../core/cards';
import { parseDeal } from '../../core/deal';
import { CARD_HEIGHT, CARD_WIDTH, cardBack } from '../../gfx/cards/index';
import type { Rect } from '../../gfx/geometry';
import { blit, type Surface } from '../../gfx/surface';
import { cardSprite } from '../../table/paint';
import { button, field, list, text } from '../../widgets/dialog';
import type { Words } from '../../words/en';
import type { App } from '../app';
import { sound } from '../feedback';
import { gameWords, titleOf } from '../format';
import { lookOf } from '../layers/board';
import { showDialog, showMessage } from '../layers/dialog';
import { OPTION_VALUES, type Options } from '../options/options';
import { dealGame } from '../session/games';

export type ChoiceName = keyof Words['choices'];

const MARGIN = 10;
const FAN_STEP = 34;

function paintSampleCards(app: App, surface: Surface, area: Rect): void {
  const look = lookOf(app);
  const sprites = [cardSprite(cardOf(13, 1), look), cardSprite(cardOf(12, 2), look), cardBack(look.back)];
  sprites.forEach((sprite, index) => {
    blit(surface, sprite, area.x + MARGIN + index * FAN_STEP, area.y + MARGIN);
  });
}

/** A choice takes effect as the player moves through the list. Cancel puts back what was there. */
export function showChoice<Name extends ChoiceName>(app: App, name: Name): void {
  const { choices, buttons } = app.words;
  const values: readonly Options[ChoiceName][] = OPTION_VALUES[name];
  const labels: Readonly<Record<string, string>> = choices[name];
  const tryOut = (value: Options[ChoiceName] | undefined): void => app.settings.preview({ [name]: value });
  const cancel = (): void => app.settings.refresh();
  const preview = {
    width: CARD_WIDTH + 2 * FAN_STEP + 2 * MARGIN,
    height: CARD_HEIGHT + 2 * MARGIN,
    paint: (surface: Surface, area: Rect) => paintSampleCards(app, surface, area),
  };
  const showsCards = name === 'palette' || name === 'back';
  const part = list({
    label: titleOf(app, name),
    rows: values.map((value) => ({ text: labels[value] ?? value })),
    mostRows: Math.max(values.length, showsCards && !app.device.touchLayout ? 6 : 0),
    selected: values.indexOf(app.options[name]),
    preview: showsCards ? preview : undefined,
    onSelect: (row) => {
      tryOut(values[row]);
      if (name === 'volume') sound(app, 'foundation');
    },
  });
  showDialog(app, {
    title: titleOf(app, name),
    columns: showsCards ? 42 : 30,
    parts: [part],
    buttons: [
      button(buttons.ok, () => app.settings.choose(name, values[part.selected] as Options[Name])),
      button(buttons.cancel, cancel),
    ],
    onCancel: cancel,
  });
}

export function showChooseDeal(app: App): void {
  const { words, options } = app;
  const number = field(words.chooseDeal.field, app.session.game.deal, 30, true);
  const play = (): void => {
    const deal = parseDeal(number.value);
    if (deal) dealGame(app, options.variant, deal);
    else showMessage(app, words.chooseDeal.title, words.badDeal(number.value));
  };
  showDialog(app, {
    title: words.chooseDeal.title,
    columns: 34,
    parts: [text(gameWords(app, options.variant).name), number],
    buttons: [{ ...button(words.buttons.play, play), stays: true }, button(words.buttons.cancel)],
  });
}
