/** A strip of the game that is narrower than this, in CSS pixels, and than half of it, shows too little to play by. */
const LEAST_SEEN = 80;
const STEPS = Array.from({ length: 21 }, (_, step) => step / 20);

type Size = Pick<DOMRect, 'width' | 'height'>;

const isEnough = (seen: Size, whole: Size): boolean =>
  seen.width >= Math.min(LEAST_SEEN, whole.width / 2) && seen.height >= Math.min(LEAST_SEEN, whole.height / 2);

function partInWindow(box: DOMRect, { innerWidth, innerHeight }: Window): Size {
  return {
    width: Math.min(box.right, innerWidth) - Math.max(box.left, 0),
    height: Math.min(box.bottom, innerHeight) - Math.max(box.top, 0),
  };
}

/**
 * Tells `onChange` whether any of the element can be seen. Returns a function that says whether enough of it can to play
 * by the keys.
 */
export function watchSight(element: Element, onChange: (inSight: boolean) => void, signal: AbortSignal): () => boolean {
  let intersects = true;
  /** A scrolled box around the element, or the page around its frame, hides it. */
  let isClipped = false;
  const ownWindow = (): Window => element.ownerDocument.defaultView ?? window;
  const tell = (): void => onChange(intersects && !document.hidden);
  const note = (entries: IntersectionObserverEntry[]): void => {
    const entry = entries.at(-1);
    if (!entry) return;
    const whole = entry.boundingClientRect;
    isClipped = isEnough(partInWindow(whole, ownWindow()), whole) && !isEnough(entry.intersectionRect, whole);
    if (intersects === entry.isIntersecting) return;
    intersects = entry.isIntersecting;
    tell();
  };
  const observer = new IntersectionObserver(note, { threshold: STEPS });
  observer.observe(element);
  document.addEventListener('visibilitychange', tell, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
  return () => {
    // The observer is a frame behind a scroll of the window.
    const whole = element.getBoundingClientRect();
    return !isClipped && isEnough(partInWindow(whole, ownWindow()), whole);
  };
}
