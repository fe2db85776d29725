import { serveAsWorker } from './worker';

// The site's worker. In the single files, the worker is the game's own script.
serveAsWorker();
