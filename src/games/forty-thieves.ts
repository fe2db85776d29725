import type { Rules } from '../core/rules';

export const FORTY_THIEVES: Rules = {
  variant: 'forty-thieves',
  dealOrder: Array.from({ length: 40 }, (_, index) => index % 10),
  faceDown: new Array<number>(10).fill(0),
  builds: 'in-suit',
  emptyColumnTakes: 'any',
  // A shortcut for carrying the run card by card through the empty columns.
  longestRun: (emptyColumns) => 2 ** emptyColumns,
  passes: 1,
  cardsLeaveFoundations: false,
};
