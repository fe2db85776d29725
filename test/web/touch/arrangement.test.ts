import { expect, it } from 'vitest';
import { arrange } from '../../../src/web/touch/arrangement';

it.each([
  [375, 667, 'below'],
  [390, 400, 'strip'],
  [844, 390, 'left right'],
  [568, 320, 'right'],
  [1024, 768, ''],
  [680, 480, ''],
  [0, 0, ''],
])('in a box of %ix%i, the panels are "%s", and cover neither the picture nor each other', (width, height, kinds) => {
  const { picture, panels } = arrange(width, height);
  expect(panels.map(({ kind }) => kind).join(' ')).toBe(kinds);
  expect(picture.width === width || picture.height === height).toBe(true);
  const areas = [picture, ...panels];
  const reach = (a, b) => a.x + a.width > b.x + 0.01 && a.y + a.height > b.y + 0.01;
  expect(areas.filter((a) => areas.some((b) => a !== b && reach(a, b) && reach(b, a)))).toEqual([]);
  for (const panel of panels) expect(Math.min(panel.width, panel.height)).toBeGreaterThanOrEqual(44 + 12);
});
