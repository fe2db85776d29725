import { parseDeal } from '../../core/deal';
import type { View } from '../../core/public-types';
import { withoutPunctuation } from '../../saves/link';
import { en } from '../../words/en';
import { ATTRIBUTES, browserLanguage, DEFAULT_STORAGE, FLAG_ATTRIBUTES, readAttributes } from '../element/attributes';
import { defineElement } from '../element/element';
import { afterFirstPicture } from '../element/frame-scheduler';
import { linkInAddress } from '../element/links';
import { TAG } from '../element/page-games';
import type { KosynkaGameElement } from '../element/public-element';
import { afterTitle } from '../element/title-wait';
import { openBridge, parseOrigin } from './bridge';
import { OWN_PAGE } from './own-script';
import { stylePage } from './page-styles';

// What the game's own page adds to the element.

function copyParameters(game: Element, parameters: URLSearchParams): void {
  for (const name of ATTRIBUTES) {
    const value = parameters.get(name);
    const isOff = FLAG_ATTRIBUTES.some((flag) => flag === name) && /^(0|false)$/i.test(value ?? '');
    if (isOff) game.removeAttribute(name);
    // A link of version 1 ends in its deal.
    else if (value !== null) game.setAttribute(name, name === 'deal' ? withoutPunctuation(value) || value : value);
  }
}

/** Once the player has gone on to another game, a reload must resume that one and not the address's. */
function forgetStaleAddress({ variant, deal }: View): void {
  const address = new URL(location.href);
  const { searchParams: parameters } = address;
  const isOtherVariant = parameters.has('variant') && parameters.get('variant')?.toLowerCase() !== variant;
  if (isOtherVariant) parameters.delete('variant');
  if (parameters.has('deal') && (isOtherVariant || parseDeal(parameters.get('deal')) !== deal))
    parameters.delete('deal');
  const [linkVariant, linkDeal] = (linkInAddress()?.code ?? '').split('.');
  if (linkVariant !== variant || parseDeal(linkDeal) !== deal) address.hash = '';
  try {
    if (address.href !== location.href) history.replaceState(history.state, '', address);
  } catch {
    // A sandboxed frame may not change its address, and has no stored game to go back to either.
  }
}

async function registerServiceWorker(): Promise<void> {
  const address = new URL('service-worker.js', location.href);
  const present = await navigator.serviceWorker?.getRegistration();
  const script = (present?.active ?? present?.waiting ?? present?.installing)?.scriptURL ?? address.href;
  // A folder has room for one, and the host's own must not be put out.
  if (present?.scope === new URL('.', address).href && script !== address.href) return;
  await navigator.serviceWorker?.register(address);
}

function makeInstallable(): void {
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'manifest', href: 'manifest.webmanifest' }),
  );
  registerServiceWorker().catch((error: unknown) => console.warn('Kosynka will not work offline:', error));
}

/** Returns the page's game. */
export function startPage(): KosynkaGameElement {
  const game = document.querySelector(TAG) as KosynkaGameElement;
  const parameters = new URLSearchParams(location.search);
  const isTop = window === window.top;
  stylePage();
  game.replaceChildren();
  document.documentElement.lang = browserLanguage();
  copyParameters(game, parameters);
  const { size } = readAttributes(game);
  if (!size.width && !size.height) game.style.width = game.style.height = '100%';

  const parentText = parameters.get('parent');
  const origin = parentText === null ? undefined : parseOrigin(parentText);
  // Any site may name itself the parent, so none gets to see another's games, or those played on the page itself.
  if (origin) game.setAttribute('storage', `${parameters.get('storage')?.trim() || DEFAULT_STORAGE}@${origin}`);
  defineElement();
  if (origin && !isTop) openBridge(game, origin, game.ready);
  if (parentText !== null && !origin) {
    const message = en.status.badSetting('parent', parentText, 'an origin, such as https://example.org');
    const error = { detail: { code: 'bad-parent', message }, bubbles: true, composed: true };
    console.error(message);
    void game.ready.then(() => game.dispatchEvent(new CustomEvent('kosynka-error', error)));
  }
  game.addEventListener('kosynka-change', ({ detail }) => {
    if (!game.hasAttribute('kiosk') && (detail.cause === 'deal' || detail.cause === 'load'))
      forgetStaleAddress(detail.view);
  });
  if (!isTop) return game;
  game.focus();
  if (OWN_PAGE === 'site' && location.protocol !== 'file:') afterTitle(game, () => afterFirstPicture(makeInstallable));
  return game;
}
