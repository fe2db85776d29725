import * as parts from '../shell/parts/all';
import { defineElement } from './element/element';
import { OWN_PAGE } from './page/own-script';
import { startPage } from './page/page';
import { provideParts } from './parts/part-store';
import { WORKER_NAME } from './solver/messages';
import { serveAsWorker } from './solver/worker';

// kosynka.js: one script is the element, the game's own page and the solver's worker. Imported on a server, it does
// nothing.
if (typeof document !== 'undefined') {
  provideParts(parts);
  if (OWN_PAGE) startPage();
  else defineElement();
} else if (typeof self !== 'undefined' && self.name === WORKER_NAME) {
  serveAsWorker();
}
