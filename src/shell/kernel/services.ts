import type { Commands } from './commands/commands';
import type { Device } from './device';
import type { Feedback } from './feedback';
import type { Host } from './host';
import type { InputRouter } from './input/router';
import type { Dialogs } from './layers/dialogs';
import type { LayerStack } from './layers/stack';
import type { Settings } from './options/settings';
import type { Dealer } from './session/dealer';
import type { Pending } from './session/pending';
import type { PlayerStorage } from './session/player-storage';
import type { SessionManager } from './session/session-manager';
import type { TableView } from './table/view';

/** What the kernel offers. A feature picks the few that it needs, and can reach no others. */
export interface Services {
  readonly host: Host;
  readonly device: Device;
  readonly storage: PlayerStorage;
  readonly settings: Settings;
  readonly feedback: Feedback;
  /** The game in hand. */
  readonly session: SessionManager;
  readonly dealer: Dealer;
  /** What the host's `ready` waits for. */
  readonly pending: Pending;
  /** The game in hand, as it lies on the felt. */
  readonly view: TableView;
  readonly layers: LayerStack;
  readonly dialogs: Dialogs;
  readonly commands: Commands;
  readonly input: InputRouter;
}
