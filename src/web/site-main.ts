// The site's first script. The rest of the game follows in parts.

import { PART_IMPORTS } from '../shell/parts/imports';
import type { PartName } from '../shell/parts/part-source';
import { languageOf } from '../words/languages';
import { browserLanguage } from './element/attributes';
import { afterTitle } from './element/title-wait';
import { renewCachedPage } from './page/fresh-page';
import { startPage } from './page/page';
import { loadPart, provideImports } from './parts/part-store';
import { prefetch } from './parts/prefetch';

/** The first picture waits this long for its language, and then comes in English. */
const LANGUAGE_PATIENCE_MS = 2500;

function loadTheRest(): void {
  const parts = (Object.keys(PART_IMPORTS) as PartName[]).map((name) => () => loadPart(name));
  prefetch([...parts, () => import('./audio/howler-speaker').then(Boolean, () => false)]);
  // Offline there is no newer page to be had.
  renewCachedPage().catch(() => {});
}

async function start(): Promise<void> {
  provideImports(PART_IMPORTS);
  const language = languageOf(new URLSearchParams(location.search).get('lang') ?? '') ?? browserLanguage();
  if (language !== 'en') {
    await Promise.race([loadPart(language), new Promise((resolve) => setTimeout(resolve, LANGUAGE_PATIENCE_MS))]);
  }
  const game = startPage();
  await game.ready;
  afterTitle(game, () => requestAnimationFrame(() => setTimeout(loadTheRest)));
}

void start();
