/**
 * Where no service worker runs, as over plain HTTP or in a frame, the browser's cache may show an old page for as long
 * as the host allows. This renews the cached copy, and goes over to it if the player has not begun.
 */
export async function renewCachedPage(): Promise<void> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const mayAsk = location.protocol.startsWith('http') && self.origin !== 'null';
  if (!mayAsk || visit?.type !== 'navigate' || visit.transferSize > 0 || navigator.serviceWorker?.controller) return;
  const script = document.querySelector('script[data-kosynka-page]')?.getAttribute('src');
  if (!script) return;
  const response = await fetch(location.href, { cache: 'reload' });
  const isOutdated = response.ok && !(await response.text()).includes(script);
  // A frame's parent may be talking to this page already, so there the new one waits for the next visit.
  if (isOutdated && window === window.top && !navigator.userActivation?.hasBeenActive) location.reload();
}
