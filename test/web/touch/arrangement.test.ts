import { expect, it } from 'vitest';
import { SCREEN, UPRIGHT_SCREEN } from '../../../src/gfx/geometry';
import { arrange } from '../../../src/web/touch/arrangement';

it.each([
  [375, 667, 'below'],
  [390, 400, 'row'],
  [390, 370, 'strip'],
  [844, 390, 'left right'],
  [568, 320, 'right'],
  [1024, 768, ''],
  [680, 480, ''],
  [0, 0, ''],
])('in a box of %ix%i, the panels are "%s", and cover neither the picture nor each other', (width, height, kinds) => {
  const { picture, panels } = arrange(width, height, SCREEN);
  expect(panels.map(({ kind }) => kind).join(' ')).toBe(kinds);
  expect(picture.width === width || picture.height === height).toBe(true);
  const areas = [picture, ...panels];
  const reach = (a, b) => a.x + a.width > b.x + 0.01 && a.y + a.height > b.y + 0.01;
  expect(areas.filter((a) => areas.some((b) => a !== b && reach(a, b) && reach(b, a)))).toEqual([]);
  for (const panel of panels) expect(Math.min(panel.width, panel.height)).toBeGreaterThanOrEqual(44 + 12);
});

it.each([
  [390, 664, 'row'],
  [360, 640, 'row'],
  [360, 560, 'strip'],
  [375, 553, 'strip'],
])('an upright picture takes three quarters of a phone of %ix%i, above one %s of buttons', (width, height, kind) => {
  const { picture, panels } = arrange(width, height, UPRIGHT_SCREEN);
  expect((picture.height ** 2 * 3) / 4 / (width * height)).toBeGreaterThanOrEqual(0.75);
  expect(panels).toMatchObject([{ kind, y: picture.y + picture.height }]);
  expect(panels[0].height).toBeGreaterThanOrEqual(44 + 12);
  expect(panels[0].y + panels[0].height).toBe(height);
});
