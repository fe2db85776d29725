import type { Variant } from '../../core/public-types';
import { type ChoicePart, choice } from '../../widgets/dialog';
import type { Settings } from '../kernel/options/settings';

export interface GameChoice {
  readonly part: ChoicePart;
  readonly variant: Variant;
}

/** The part of a dialog that steps through the games on offer. */
export function gameChoice({ preset, words }: Settings, first: Variant, onSelect: () => void = () => {}): GameChoice {
  const { variants } = preset;
  const part = choice({
    label: words.chooser.game,
    values: variants.map((variant) => words.variants[variant].name),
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
