import { pointerSprite } from '../../../gfx/furniture';
import { enclose, grow, intersect, type Rect, rect } from '../../../gfx/geometry';
import type { Palette } from '../../../gfx/palette-file';
import { PALETTES } from '../../../gfx/palettes';
import { blit, copyRows, createFramebuffer, type Surface } from '../../../gfx/surface';
import { HAND_SHADOW } from '../../../table/paint';
import type { Services } from '../services';
import { paintPadPrompts } from './bars';

type Needs = Pick<Services, 'device' | 'layers' | 'settings'>;

function paintLayers(needs: Needs, surface: Surface): void {
  for (const layer of needs.layers.visible) layer.paint(surface);
  paintPadPrompts(needs, surface);
}

/** The pointer goes in together with the cards that it drags, so it can never lag them. Returns where it painted. */
function paintPointer({ device: { keyboard, pointer }, layers: { top } }: Needs, surface: Surface): Rect {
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
export function paintScreen(needs: Needs, surface: Surface): void {
  paintLayers(needs, surface);
  paintPointer(needs, surface);
}

export const paletteOf = ({ layers, settings }: Needs): Palette =>
  layers.visible.reduce((palette, layer) => layer.palette?.(palette) ?? palette, PALETTES[settings.options.palette]);

/** Keeps a framebuffer up to date. Like a DOS mouse driver, it saves what lies under the pointer and puts that back. */
export class Painter {
  framebuffer = createFramebuffer();
  #background = createFramebuffer();
  /** What `#background` is a picture of, and what has been painted over it. */
  #saved: { readonly key: string; readonly covered: Rect } | undefined;

  /** `revision` goes up with each change. Returns the area outside which the picture is as it was. */
  paint(needs: Needs, revision: number): Rect {
    const { screen } = needs.device;
    if (screen.width !== this.framebuffer.width) {
      this.framebuffer = createFramebuffer(screen);
      this.#background = createFramebuffer(screen);
      this.#saved = undefined;
    }
    const { framebuffer } = this;
    const still = needs.device.keyboard ? undefined : needs.layers.top.pointerOverlay?.backgroundKey;
    const key = still === undefined ? undefined : `${revision} ${still}`;
    const saved = this.#saved?.key === key ? this.#saved : undefined;
    if (saved) copyRows(framebuffer, this.#background, saved.covered);
    else {
      paintLayers(needs, framebuffer);
      if (key) this.#background.pixels.set(framebuffer.pixels);
    }
    const covered = paintPointer(needs, framebuffer);
    this.#saved = key ? { key, covered } : undefined;
    return saved ? intersect(enclose([saved.covered, covered]), screen) : screen;
  }
}
