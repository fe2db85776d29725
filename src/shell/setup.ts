import type { Session } from '../saves/save-file';
import type { Options } from './options/options';

export interface Setup {
  readonly preset?: Partial<Options>;
  readonly deal?: string | undefined;
  /** Makes it a kiosk. `default` leaves the time to the curator's file. */
  readonly idleSeconds?: number | 'default' | undefined;
  /** The main pointer is a finger. */
  readonly touch?: boolean;
  /** A game to go on with, in place of any that is stored. */
  readonly session?: Session | undefined;
  /** The player has come back to the page, so the bookmarked game resumes, whatever deal or variant is named. */
  readonly isReturn?: boolean;
  /** Those of other games that share the page and the store. Their games are left to them. */
  readonly otherBookmarks?: () => readonly string[];
  /** Starts with the title picture, and is told when it closes: whether the player pressed Play, or a script played. */
  readonly onTitleClose?: ((isPressed: boolean) => void) | undefined;
}

/** What the place where the game runs allows. */
export interface Profile {
  /** Files, links and the full-screen switch: whatever leads out of the game. */
  readonly canLeave: boolean;
  /** Items that are of no use without typing. */
  readonly typing: boolean;
  /** Deals that may be lost from the start. */
  readonly anyDeal: boolean;
  /** Records and settings that are of use only to someone who comes back. */
  readonly keepsRecords: boolean;
}

export const HOME_PROFILE: Profile = { canLeave: true, typing: true, anyDeal: true, keepsRecords: true };
export const KIOSK_PROFILE: Profile = { canLeave: false, typing: false, anyDeal: false, keepsRecords: false };
