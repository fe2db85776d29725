import { defineElement } from './element/element';
import { OWN_PAGE } from './page/own-script';
import { startPage } from './page/page';
import { serveAsWorker, WORKER_NAME } from './solver/worker';

// One script is the element, the game's own page and the solver's worker. Imported on a server, it does nothing.
if (typeof document !== 'undefined') {
  if (OWN_PAGE) startPage();
  else defineElement();
} else if (typeof self !== 'undefined' && self.name === WORKER_NAME) {
  serveAsWorker();
}
