import { LINK_MARK, withoutPunctuation } from '../../saves/link';
import { OWN_PAGE } from '../page/own-script';
import { afterParsing, gamesBeside, keyOf } from './page-games';

// Links to games in the page's address: writing them, and deciding when one is opened, and by which game.

const LINK_PATTERN = /^#kosynka=(.*?)(?:&game=([^&]*))?$/;

export interface Link {
  readonly code: string;
  /** The key of the element that it is for. Without one it is for the first. */
  readonly game: string | undefined;
}

export function linkInAddress(): Link | undefined {
  const [, code, game] = LINK_PATTERN.exec(location.hash) ?? [];
  return code === undefined ? undefined : { code, game };
}

/** How the player came to this page. */
export const navigationType = (): string | undefined =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.type;

/** The code for a link that version 1 wrote to a deal on the game's own page, as parameters. */
export function dealInAddress(): string | undefined {
  const [, variant, deal] = /^\?variant=([\w-]+)&deal=(\d+)$/.exec(location.search) ?? [];
  return deal && OWN_PAGE && window === window.top ? `${variant}.${deal.replace(/^0+/, '')}` : undefined;
}

/** Chat programs cut a link at its punctuation. */
const nameInLink = (element: Element): string =>
  encodeURIComponent(keyOf(element)).replace(/[.!)]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

/** A host's page needs its own parameters. The game's page drops its, which are the sender's settings. */
export function linkTo(element: Element, code: string): string {
  const game = gamesBeside(element)[0] === element ? '' : `&game=${nameInLink(element)}`;
  return `${location.href.replace(OWN_PAGE ? /[?#].*/ : /#.*/, '')}${LINK_MARK}${code}${game}`;
}

/** Calls back if the address holds a link for this element. The first game also takes one for a game that has gone. */
export function takeLink(element: Element, open: (code: string) => void): void {
  const link = linkInAddress();
  if (!link) return;
  const isFirst = (): boolean => gamesBeside(element)[0] === element;
  const isFor = (game: Element): boolean => {
    const name = nameInLink(game);
    return link.game?.startsWith(name) === true && withoutPunctuation(link.game.slice(name.length)) === '';
  };
  const owner = (): Element | undefined =>
    gamesBeside(element)
      .filter(isFor)
      .sort((a, b) => nameInLink(b).length - nameInLink(a).length)[0];
  if (link.game === undefined ? isFirst() : owner() === element) open(link.code);
  // The game that it names may be further down the page, or about to be added by the same script.
  else if (link.game !== undefined) afterParsing(() => isFirst() && !owner() && open(link.code));
}

interface NavigationEvents extends EventTarget {
  addEventListener(type: string, listener: (event: Event) => void, options: AddEventListenerOptions): void;
}

/** `isReturn`: the address came by Back or Forward. The host's history is only read, never marked. */
export function onAddressChange(listener: (isReturn: boolean, from: string) => void, signal: AbortSignal): void {
  const { navigation } = window as { navigation?: NavigationEvents };
  let lastType: unknown;
  let lastLength = history.length;
  const noteType = (event: Event): void => {
    lastType = 'navigationType' in event ? event.navigationType : undefined;
  };
  const onHashChange = ({ oldURL }: HashChangeEvent): void => {
    // Without the Navigation API, a step that leaves the history as long as it was is taken for a return.
    listener(lastType ? lastType === 'traverse' : history.length === lastLength, oldURL);
    lastLength = history.length;
  };
  navigation?.addEventListener('currententrychange', noteType, { signal });
  addEventListener('hashchange', onHashChange, { signal });
}
