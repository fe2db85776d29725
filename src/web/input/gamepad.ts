import { type PadInput, padReader } from '../../input/pad';

/** A frame whose host has not allowed gamepads throws, and an insecure page may lack the function. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

export interface PadTarget {
  readonly send: (input: PadInput) => void;
  /** A page may have many games, and uses of its own for a pad. */
  readonly isListening: () => boolean;
}

/** Pads send no events for their buttons, so they are polled: once a frame, and only while one is connected. */
export function listenToGamepads(root: EventTarget, { send, isListening }: PadTarget, signal: AbortSignal): void {
  const readers = new Map<number, ReturnType<typeof padReader>>();
  let frame: number | undefined;
  const poll = (now: number): void => {
    const pads = isListening() ? connectedPads() : [];
    frame = pads.length > 0 ? requestAnimationFrame(poll) : undefined;
    for (const pad of pads) {
      const read = readers.get(pad.index) ?? padReader();
      readers.set(pad.index, read);
      for (const input of read(pad, now)) send(input);
    }
  };
  const start = (): void => {
    if (isListening() && connectedPads().length > 0) frame ??= requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', start, { signal });
  addEventListener('gamepaddisconnected', (event) => readers.delete(event.gamepad.index), { signal });
  root.addEventListener('focusin', start, { signal });
  signal.addEventListener('abort', () => frame !== undefined && cancelAnimationFrame(frame));
  start();
}
