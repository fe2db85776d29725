// kosynka.js: one script is the element, the game's own page and the solver's worker. Imported on a server, it does
// nothing.

// biome-ignore assist/source/organizeImports: it must run before anything that an old browser would fail on.
import { IS_TOO_OLD } from './too-old';
import { defineElement } from './element/element';
import { OWN_PAGE } from './page/own-script';
import { startPage } from './page/page';
import { takePartsFrom } from './parts/parts';
import { isSolverWorker } from './solver/messages';

/** They are in this script, but run only once they are needed. */
const PARTS = {
  pixi: () => import('./display/pixi-renderer'),
  solver: () => import('./solver/worker'),
  sound: () => import('./audio/howler-speaker'),
};

takePartsFrom((name) => PARTS[name]());
if (isSolverWorker()) void PARTS.solver();
else if (typeof document !== 'undefined' && !IS_TOO_OLD) {
  if (OWN_PAGE) startPage();
  else defineElement();
}
