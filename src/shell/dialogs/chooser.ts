import { button, list, type TextPart } from '../../widgets/dialog';
import { CHOOSER_WORDS } from '../../words/chooser';
import type { App } from '../app';
import { gameWords } from '../format';
import { showDialog } from '../layers/dialog';
import { newGame, openNamedGame } from '../session/games';
import { showChooseDeal } from './deal-number';
import { gameChoice } from './game-choice';

export { showCalendar } from './calendar';

const KINDS = ['today', 'easy', 'medium', 'hard', 'short', 'winnable', 'random'] as const;

/** The game and the kind of deal. New Game keeps to both, but there is only one deal of the day. */
export function showChooser(app: App): void {
  const words = CHOOSER_WORDS[app.options.language];
  const { buttons } = app.words;
  const game = gameChoice(app, app.options.variant);
  const summary: TextPart = {
    kind: 'text',
    centred: true,
    get text() {
      return gameWords(app, game.variant).summary;
    },
  };
  const kinds = KINDS.filter((kind) => kind !== 'random' || app.profile.anyDeal);
  const deals = list({
    label: words.deal,
    rows: kinds.map((kind) => {
      const { name, line } = words.kinds[kind];
      return { text: `${name}\n${line}`, spoken: `${name}. ${line}` };
    }),
    mostRows: kinds.length,
    selected: kinds.indexOf(app.deals.kindFor(app.options)),
  });
  const play = (): void => {
    const kind = kinds[deals.selected] ?? 'today';
    app.settings.choose('variant', game.variant);
    if (kind === 'today') openNamedGame(app, game.variant, kind);
    else {
      app.settings.choose('dealKind', kind);
      newGame(app);
    }
  };
  const byNumber = button(words.byNumber, () => showChooseDeal(app, game.variant));
  showDialog(app, {
    title: words.title,
    columns: 50,
    parts: [game.part, summary, deals],
    buttons: [button(buttons.play, play), ...(app.profile.typing ? [byNumber] : []), button(buttons.cancel)],
    focus: deals,
  });
}
