import type { Rules } from '../core/rules';
import type { Tuning } from './tuning';

/** What a player reads about a game, in one language. */
export interface GameWords {
  readonly name: string;
  /** For lists and tables: up to 14 characters. */
  readonly shortName: string;
  /** One line of up to 50 characters, for someone who is choosing a game. */
  readonly summary: string;
  /** Its label has `&` before the hot letter, and its help is for the status line. */
  readonly menuItem: { readonly label: string; readonly help: string };
  /** Its part of Help, Rules. Games that share a text show it once. */
  readonly rules: string;
}

/** All that the program knows of one solitaire. */
export interface GameDescriptor {
  readonly rules: Rules;
  readonly words: { readonly en: GameWords; readonly ru: GameWords };
  readonly tuning: Tuning;
  /** The picture after a win: fireworks over Moscow, unless it says otherwise. */
  readonly victoryScene?: 'moscow' | 'cave';
}
