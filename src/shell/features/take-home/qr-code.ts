import { encode } from 'uqr';
import { Colour } from '../../../gfx/colours';
import { drawPixels } from '../../../gfx/sprite-effects';
import type { Surface } from '../../../gfx/surface';

/** The side of the picture. The largest code, version 17, has 85 modules and a quiet zone of 4, at 4 pixels each. */
export const QR_SIZE = 372;
/** What that code holds at the lowest level of error correction, which is enough for a clean screen. */
export const QR_BYTES = 644;

/** Black on white, with the largest whole modules that fit. The text must be ASCII, and at most `QR_BYTES` long. */
export function drawQrCode(text: string): Surface {
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: 4 });
  const scale = Math.floor(QR_SIZE / size);
  const margin = (QR_SIZE - size * scale) >> 1;
  const moduleAt = (pixel: number): number => Math.floor((pixel - margin) / scale);
  return drawPixels(QR_SIZE, QR_SIZE, (x, y) => (data[moduleAt(y)]?.[moduleAt(x)] ? Colour.black : Colour.white));
}
