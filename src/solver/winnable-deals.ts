import type { Variant } from '../core/public-types';

export const WINNABLE_NODES = 50_000;

export const WINNABLE_DEALS: Readonly<Record<Variant, readonly number[]>> = {
  'kosynka-9': [1],
  'kosynka-10': [1],
  'forty-thieves': [12345678901234567000],
};
