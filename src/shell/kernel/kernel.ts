import { type CommandLayouts, Commands } from './commands/commands';
import type { Feature } from './feature';
import { Feedback } from './feedback';
import { InputRouter } from './input/router';
import { Dialogs } from './layers/dialogs';
import type { Timed } from './layers/layer';
import { LayerStack } from './layers/stack';
import type { Preset } from './options/options';
import { Settings } from './options/settings';
import type { Services } from './services';
import { presentChange, replaceIfDeleted } from './session/changes';
import { type Dealing, DealPicker } from './session/deal-picker';
import { Dealer } from './session/dealer';
import { guessOf } from './session/lookup';
import { confirmStart, lookupAtStart, type Start } from './session/resume';
import { SessionManager } from './session/session-manager';
import { TableLayer } from './table/table-layer';
import { TableView } from './table/view';

export interface KernelSetup extends Pick<Services, 'host' | 'device' | 'storage' | 'pending'> {
  readonly preset: Preset;
  readonly menus: CommandLayouts;
  readonly dealing?: Dealing;
  readonly start: Start;
}

/** All that belongs to one player. A kiosk builds a new one for each visitor, so that nothing needs resetting. */
export interface Kernel extends Services {
  readonly features: readonly Feature[];
}

export function createKernel(setup: KernelSetup, featuresFor: (services: Services) => Feature[]): Kernel {
  const { host, device, storage, pending } = setup;
  const settings = new Settings(host, storage, setup.preset);
  const feedback = new Feedback(host, device, settings);
  const picker = new DealPicker(host, storage, setup.dealing);
  const lookup = lookupAtStart({ host, storage, settings, picker }, setup.start);
  const handed = setup.start.session;
  const guess = handed ? { session: handed } : guessOf(storage, lookup);
  const session = new SessionManager(host, storage, guess);
  const base = { host, device, storage, pending, settings, feedback, session, layers: new LayerStack() };
  const commands = new Commands(base, setup.menus);
  const services: Services = {
    ...base,
    commands,
    dealer: new Dealer({ ...base, picker }),
    view: new TableView(base, session.game),
    dialogs: new Dialogs({ ...base, commands }),
    input: new InputRouter({ ...base, commands }),
  };
  session.subscribe((cause) => presentChange(services, cause));
  storage.subscribe(() => replaceIfDeleted(services));
  const features = featuresFor(services);
  const table = new TableLayer(services, features);
  commands.add([table, ...features].flatMap((each) => each.commands ?? []));
  services.layers.push(table);
  for (const feature of features) feature.start?.();
  confirmStart(base, handed ? undefined : lookup, guess);
  return { ...services, features };
}

/** Ends all that is under way, and closes all but the table. */
export function stopKernel({ layers, input, features }: Kernel): void {
  layers.clear();
  input.wait.cancel();
  for (const feature of features) feature.stop?.();
}

const timedParts = ({ layers, features }: Kernel): Timed[] => [...layers.visible, ...features];

/** The kernel has no timer: it is told how much time has passed. Returns whether more than an animation has changed. */
export function advance(kernel: Kernel, ms: number): boolean {
  const { device, layers, session } = kernel;
  device.time += ms;
  if (device.paused) return false;
  const parts = timedParts(kernel);
  const isDue = parts.some((part) => (part.wakeIn?.() ?? Number.POSITIVE_INFINITY) <= ms);
  // The playing time runs only while the player's own cards are in view.
  if (layers.showsTable) session.advanceClock(ms);
  for (const part of parts) part.advance?.(ms);
  return isDue;
}

/** Milliseconds until the kernel needs time again: 0 for the next frame, undefined for never. */
export function wakeIn(kernel: Kernel): number | undefined {
  if (kernel.device.paused) return undefined;
  if (kernel.layers.visible.some((layer) => layer.isMoving)) return 0;
  const waits = timedParts(kernel).flatMap((part) => part.wakeIn?.() ?? []);
  return waits.length === 0 ? undefined : Math.min(...waits);
}
