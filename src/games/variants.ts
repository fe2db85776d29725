import type { Variant } from '../core/public-types';
import type { Rules } from '../core/rules';
import { FORTY_THIEVES } from './forty-thieves';
import { KOSYNKA_9, KOSYNKA_10 } from './kosynka';

export const RULES: Readonly<Record<Variant, Rules>> = {
  'kosynka-9': KOSYNKA_9,
  'kosynka-10': KOSYNKA_10,
  'forty-thieves': FORTY_THIEVES,
};

export const VARIANTS = Object.keys(RULES) as readonly Variant[];

export const isVariant = (name: unknown): name is Variant => VARIANTS.includes(name as Variant);
