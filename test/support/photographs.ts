import { PNG } from 'pngjs';

/** A PNG whose pixel at each place is `colourAt`: by default a sunset over a field. */
export function pngOf(width: number, height: number, colourAt = sunset(width, height)): Buffer {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    png.data.set([...colourAt(at % width, Math.floor(at / width)), 255], 4 * at);
  return PNG.sync.write(png);
}

const sunset = (width: number, height: number) => (x: number, y: number) => {
  const [across, down] = [x / width, y / height];
  if (down > 0.7 + 0.05 * Math.sin(9 * across)) return [20, 260 - 200 * down, 40];
  return Math.hypot(x - 0.7 * width, y - 0.45 * height) < height / 8
    ? [255, 215, 45]
    : [30 + 320 * down, 70 + 190 * down, 220 - 90 * down];
};

export const addressOf = (png: Buffer): string => `data:image/png;base64,${png.toString('base64')}`;
