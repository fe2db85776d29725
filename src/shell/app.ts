import type { GameStorage } from '../saves/store/game-storage';
import type { Table } from '../table/table';
import type { Words } from '../words/en';
import type { Advisor } from './advice/advisor';
import { Commands } from './commands/commands';
import { MENUS } from './commands/menus';
import { createDevice, type Device } from './device';
import type { Host } from './host';
import { ExhibitSettings } from './kiosk/exhibit-settings';
import { Kiosk } from './kiosk/kiosk';
import { InputRouter } from './layers/input-router';
import type { LessonOffer } from './layers/lesson/offer';
import type { LayerStack } from './layers/stack';
import type { Messages } from './messages';
import type { Options } from './options/options';
import type { Settings } from './options/settings';
import type { PartLoader } from './parts/part-loader';
import { createPlayer, type Player } from './player';
import { BrowserStorage } from './session/browser-storage';
import { DealPicker } from './session/deals';
import type { SessionManager } from './session/session-manager';
import { PendingSearches } from './session/stored-games';
import { HOME_PROFILE, KIOSK_PROFILE, type Profile, type Setup } from './setup';

/** Holds the owners of the shell's state together. It has no state of its own but the revision. */
export class App {
  readonly host: Host;
  readonly profile: Profile;
  readonly device: Device;
  readonly kiosk: Kiosk | undefined;
  readonly exhibit: ExhibitSettings;
  readonly commands = new Commands(this, MENUS);
  readonly input = new InputRouter(this);
  readonly deals: DealPicker;
  readonly browserStorage: BrowserStorage;
  readonly searches = new PendingSearches();
  #player: Player;
  #revision = 0;

  constructor(host: Host, setup: Setup) {
    this.host = host;
    this.device = createDevice(setup.touch ?? false);
    this.kiosk = setup.idleSeconds === undefined ? undefined : new Kiosk(this);
    this.exhibit = new ExhibitSettings(this, setup);
    this.profile = this.kiosk ? KIOSK_PROFILE : HOME_PROFILE;
    this.browserStorage = new BrowserStorage(host);
    this.deals = new DealPicker(this);
    this.#player = createPlayer(this, setup);
    this.exhibit.noteFirstGame();
    this.#player.start();
  }

  /** The player's records. A kiosk visitor's are in memory alone. */
  get storage(): GameStorage {
    return this.#player.storage;
  }

  get settings(): Settings {
    return this.#player.settings;
  }

  get session(): SessionManager {
    return this.#player.session;
  }

  get advisor(): Advisor {
    return this.#player.advisor;
  }

  get messages(): Messages {
    return this.#player.messages;
  }

  get parts(): PartLoader {
    return this.#player.parts;
  }

  get lessonOffer(): LessonOffer {
    return this.#player.lessonOffer;
  }

  get layers(): LayerStack {
    return this.#player.layers;
  }

  get options(): Options {
    return this.settings.options;
  }

  get words(): Words {
    return this.settings.words;
  }

  /** The table with the player's own game. */
  get table(): Table {
    return this.#player.board.table;
  }

  /** Goes up whenever more has changed than the place of the pointer or the progress of an animation. */
  get revision(): number {
    return this.#revision;
  }

  invalidate(): void {
    this.#revision++;
  }

  /** Starts afresh for someone else. Nothing is reset field by field, so nothing can be left behind. */
  replacePlayer(): void {
    this.layers.clear();
    this.advisor.cancel();
    this.#player = createPlayer(this, { preset: this.settings.preset });
    this.#player.start();
    this.invalidate();
  }
}
