import { COUNTS } from '../../saves/store/keys';
import type { App } from '../app';
import type { Command } from '../commands/commands';
import { inPart } from '../parts/part-loader';
import { takeHome } from './take-home-button';

// The menu items of an exhibit.

export const hasSlots = (app: App): boolean => app.exhibit.hasSlots;

export const WELCOME: Command = {
  id: 'welcome',
  words: (app) => app.words.kiosk.commands.welcome,
  run: inPart('kiosk', (screens) => screens.showWelcome),
  isOffered: (app) => app.kiosk !== undefined,
};

export const TAKE_HOME: Command = {
  id: 'takeHome',
  words: (app) => app.words.kiosk.commands.takeHome,
  run: takeHome,
  isOffered: (app) => app.exhibit.file.home !== undefined,
};

/** For staff, on a machine that has been a kiosk. */
export const VISITS: Command = {
  id: 'visits',
  words: (app) => app.words.kiosk.commands.visits,
  run: inPart('visits', (part) => part.showVisits),
  isOffered: (app) => !app.kiosk && app.browserStorage.keys(COUNTS).length > 0,
};
