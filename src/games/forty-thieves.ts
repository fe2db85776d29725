import type { GameDescriptor } from './descriptor';
import { FORTY_THIEVES_TUNING } from './forty-thieves-tuning';

export const FORTY_THIEVES: GameDescriptor = {
  rules: {
    variant: 'forty-thieves',
    dealOrder: Array.from({ length: 40 }, (_, index) => index % 10),
    faceDown: new Array<number>(10).fill(0),
    builds: 'in-suit',
    emptyColumnTakes: 'any',
    // A shortcut for carrying the run card by card through the empty columns.
    longestRun: (emptyColumns) => 2 ** emptyColumns,
    passes: 1,
    cardsLeaveFoundations: false,
  },
  victoryScene: 'cave',
  tuning: FORTY_THIEVES_TUNING,
};
