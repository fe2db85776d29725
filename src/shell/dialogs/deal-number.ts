import { parseDeal } from '../../core/deal';
import type { Variant } from '../../core/public-types';
import { button, field, text } from '../../widgets/dialog';
import { CHOOSER_WORDS } from '../../words/chooser';
import type { App } from '../app';
import { gameWords } from '../format';
import { showDialog, showMessage } from '../layers/dialog';
import { dealGame } from '../session/games';

export function showChooseDeal(app: App, variant: Variant): void {
  const { words } = app;
  const { title, label } = CHOOSER_WORDS[app.options.language].number;
  const number = field(label, app.session.game.deal, 30, true);
  const play = (): void => {
    const deal = parseDeal(number.value);
    if (deal) {
      app.settings.choose('variant', variant);
      dealGame(app, variant, deal);
    } else showMessage(app, title, words.badDeal(number.value));
  };
  showDialog(app, {
    title,
    columns: 34,
    parts: [text(gameWords(app, variant).name), number],
    buttons: [{ ...button(words.buttons.play, play), stays: true }, button(words.buttons.cancel)],
  });
}
