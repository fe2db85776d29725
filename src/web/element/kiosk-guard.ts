import { keyFrom } from '../../input/keys';
import { isInTextField } from '../input/dom-input';

interface KeyboardLock {
  readonly lock?: () => Promise<void>;
  readonly unlock?: () => void;
}

const EDITING_KEYS = /^(.|Backspace|Delete|Arrow(Left|Right)|Home|End|Dead|Process)$/;

/** The same error is reported once in this time, or a page whose own logging fails would feed itself for ever. */
const SAME_ERROR_MS = 5000;

export interface KioskEvents {
  readonly onError: (error: unknown) => void;
  /** Somebody has pressed a key that the game has no use for. */
  readonly onPresence: () => void;
}

const ignore = (): void => {};

function keepAwake(signal: AbortSignal): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    if (lock || document.hidden || signal.aborted) return;
    const lose = (): undefined => {
      lock = undefined;
    };
    lock = navigator.wakeLock?.request('screen').then((sentinel) => {
      const renew = (): void => {
        lose();
        request();
      };
      sentinel.addEventListener('release', renew, { once: true });
      return sentinel;
    }, lose);
  };
  // The browser takes the lock back whenever the page is hidden.
  document.addEventListener('visibilitychange', request, { signal });
  signal.addEventListener('abort', () => void lock?.then((sentinel) => sentinel?.release()).catch(ignore));
  request();
  return request;
}

function watchForErrors(onError: KioskEvents['onError'], signal: AbortSignal): void {
  let last: { readonly text: string; readonly time: number } | undefined;
  const note = (error: unknown): void => {
    const [text, time] = [String(error), performance.now()];
    if (text === last?.text && time - last.time < SAME_ERROR_MS) return;
    last = { text, time };
    onError(error);
  };
  addEventListener('error', (event) => note(event.error ?? event.message), { signal });
  addEventListener('unhandledrejection', (event) => note(event.reason), { signal });
}

/** The page behind a kiosk is out of sight, so a key that lands there was meant for the game. */
function handOver(element: HTMLElement, event: KeyboardEvent): void {
  const { key, code, altKey, ctrlKey, metaKey, shiftKey, repeat } = event;
  event.stopPropagation();
  element.focus();
  const copy = new KeyboardEvent('keydown', { key, code, altKey, ctrlKey, metaKey, shiftKey, repeat, bubbles: true });
  element.shadowRoot?.activeElement?.dispatchEvent(copy);
}

/**
 * Closes every way out that a page can close. A kiosk owns the whole screen, so this alone listens on the window.
 * The keys that a browser never shows to a page are for its own kiosk mode to close.
 */
export function guardKiosk(element: HTMLElement, events: KioskEvents, signal: AbortSignal): void {
  const keyboard = (navigator as { keyboard?: KeyboardLock }).keyboard;
  const stayAwake = keepAwake(signal);
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, listener, { signal, passive: false, capture: true });
  const refuse = (event: Event): void => event.preventDefault();
  // A page may go full screen only in answer to a gesture.
  const fillScreen = (): void => {
    stayAwake();
    if (document.fullscreenElement) return;
    element
      .requestFullscreen?.({ navigationUI: 'hide' })
      .then(() => keyboard?.lock?.())
      .catch(ignore);
  };

  on('pointerup', fillScreen);
  on('keydown', (event) => {
    const isEditing =
      isInTextField(event) && EDITING_KEYS.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!isEditing) refuse(event);
    fillScreen();
    if (!element.shadowRoot?.activeElement) handOver(element, event);
  });
  // On release, so that the rest of a chord does not reach a game that its first key has just dealt.
  on('keyup', (event) => keyFrom({ key: event.key }) || events.onPresence());
  on('wheel', refuse);
  for (const type of ['contextmenu', 'dragstart', 'dragover', 'drop', 'auxclick'] as const) on(type, refuse);
  // A mouse's side buttons go back and forward.
  on('mouseup', (event) => event.button > 2 && refuse(event));
  addEventListener('gesturestart', refuse, { signal });
  watchForErrors(events.onError, signal);
  signal.addEventListener('abort', () => {
    keyboard?.unlock?.();
    if (element.matches(':fullscreen')) document.exitFullscreen().catch(ignore);
  });
}
