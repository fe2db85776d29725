import type { Variant } from '../../core/public-types';
import { type ChoicePart, choice } from '../../widgets/dialog';
import { CHOOSER_WORDS } from '../../words/chooser';
import type { App } from '../app';
import { gameWords } from '../format';

export interface GameChoice {
  readonly part: ChoicePart;
  readonly variant: Variant;
}

/** The part of a dialog that steps through the games on offer. */
export function gameChoice(app: App, first: Variant, onSelect: () => void = () => {}): GameChoice {
  const { variants } = app.exhibit;
  const part = choice({
    label: CHOOSER_WORDS[app.options.language].game,
    values: variants.map((variant) => gameWords(app, variant).name),
    selected: Math.max(0, variants.indexOf(first)),
    onSelect,
  });
  return {
    part,
    get variant() {
      return variants[part.selected] ?? first;
    },
  };
}
