import { isInTextField } from './dom-input';

interface KeyboardLock {
  readonly lock?: () => Promise<void>;
  readonly unlock?: () => void;
}

const EDITING_KEYS = /^(.|Backspace|Delete|Arrow(Left|Right)|Home|End|Dead|Process)$/;

const ignore = (): void => {};

function keepAwake(signal: AbortSignal): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    if (lock || document.hidden) return;
    const lose = (): undefined => {
      lock = undefined;
    };
    lock = navigator.wakeLock?.request('screen').then((sentinel) => {
      sentinel.addEventListener('release', lose, { once: true });
      return sentinel;
    }, lose);
  };
  // The browser takes the lock back whenever the page is hidden.
  document.addEventListener('visibilitychange', request, { signal });
  signal.addEventListener('abort', () => void lock?.then((sentinel) => sentinel?.release()).catch(ignore));
  request();
  return request;
}

/**
 * Closes every way out that a page can close. A kiosk owns the whole screen, so this alone listens on the window.
 * The keys that a browser never shows to a page are for its own kiosk mode to close.
 */
export function guardKiosk(element: HTMLElement, onError: (error: unknown) => void, signal: AbortSignal): void {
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
  });
  on('wheel', refuse);
  for (const type of ['contextmenu', 'dragstart', 'dragover', 'drop', 'auxclick'] as const) on(type, refuse);
  // A mouse's side buttons go back and forward.
  on('mouseup', (event) => event.button > 2 && refuse(event));
  addEventListener('gesturestart', refuse, { signal });
  addEventListener('error', (event) => onError(event.error ?? event.message), { signal });
  addEventListener('unhandledrejection', (event) => onError(event.reason), { signal });
  signal.addEventListener('abort', () => {
    keyboard?.unlock?.();
    if (element.matches(':fullscreen')) document.exitFullscreen().catch(ignore);
  });
}
