import { parseDeal } from '../../../core/deal';
import type { Variant } from '../../../core/public-types';
import { button, field, list, type TextPart, text } from '../../../widgets/dialog';
import { gameChoice } from '../../common/game-choice';
import type { Feature } from '../../kernel/feature';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'settings' | 'session' | 'dealer' | 'dialogs'>;

const KINDS = ['easy', 'medium', 'hard', 'short', 'winnable', 'random'] as const;

function showChooseDeal({ settings, session, dealer, dialogs }: Needs, variant: Variant): void {
  const { words } = settings;
  const { title, label } = words.chooser.number;
  const number = field(label, session.game.deal, 30, true);
  const play = (): void => {
    const deal = parseDeal(number.value);
    if (deal) {
      settings.choose('variant', variant);
      dealer.deal(variant, deal);
    } else dialogs.message(title, words.badDeal(number.value));
  };
  dialogs.show({
    title,
    columns: 34,
    parts: [text(words.variants[variant].name), number],
    buttons: [{ ...button(words.buttons.play, play), stays: true }, button(words.buttons.cancel)],
  });
}

/** The game and the kind of deal. New Game keeps to both. */
function showChooser(needs: Needs): void {
  const { settings, dealer, dialogs } = needs;
  const { chooser: words, buttons } = settings.words;
  const game = gameChoice(settings, settings.options.variant);
  const summary: TextPart = {
    kind: 'text',
    centred: true,
    get text() {
      return settings.words.variants[game.variant].summary;
    },
  };
  // The three grades cover `winnable`, so it is listed only for a player who has it already.
  const kinds = KINDS.filter((kind) => kind !== 'winnable' || kind === dealer.kind);
  const deals = list({
    label: words.deal,
    rows: kinds.map((kind) => {
      const { name, line } = words.kinds[kind];
      return { text: `${name}\n${line}`, spoken: `${name}. ${line}` };
    }),
    mostRows: kinds.length,
    selected: kinds.indexOf(dealer.kind),
  });
  const play = (): void => {
    settings.choose('variant', game.variant);
    settings.choose('dealKind', kinds[deals.selected] ?? dealer.kind);
    dealer.deal();
  };
  const byNumber = button(words.byNumber, () => showChooseDeal(needs, game.variant));
  dialogs.show({
    title: words.title,
    columns: 50,
    parts: [game.part, summary, deals],
    buttons: [button(buttons.play, play), byNumber, button(buttons.cancel)],
    focus: deals,
  });
}

export const chooser = (needs: Needs): Feature => ({
  commands: [
    { id: 'chooseGame', run: () => showChooser(needs), isOffered: () => !needs.settings.isLocked('dealKind') },
  ],
});
