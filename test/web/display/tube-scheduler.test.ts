import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { enclose, rect, SCREEN } from '../../../src/gfx/geometry';
import { TubeScheduler } from '../../../src/web/display/tube-scheduler';

const POINTER = rect(100, 100, 16, 20);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (callback) => setTimeout(callback, 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** A machine on which the whole tube takes that long. */
function machine(wholeMs: number, hasGpu: boolean) {
  const drawn = { tube: [], flat: [] };
  let busy = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + busy);
  const drawTube = (area) => {
    drawn.tube.push(area);
    busy += (wholeMs * area.width * area.height) / (SCREEN.width * SCREEN.height);
  };
  const scheduler = new TubeScheduler({ drawTube, drawFlat: (area) => drawn.flat.push(area) }, hasGpu);
  const animate = (area, frames: number) => {
    for (let frame = 0; frame < frames; frame++) {
      scheduler.draw(area);
      vi.advanceTimersByTime(16);
    }
  };
  return { drawn, animate };
}

test('a quick GPU draws every frame on the tube', () => {
  const { drawn, animate } = machine(2, true);
  animate(SCREEN, 30);
  expect([drawn.tube.length, drawn.flat]).toEqual([30, []]);
});

test.each([
  ['WebGL in software', false, 0],
  ['a slow GPU', true, 1],
])('%s draws large motion flat, and the tube returns at rest, after which nothing runs', (_, hasGpu, tries) => {
  const { drawn, animate } = machine(140, hasGpu);
  animate(SCREEN, 30);
  expect([drawn.tube.splice(0).length, drawn.flat.length]).toEqual([tries, 30 - tries]);
  vi.advanceTimersByTime(2000);
  expect([enclose(drawn.tube), vi.getTimerCount()]).toEqual([SCREEN, 0]);
  expect(drawn.tube.reduce((rows, { height }) => rows + height, 0)).toBe(SCREEN.height);
});

test('the pointer stays on the tube even on a slow machine', () => {
  const { drawn, animate } = machine(500, false);
  animate(POINTER, 30);
  expect([drawn.tube.length, drawn.flat]).toEqual([30, []]);
});
