import type { Selector } from '../../saves/store/store';
import type { App } from '../app';

/** Runs what the player has asked for once these records have been read, unless they have turned to something else. */
export function whenLoaded(app: App, selectors: readonly Selector[], action: () => void): void {
  const { storage, browserStorage, parts } = app;
  parts.waitFor<true>((done) => browserStorage.whenMigrated(() => storage.load(selectors, () => done(true))), action);
}
