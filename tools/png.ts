import { PNG } from 'pngjs';
import type { Surface } from '../src/gfx/surface';

type Rgb = readonly [number, number, number];

/** Every pixel becomes a block `scale` wide. An index that the palette lacks, such as CLEAR, is transparent. */
export function encodePng(surface: Surface, palette: readonly Rgb[], scale = 1): Buffer {
  const png = new PNG({ width: surface.width * scale, height: surface.height * scale });
  for (let y = 0; y < png.height; y++) {
    const row = Math.floor(y / scale) * surface.width;
    for (let x = 0; x < png.width; x++) {
      const rgb = palette[surface.pixels[row + Math.floor(x / scale)] as number];
      if (!rgb) continue;
      const at = (y * png.width + x) * 4;
      png.data.set(rgb, at);
      png.data[at + 3] = 255;
    }
  }
  // Flat colours pack best unfiltered, and pngjs's default strategy looks only for runs.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}
