import type { Variant } from '../core/public-types';
import type { Rules } from '../core/rules';

function kosynka(variant: Variant, columnCount: number): Rules {
  const columns = Array.from({ length: columnCount }, (_, column) => column);
  return {
    variant,
    dealOrder: [...columns.flatMap((round) => columns.slice(round + 1)), ...columns],
    faceDown: columns,
    builds: 'alternate-colours',
    emptyColumnTakes: 'king',
    longestRun: () => Number.POSITIVE_INFINITY,
    passes: 2,
    cardsLeaveFoundations: true,
  };
}

export const KOSYNKA_9: Rules = kosynka('kosynka-9', 9);
export const KOSYNKA_10: Rules = kosynka('kosynka-10', 10);
