import type { Game } from '../core/game';
import type { Variant } from '../core/public-types';
import { replay } from '../core/record';
import { RULES } from '../games/variants';

/** What a step teaches. The words of each language have a text for each. */
export type Topic =
  | 'alternate'
  | 'draw'
  | 'waste'
  | 'run'
  | 'king'
  | 'home'
  | 'clear'
  | 'park'
  | 'freed'
  | 'shortcut'
  | 'drawOnce'
  | 'wasteInSuit';

export interface Lesson {
  readonly name: 'kosynka' | 'thieves';
  readonly variant: Variant;
  readonly deal: string;
  /** The moves from the deal to where the lesson begins. */
  readonly opening: string;
  /** After the last, nothing is left to decide, and Finish wins the game. */
  readonly steps: readonly { readonly topic: Topic; readonly move: string }[];
}

const KOSYNKA_LESSON: Lesson = {
  name: 'kosynka',
  variant: 'kosynka-10',
  deal: '2227',
  opening: `
    t7-f1 t7-t3 t10-t4 t9-t10 t5-t8 t6-t4 d w-t7 d d w-t1 t3-t1/2 t3-t5 d w-t1 d d d d d d d w-f2 d d d w-t1 t9-t1
    t9-t10 t7-t10/2 t7-f1 t9-t6 t9-t3 t9-f3 w-t3 t1-t9/7 t8-t1/2 t8-t4 d w-t3 d d w-t10 d w-t1 t4-t1/4 d w-f1 d d w-t2
    d d d w-t4 d d d w-f4 t9-f4 d d d d w-f4 d d w-f5 d d w-t6 d w-f2 t10-f2 t10-f1 w-f1 w-f1 t1-f1 t5-f2 d d d d w-t8
    t2-t8/2 t5-t2 t5-f1 t5-f4 t5-f6 t6-t5/3 t6-f7 t6-f8 t10-f4 d w-t1 t2-t1/2 t8-t2/4 d w-f3 t9-f3 t6-t9 t6-f4 d w-t6
    t7-t6 d w-t6 d w-t4 d w-f4 d w-t5 t9-t5/7 t9-t6 t10-t9/3 t4-t10/3 t9-t2/4 d d r d w-t4 d w-f8 d w-f2 d w-t7 d
    w-t10 d w-t3 t10-t3/5 t10-f3 t10-t9 t10-f4 t1-f3 t2-f3 t1-f2 t2-f2 d w-f2 d w-f1 d w-t2 d w-t3 d w-t6 d w-f5 t3-f5
    d w-f3 t10-f3 t6-f3 d d d w-t10 d w-f1 d w-t1 d w-f6 t5-f6 t3-f6 t10-t3/2 t10-f8 t10-f2 t4-f2 t4-f1 t8-f1 t8-t9
    t8-t4 t8-f7 w-t8 t3-f7 t3-f8 t5-f5 t3-f5 t5-f6 t3-f6 t8-f7 t8-f8 t4-f7 w-t8 t1-f5 t2-f5 t4-f8 t1-f6 t5-f7 t3-f7
    t3-f6 t5-f8 t5-f7 t3-f7 t1-f5 t2-f8 t5-f8 t3-f8 t2-f5 t5-f5 t1-f6 t5-f8 t7-f5 t2-f6 t2-f2 t5-f5 t9-f2 t5-f1 t1-f7
    t8-f5 t1-f6 t2-f8 t9-f8 d w-f3 d`,
  steps: [
    { topic: 'alternate', move: 't3-t7' },
    { topic: 'run', move: 't7-t2/2' },
    { topic: 'home', move: 't7-f4' },
    { topic: 'draw', move: 'd' },
    { topic: 'king', move: 'w-t4' },
    { topic: 'waste', move: 'w-t3' },
  ],
};

const FORTY_THIEVES_LESSON: Lesson = {
  name: 'thieves',
  variant: 'forty-thieves',
  deal: '1004',
  opening: `
    t10-t1 d d d d d w-t7 d d d d w-t10 d w-t5 d w-f t6-f t6-f t5-f t5-f d d d d d d d d w-f d w-f t2-f t2-t9 t2-f d
    w-t10 d d d w-f t8-f d d w-f d d d w-f d d d w-t2 t6-t2 d w-f t7-f t7-f t7-f t6-f t7-f t8-f t8-f t1-t7 t4-t6 t4-t5
    t4-t3 t4-t7 w-t7 w-t4 w-f w-t8 w-t8 t6-t8 t1-t6 t1-t5 t1-f t1-f d w-t10 d d d d d w-f t8-f t8-f t8-f t8-f t10-t2/4
    t10-t6 w-t1 t10-t1 t3-t8/2 t1-t3/2 t3-t2/3 t9-t1/2 t9-t5 t8-t9/2 t9-t4/3 t5-t9/4 d w-f t7-f t7-f t6-f t6-f w-t6
    w-t8 w-t10 w-t9 t6-t9 w-f w-f w-f d d d d w-f d w-f t2-f t2-f t2-f t2-f t2-f t2-f t2-f t2-f t4-f t4-f t2-t4/2 w-t2
    t7-t2/2 w-t6 w-f d w-t1 d w-t6 d w-t7 t8-t7 d w-f t7-f t7-f d d w-t2 d d w-f t1-f t1-f t1-f w-t1 d w-t1 d d w-t7
    w-t8 t7-t8 t1-t8/2 d w-f w-f d w-f d w-f t9-f t9-f t9-f t9-f t9-f t9-f t9-f t3-t1 w-t3 w-t7 w-t4 w-t9 w-f w-f
    t10-f w-t10 t9-t10 w-f t8-f w-t1 w-t7 t1-t7/2 t8-t7/3 w-f t7-f t7-f w-t1 t2-t1/4 t7-f t7-f t7-f t7-f t7-f t4-t2
    t1-t8/2 t4-t7 t3-t9`,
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

export function lessonGame({ variant, deal, opening }: Lesson): Game {
  const game = replay(RULES[variant], deal, { moves: opening.trim().split(/\s+/), undone: [] });
  if (!game.ok) throw new Error(`The lesson's move ${game.fault.number} breaks the rules`);
  return game.value;
}
