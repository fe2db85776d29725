import type { Variant } from '../core/public-types';
import type { Rules } from '../core/rules';
import type { GameDescriptor } from './descriptor';
import { GAME_LIST } from './list';
import type { Tuning } from './tuning';

function byVariant<Value>(pick: (game: GameDescriptor) => Value): Readonly<Record<Variant, Value>> {
  return Object.fromEntries(GAME_LIST.map((game) => [game.rules.variant, pick(game)])) as Record<Variant, Value>;
}

export const DESCRIPTORS = byVariant((game) => game);

export const RULES = byVariant((game) => game.rules);

export const tuningOf = (rules: Rules): Tuning => DESCRIPTORS[rules.variant].tuning;

export const VARIANTS: readonly Variant[] = GAME_LIST.map(({ rules }) => rules.variant);

export const isVariant = (name: unknown): name is Variant => VARIANTS.includes(name as Variant);
