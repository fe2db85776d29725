import { pointerSprite } from '../gfx/furniture';
import { enclose, grow, intersect, type Rect, rect, SCREEN } from '../gfx/geometry';
import { PALETTES, type Palette } from '../gfx/palettes';
import { blit, copyRows, createFramebuffer, type Surface } from '../gfx/surface';
import { HAND_SHADOW } from '../table/paint';
import type { App } from './app';

function paintLayers(app: App, surface: Surface): void {
  for (const layer of app.layers.visible) layer.paint(surface);
}

/** The pointer goes in together with the cards that it drags, so it can never lag them. Returns where it painted. */
function paintPointer({ device: { keyboard, pointer }, layers: { top } }: App, surface: Surface): Rect {
  if (keyboard || top.hidesPointer) return enclose([]);
  const areas = [...(top.pointerOverlay?.paint(surface) ?? [])];
  if (pointer) {
    const arrow = pointerSprite();
    blit(surface, arrow, pointer.x, pointer.y);
    areas.push(rect(pointer.x, pointer.y, arrow.width, arrow.height));
  }
  return enclose(areas.map((area) => area && grow(area, HAND_SHADOW)));
}

/** The whole picture, from the back to the front. */
export function paintScreen(app: App, surface: Surface): void {
  paintLayers(app, surface);
  paintPointer(app, surface);
}

export const paletteOf = (app: App): Palette =>
  app.layers.visible.reduce((palette, layer) => layer.palette?.(palette) ?? palette, PALETTES[app.options.palette]);

/** Keeps a framebuffer up to date. Like a DOS mouse driver, it saves what lies under the pointer and puts that back. */
export class Painter {
  readonly framebuffer = createFramebuffer();
  readonly #background = createFramebuffer();
  /** What `#background` is a picture of, and what has been painted over it. */
  #saved: { readonly key: string; readonly covered: Rect } | undefined;

  /** Returns the area outside which nothing has changed. */
  paint(app: App): Rect {
    const { framebuffer } = this;
    const still = app.device.keyboard ? undefined : app.layers.top.pointerOverlay?.backgroundKey;
    const key = still === undefined ? undefined : `${app.revision} ${still}`;
    const saved = this.#saved?.key === key ? this.#saved : undefined;
    if (saved) copyRows(framebuffer, this.#background, saved.covered);
    else {
      paintLayers(app, framebuffer);
      if (key) this.#background.pixels.set(framebuffer.pixels);
    }
    const covered = paintPointer(app, framebuffer);
    this.#saved = key ? { key, covered } : undefined;
    return saved ? intersect(enclose([saved.covered, covered]), SCREEN) : SCREEN;
  }
}
