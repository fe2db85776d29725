import { expect, test } from 'vitest';
import { rect, SCREEN } from '../../../src/gfx/geometry';
import { PALETTES } from '../../../src/gfx/palettes';
import { createFramebuffer } from '../../../src/gfx/surface';
import { ShownPicture } from '../../../src/web/display/shown-picture';

test('changes that are far apart are drawn apart, and a new palette changes no pixel', () => {
  const [picture, framebuffer] = [new ShownPicture(), createFramebuffer()];
  expect(picture.update(framebuffer, PALETTES.vga, SCREEN)).toEqual([SCREEN]);
  expect(picture.update(framebuffer, PALETTES.vga, SCREEN)).toEqual([]);
  for (const index of [10 * 640 + 9, 20 * 640 + 17, 479 * 640 + 639]) framebuffer.pixels[index] = 5;
  expect(picture.update(framebuffer, PALETTES.vga, SCREEN)).toEqual([rect(8, 10, 12, 11), rect(636, 479, 4, 1)]);
  expect(Buffer.compare(picture.pixels, framebuffer.pixels)).toBe(0);
  const { revision } = picture;
  expect([picture.update(framebuffer, PALETTES.amber, SCREEN), picture.revision]).toEqual([[SCREEN], revision]);
});
