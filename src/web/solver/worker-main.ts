import { serveAsWorker } from './worker';

// The site's worker. On a host's page, the worker is kosynka.js itself.
serveAsWorker();
