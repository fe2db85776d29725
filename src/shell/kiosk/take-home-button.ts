import { type Button, button } from '../../widgets/dialog';
import type { App } from '../app';

export const takeHome = (app: App): void => app.parts.use('kiosk', (screens) => screens.showTakeHome(app));

/** For a dialog, which stays open beneath the code. There is none without a `home` address. */
export const takeHomeButtons = (app: App): Button[] =>
  app.exhibit.file.home ? [{ ...button(app.words.kiosk.takeHomeButton, () => takeHome(app)), stays: true }] : [];
