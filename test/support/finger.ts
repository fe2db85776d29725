// A player with a phone: real touch events, one finger or several.
import type { Page } from 'puppeteer';
import { handPath } from './hand';
import { partsOf, pointOf, pointOfLabel, rest } from './player';

export const SIDEWAYS = { width: 844, height: 390, deviceScaleFactor: 1, isMobile: true, hasTouch: true };
export const UPRIGHT = { ...SIDEWAYS, width: 390, height: 844 };

export async function fingersOn(page: Page) {
  const session = await page.createCDPSession();
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const finger = {
    /** `id` tells a second finger from the first. */
    down: ({ x, y }, id = 0) => send('touchStart', { x, y, id }),
    move: ({ x, y }, id = 0) => send('touchMove', { x, y, id }),
    lift: ({ x, y }, id = 0) => send('touchEnd', { x, y, id }),
    cancel: () => send('touchCancel'),
    // Sent together, as each waits for a frame. They arrive in order.
    tap: (point) => Promise.all([finger.down(point), finger.lift(point)]),
    drag: (from, to) =>
      Promise.all([
        finger.down(from),
        ...handPath(from, to, 64).map(({ point }) => finger.move(point)),
        finger.lift(to),
      ]),
    async tapLabels(...labels: string[]) {
      for (const label of labels) await finger.tap(await pointOfLabel(page, label));
    },
    async play(move: string) {
      const { isPack, from, to, count } = partsOf(move);
      if (move === 'r') await rest(page);
      if (isPack) return finger.tap(await pointOf(page, 's'));
      const [start, end] = await Promise.all([pointOf(page, from, count), pointOf(page, to)]);
      return finger.drag(start, end);
    },
  };
  return finger;
}
