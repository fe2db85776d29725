import type { Palette } from '../../gfx/palettes';
import { pngFile, pngRows } from '../../gfx/png';
import type { Surface } from '../../gfx/surface';

/** No canvas is involved, as a browser that resists fingerprinting gives noise for what is read from one. */
export async function encodePng(surface: Surface, palette: Palette): Promise<Blob> {
  const stream = new Blob([pngRows(surface)]).stream().pipeThrough(new CompressionStream('deflate'));
  const compressed = new Uint8Array(await new Response(stream).arrayBuffer());
  return new Blob([pngFile(surface, palette, compressed)], { type: 'image/png' });
}
