import { type Game, playText } from '../core/game';
import type { Variant } from '../core/public-types';
import { gameAt, type WrittenTable } from './written-table';

/** What a step teaches. The words of each language have a text for each. */
export type Topic =
  | 'alternate'
  | 'draw'
  | 'waste'
  | 'run'
  | 'king'
  | 'ace'
  | 'clear'
  | 'park'
  | 'freed'
  | 'shortcut'
  | 'drawOnce'
  | 'wasteInSuit';

export interface Lesson {
  readonly name: 'kosynka' | 'thieves';
  readonly variant: Variant;
  readonly table: WrittenTable;
  /** After the last, nothing is left to decide, and Finish wins the game. */
  readonly steps: readonly { readonly topic: Topic; readonly move: string }[];
}

const KOSYNKA_LESSON: Lesson = {
  name: 'kosynka',
  variant: 'kosynka-10',
  table: {
    foundations: ['KC', 'QH', 'TS', '', 'KD', 'JC', 'JH', 'KS'],
    columns: ['KC QH', 'KD', 'KH QS JD', '', '', 'KS QD JS TD', 'AD | QC'],
    pack: '9D 8D 7D 6D 5D 4D 3D KH',
    waste: '2D',
    pass: 2,
  },
  steps: [
    { topic: 'alternate', move: 't3-t7' },
    { topic: 'run', move: 't7-t2/2' },
    { topic: 'ace', move: 't7-f4' },
    { topic: 'draw', move: 'd' },
    { topic: 'king', move: 'w-t4' },
    { topic: 'waste', move: 'w-f4' },
  ],
};

const FORTY_THIEVES_LESSON: Lesson = {
  name: 'thieves',
  variant: 'forty-thieves',
  table: {
    foundations: ['KD', 'KH', 'QH', 'KD', 'KS', '4S', 'KC'],
    columns: ['TS 9S 8S', '9C', '3C', 'KC QC JC', 'AC 7C', 'KS QS', 'TC', '7S 6S', '2C', '6C 5C'],
    pack: '5S KH 4C 8C JS',
  },
  steps: [
    { topic: 'clear', move: 't2-t7' },
    { topic: 'park', move: 't5-t2' },
    { topic: 'freed', move: 't5-f8' },
    { topic: 'shortcut', move: 't7-t4/2' },
    { topic: 'drawOnce', move: 'd' },
    { topic: 'wasteInSuit', move: 'w-t6' },
  ],
};

/** Both sizes of Kosynka have the same rules, and share a lesson. */
export const lessonFor = (variant: Variant): Lesson =>
  variant === FORTY_THIEVES_LESSON.variant ? FORTY_THIEVES_LESSON : KOSYNKA_LESSON;

/** The table after the lesson's first `steps` moves. */
export function lessonGame({ variant, table, steps: all }: Lesson, steps = 0): Game {
  return all.slice(0, steps).reduce(
    (game, { move }) => {
      const next = playText(game, move);
      if (!next.ok) throw new Error(`The lesson's move ${move} breaks the rules`);
      return next.value;
    },
    gameAt(variant, table),
  );
}
