import type { GameDescriptor } from './descriptor';
import { KOSYNKA_TUNING } from './kosynka-tuning';

function kosynka(count: 9 | 10): GameDescriptor {
  const columns = Array.from({ length: count }, (_, column) => column);
  return {
    rules: {
      variant: `kosynka-${count}`,
      dealOrder: [...columns.flatMap((round) => columns.slice(round + 1)), ...columns],
      faceDown: columns,
      builds: 'alternate-colours',
      emptyColumnTakes: 'king',
      longestRun: () => Number.POSITIVE_INFINITY,
      passes: 2,
      cardsLeaveFoundations: true,
    },
    tuning: KOSYNKA_TUNING,
  };
}

export const KOSYNKA_9 = kosynka(9);
export const KOSYNKA_10 = kosynka(10);
