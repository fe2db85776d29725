import type { Game } from '../core/game';
import type { Move } from '../core/moves';
import type { Variant } from '../core/public-types';
import type { Point } from '../gfx/geometry';
import type { Palette } from '../gfx/palettes';
import type { Surface } from '../gfx/surface';
import type { Autosave } from '../saves/autosave';
import type { Session } from '../saves/save-file';
import type { Vault } from '../saves/vault';
import type { Table } from '../table/table';
import type { OpenDialog } from '../widgets/dialog';
import type { MenuState } from '../widgets/menu-input';
import type { Words } from '../words/en';
import type { Host } from './host';
import type { Options } from './options';

/** What the place where the game runs allows. */
export interface Profile {
  /** Files, links and the full-screen switch: whatever leads out of the game. */
  readonly exits: boolean;
  /** Items that are of no use without typing. */
  readonly typing: boolean;
  /** Deals that may be lost from the start. */
  readonly anyDeal: boolean;
}

export const HOME_PROFILE: Profile = { exits: true, typing: true, anyDeal: true };
export const KIOSK_PROFILE: Profile = { exits: false, typing: false, anyDeal: false };

/** Something that plays by itself until any input stops it. */
export interface Show {
  readonly advance: (ms: number) => void;
  /** Milliseconds until it next needs `advance`: 0 for the next frame, undefined while it only waits. */
  readonly wakeIn: () => number | undefined;
  /** The player has stopped it. */
  readonly interrupt: () => void;
  /** Paints in place of the table, if it answers true. */
  readonly paint?: (surface: Surface) => boolean;
  readonly palette?: (base: Palette) => Palette;
  /** The game on the table, where that is not the player's. */
  readonly game?: () => Game;
  readonly caption?: string;
  /** Even a movement of the mouse stops it. */
  readonly isScreenSaver?: boolean;
}

export interface Search {
  readonly cancel: () => void;
  /** What the status line says meanwhile. Undefined for a search that the player did not ask for. */
  readonly caption: string | undefined;
  /** Set once the answer has come, while it waits for the player to be free. */
  readonly deliver?: () => void;
}

export interface Kiosk {
  idleMs: number;
  sinceInput: number;
  /** The last key went to end the countdown or the show, and may still be held down. */
  wasWokenByKey?: boolean;
}

/** The whole program's state. Each feature is a file of functions over it. */
export interface App {
  readonly host: Host;
  readonly profile: Profile;
  readonly kiosk: Kiosk | undefined;
  vault: Vault;
  storageFailed: boolean;

  /** The host's attributes. Each holds until the player chooses otherwise. */
  preset: Partial<Options>;
  overruled: Set<keyof Options>;
  options: Options;
  words: Words;

  session: Session;
  autosave: Autosave;
  /** Playing time that the session does not hold yet. Undefined while the clock waits for the player. */
  unbankedMs: number | undefined;
  /** What Undo returns to, straight after New Game or Repeat Game. */
  left: Session | undefined;
  /** How many moves Undo goes back to, straight after Demo has been stopped. */
  beforeDemo: number | undefined;
  /** The solver has proved that no move helps. */
  isStuck: boolean;
  /** The game played out, when nothing is left to decide. */
  ending: Game | undefined;

  readonly table: Table;
  time: number;
  paused: boolean;
  /** Where the mouse is, while it is over the picture. */
  pointer: Point | undefined;
  /** What the press in progress began on, which gets the rest of it. */
  pressed: 'table' | 'widgets' | 'nothing' | undefined;
  lastPress: (Point & { readonly time: number }) | undefined;
  /** Controls are sized for fingers. */
  touchLayout: boolean;
  upright: boolean;
  /** How many moves had been made when the phone was turned upright. */
  uprightFrom?: number;
  menu: MenuState | undefined;
  dialogs: OpenDialog[];
  dialogsOpened: number;
  show: Show | undefined;
  /** Paints behind the dialogs in place of the table. */
  backdrop: ((surface: Surface) => void) | undefined;
  /** Lasts until the player's next action. */
  message: string | undefined;
  /** Outlasts several actions, so that a fast player sees it too. */
  notice: { readonly text: string; actionsLeft: number } | undefined;

  hint: Move | undefined;
  search: Search | undefined;
  /** The rest of a win that the solver has found, so that asking again follows one line. */
  knownWin: readonly string[] | undefined;
  readonly spareDeals: Map<Variant, string>;
  cancelSpareSearch: (() => void) | undefined;
}
