import { enKioskScreens } from './en/kiosk-screens';
import type { Language } from './languages';
import { ruKioskScreens } from './ru/kiosk-screens';

/** Apart from the other words, as the show and the welcome speak every language at once. */
export const KIOSK_SCREENS: Readonly<Record<Language, typeof enKioskScreens>> = {
  en: enKioskScreens,
  ru: ruKioskScreens,
};
