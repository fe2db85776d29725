import { type PadInput, padReader } from '../../input/pad';

/** A frame whose host has not allowed gamepads throws, and an insecure page may lack the function. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** Pads send no events for their buttons, so they are polled: once a frame, and only while one is connected. */
export function listenToGamepads(send: (input: PadInput) => void, signal: AbortSignal): void {
  const readers = new Map<number, ReturnType<typeof padReader>>();
  let frame: number | undefined;
  const poll = (now: number): void => {
    const pads = connectedPads();
    frame = pads.length > 0 ? requestAnimationFrame(poll) : undefined;
    for (const pad of pads) {
      const read = readers.get(pad.index) ?? padReader();
      readers.set(pad.index, read);
      for (const input of read(pad, now)) send(input);
    }
  };
  const start = (): void => {
    if (connectedPads().length > 0) frame ??= requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', start, { signal });
  addEventListener('gamepaddisconnected', (event) => readers.delete(event.gamepad.index), { signal });
  signal.addEventListener('abort', () => frame !== undefined && cancelAnimationFrame(frame));
  start();
}
