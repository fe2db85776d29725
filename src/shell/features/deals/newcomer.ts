import { LATEST_OF_ALL } from '../../../saves/store/keys';
import { noteOption } from '../../../saves/stored-options';
import type { Feature } from '../../kernel/feature';
import type { Services } from '../../kernel/services';

/** If the database has no game but the one in hand, New Game deals easy deals. */
export const newcomer = ({
  storage,
  session,
  settings,
}: Pick<Services, 'storage' | 'session' | 'settings'>): Feature => ({
  start() {
    if (storage.get(LATEST_OF_ALL)) return;
    storage.tryToLoad([], () => {
      if ((storage.get(LATEST_OF_ALL) ?? session.current.id) !== session.current.id) return;
      noteOption(storage, 'newcomer', 'true');
      settings.refresh();
    });
  },
});
