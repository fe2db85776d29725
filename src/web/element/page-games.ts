// The games of one page, and which of them is which.

export const TAG = 'kosynka-game';

const mounted = new Set<Element>();

/** A host may put a game in a shadow root of its own, where no search of the document finds it. */
export function registerGame(element: Element, signal: AbortSignal): void {
  mounted.add(element);
  signal.addEventListener('abort', () => mounted.delete(element));
}

/** `element` is among them, even before it is in the page. */
export const gamesBeside = (element: Element): Element[] => [
  ...new Set([...document.querySelectorAll(TAG), ...[...mounted].filter((game) => game.isConnected), element]),
];

/** What tells the game from the page's others, from one visit to the next: its id, else its place, from 0. */
export const keyOf = (element: Element): string => element.id || String(gamesBeside(element).indexOf(element));

export function afterParsing(action: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', action, { once: true });
  else queueMicrotask(action);
}
