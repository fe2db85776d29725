import { CLEAR, Colour } from '../gfx/colours';
import { isUpright, rect, SCREEN, type Size } from '../gfx/geometry';
import { drawShawl } from '../gfx/shawl';
import { doubled, drawPixels, gilded, once, pixelAt, stamp } from '../gfx/sprite-effects';
import { createFramebuffer, type Surface } from '../gfx/surface';
import { byScript, type Script, titleLettering } from '../gfx/title-picture';
import { paintPlaque } from './captions';
import { drift } from './drift';
import { type CardDesign, type FlyingCard, paintCards } from './flying-cards';
import { STEADY } from './lights';
import { paintRiver, paintSky, paintSkyline } from './night';
import { paintWideScene } from './wide-scene';

export const TITLE_MS = 10000;

export interface TitleLook extends CardDesign {
  readonly script: Script;
  readonly subtitle: string;
  readonly invitation: string;
}

const WATERLINE = 436;
const SHAWL_OVERHANG = 24;
/** The width of the name on an upright screen, which leaves it room to sway. */
const NARROW_LETTERING = 420;

const shawl = once(() => drawShawl(SCREEN.width + 160, 240, rect(150, 0, 500, 156)));
const wideLettering = byScript((script) => gilded(doubled(titleLettering(script)), 3));
const narrowLettering = byScript((script) => {
  const shape = doubled(titleLettering(script));
  const columnAt = (x: number): number => Math.floor((x * shape.width) / NARROW_LETTERING);
  return gilded(
    drawPixels(NARROW_LETTERING, shape.height, (x, y) => pixelAt(shape, columnAt(x), y)),
    3,
  );
});

function paintShawlInWind(surface: Surface, ms: number, sway: number, lift: number): void {
  const { width, height, pixels } = shawl();
  const hidden = (width - SCREEN.width) / 2 - sway;
  for (let x = 0; x < SCREEN.width; x++) {
    const firstRow = SHAWL_OVERHANG - lift + Math.round(4 * Math.sin(x / 52 - ms / 520));
    for (let from = firstRow * width + hidden + x, to = x; from < width * height; from += width, to += SCREEN.width) {
      const colour = pixels[from] as number;
      if (colour !== CLEAR) surface.pixels[to] = colour;
    }
  }
}

/** A king and a queen, of other suits on every lap, who turn round now and then. */
function hosts(ms: number, lap: number, shownWidth: number): FlyingCard[] {
  return [-1, 1].map((side) => {
    const beats = (ms + 800 * (1 + side)) / 4000;
    const twirl = Math.max(0, (beats % 1) * 4 - 3);
    return {
      rank: side < 0 ? 13 : 12,
      suit: (lap + 2 + side + Math.floor(beats + 0.125)) & 3,
      x: SCREEN.width / 2 + side * (shownWidth / 2 - 52 + drift(ms, lap, 10, 9000)),
      y: 256 + side * drift(ms, lap, 12, 5000),
      turn: twirl,
      size: 1,
    };
  });
}

export function paintTitle(surface: Surface, ms: number, lap: number, look: TitleLook): void {
  const pan = Math.floor(ms / 70) + lap * 173;
  const sway = drift(ms, lap, 22, 16000);
  const lift = drift(ms, lap, 8, 11000);
  const waterline = WATERLINE + drift(0, lap, 8, 1);
  const paint = (wide: Surface): void => {
    paintSky(wide, pan >> 1);
    paintShawlInWind(wide, ms, sway, lift);
    paintSkyline(wide, waterline, pan);
    paintRiver(wide, waterline, ms);
    const lettering = isUpright(surface) ? narrowLettering : wideLettering;
    stamp(wide, lettering(look.script), SCREEN.width / 2 + sway, 74 + lift);
    paintCards(wide, hosts(ms, lap, surface.width), look, STEADY.cardInks);
  };
  const { y } = paintWideScene(surface, paint, { top: (surface.height - SCREEN.height) / 2 + lift, slide: pan });
  const plaque = y + 410 + (lift >> 1);
  paintPlaque(surface, look.subtitle, plaque, Colour.white, sway);
  paintPlaque(surface, look.invitation, plaque + 36, Colour.gold, -sway);
}

/** The title scene standing still, at its first moment, when both cards face the viewer. */
export function drawPoster(look: Omit<TitleLook, 'invitation'>, screen: Size = SCREEN): Surface {
  const poster = createFramebuffer(screen);
  paintTitle(poster, 0, 0, { ...look, invitation: '' });
  return poster;
}
