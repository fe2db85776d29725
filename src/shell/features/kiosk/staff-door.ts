import type { Point, Rect } from '../../../gfx/geometry';
import type { Input } from '../../../input/input';

const HOLD_MS = 3000;
/** The side of a corner, in pixels. The margin around the picture counts too. */
const CORNER = 56;
/** The wait doubles with each wrong PIN. It has an end, or a child could shut the staff out for the day. */
const WAIT_MS = { first: 2000, longest: 120_000 };

const isInCorner = ({ x, y }: Point, { width, height }: Rect): boolean =>
  (x < CORNER || x >= width - CORNER) && (y < CORNER || y >= height - CORNER);

/**
 * Owns the way to the staff screen: the long press, and the wait after a wrong PIN. It outlasts the visitors, as a press
 * that ends the show is held on into the next one's game, and as a reset must not end the wait.
 */
export class StaffDoor {
  #hold: { readonly since: number; readonly by: 'pointer' | 'key' } | undefined;
  #wrongTries = 0;
  #shutUntil = 0;

  /** A key or a stick has no corner, so it holds Up instead, if `takesKey`. Returns whether that has been held for long enough. */
  noteInput(input: Input, time: number, screen: Rect, takesKey: boolean): boolean {
    if (input.kind === 'pointer') {
      const isHolding = isInCorner(input, screen) && (input.phase === 'down' || input.phase === 'move');
      if (!isHolding) this.#hold = undefined;
      else if (input.phase === 'down') this.#hold = { since: time, by: 'pointer' };
    } else if (input.kind !== 'key' || input.name !== 'ArrowUp' || !takesKey) this.#hold = undefined;
    else if (!input.repeat) this.#hold = { since: time, by: 'key' };
    // No release of a key is reported, so only its repeats show that it is still held.
    else return this.#hold?.by === 'key' && time >= this.#hold.since + HOLD_MS;
    return false;
  }

  /** Milliseconds until the press in a corner has been held for long enough. */
  pressDueIn(time: number): number | undefined {
    return this.#hold?.by === 'pointer' ? Math.max(0, this.#hold.since + HOLD_MS - time) : undefined;
  }

  endHold(): void {
    this.#hold = undefined;
  }

  /** Milliseconds until the next try. */
  waitAt(time: number): number {
    return Math.max(0, this.#shutUntil - time);
  }

  noteTry(isRight: boolean, time: number): void {
    this.#wrongTries = isRight ? 0 : this.#wrongTries + 1;
    if (!isRight) this.#shutUntil = time + Math.min(WAIT_MS.first * 2 ** (this.#wrongTries - 1), WAIT_MS.longest);
  }
}
