// The first script of the site and of kosynka.html: the whole game but for its parts.
import { afterFirstPicture } from './element/frame-scheduler';
import { afterTitle } from './element/title-wait';
import { renewCachedPage } from './page/fresh-page';
import { OWN_PAGE } from './page/own-script';
import { startPage } from './page/page';
import { downloadPart, unpackPart } from './parts/part-scripts';
import { loadPart, takePartsFrom } from './parts/parts';
import { IS_TOO_OLD } from './too-old';

/** Fetched ahead of need, so that hints and sound outlast the connection. A failure here waits for that need. */
function fetchAhead(): void {
  void Promise.allSettled([loadPart('solver'), loadPart('sound'), renewCachedPage()]);
}

if (!IS_TOO_OLD) {
  takePartsFrom(OWN_PAGE === 'site' ? downloadPart : unpackPart);
  const game = startPage();
  if (OWN_PAGE === 'site') void game.ready.then(() => afterTitle(game, () => afterFirstPicture(fetchAhead)));
}
