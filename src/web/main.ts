import { defineElement } from './element';
import { OWN_PAGE } from './own-script';
import { startPage } from './page';
import { serveAsWorker, WORKER_NAME } from './worker';

// One script is the element, the game's own page and the solver's worker. Imported on a server, it does nothing.
if (typeof document !== 'undefined') {
  if (OWN_PAGE) startPage();
  else defineElement();
} else if (typeof self !== 'undefined' && self.name === WORKER_NAME) {
  serveAsWorker();
}
