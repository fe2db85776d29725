import type { Selector } from '../../saves/store/store';
import type { Services } from '../kernel/services';

export type RecordsNeeds = Pick<Services, 'settings' | 'dialogs' | 'input'>;

export const sayUnreadable = ({ settings, dialogs }: Pick<Services, 'settings' | 'dialogs'>): void =>
  dialogs.message(settings.words.saves.notReadTitle, settings.words.saves.notRead);

/** Runs what the player has asked for once the records have been read, or says that they cannot be. */
export function withRecords(needs: RecordsNeeds, selectors: readonly Selector[], action: () => void): void {
  needs.input.wait.forRecords(selectors, (isKnown) => (isKnown ? action() : sayUnreadable(needs)));
}
