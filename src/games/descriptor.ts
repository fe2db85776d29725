import type { Rules } from '../core/rules';
import type { Tuning } from './tuning';

/** All that the program knows of one solitaire, but for its words. */
export interface GameDescriptor {
  readonly rules: Rules;
  readonly tuning: Tuning;
  /** The picture and the tune after a win: fireworks over Moscow, unless it says otherwise. */
  readonly victoryScene?: 'moscow' | 'cave';
}
