// What the site loads after its first picture. kosynka.js and the tests have it all from the start.
// Each part has a line in imports.ts too. Only this file may import one: others go through `app.parts`.

export * as poster from '../../scenes/poster';
export * as ru from '../../words/ru';
export * as deadEnd from '../advice/dead-end';
export * as hint from '../advice/hint';
export * as chooser from '../dialogs/chooser';
export * as files from '../dialogs/files';
export * as games from '../dialogs/games';
export * as help from '../dialogs/help';
export * as slots from '../dialogs/saved-games';
export * as dialogs from '../dialogs/small-dialogs';
export * as statistics from '../dialogs/statistics';
export * as exhibit from '../kiosk/open-exhibit';
export * as kiosk from '../kiosk/screens';
export * as visits from '../kiosk/visits-dialog';
export * as demo from '../layers/demo';
export * as lesson from '../layers/lesson/lesson';
export * as review from '../layers/review/review';
export * as victory from '../layers/victory';
