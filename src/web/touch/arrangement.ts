import { type Rect, rect, SCREEN } from '../../gfx/geometry';

/** The least room for a button of 44 CSS pixels and its margins. */
const LEAST_PANEL = 56;
/** Narrower than this, two panels give way to one, in which a label can be read. */
const LEAST_TWIN_PANEL = 72;
const HIGHEST_PANEL = 310;
/** From this height, the panel below the picture has three rows in place of one. */
const LEAST_TALL_PANEL = 170;

export interface ButtonArea extends Rect {
  readonly kind: 'left' | 'right' | 'below' | 'strip';
}

/** In CSS pixels, within the element's box. */
export interface Arrangement {
  readonly picture: Rect;
  readonly panels: readonly ButtonArea[];
}

function below(width: number, height: number, pictureHeight: number): Arrangement {
  const panelHeight = Math.min(HIGHEST_PANEL, height - pictureHeight);
  // What is left over goes above the picture, which brings the cards towards the thumb.
  const top = Math.floor(height - pictureHeight - panelHeight);
  const kind = panelHeight >= LEAST_TALL_PANEL ? 'below' : 'strip';
  return {
    picture: rect(0, top, width, pictureHeight),
    panels: [{ kind, ...rect(0, top + pictureHeight, width, height - top - pictureHeight) }],
  };
}

function beside(width: number, height: number, pictureWidth: number): Arrangement {
  const spare = width - pictureWidth;
  const left = spare >= 2 * LEAST_TWIN_PANEL ? Math.floor(spare / 2) : 0;
  const right: ButtonArea = { kind: 'right', ...rect(left + pictureWidth, 0, spare - left, height) };
  return {
    picture: rect(left, 0, pictureWidth, height),
    panels: left > 0 ? [{ kind: 'left', ...rect(0, 0, left, height) }, right] : [right],
  };
}

/** The picture fills the width or the height of the box. The buttons get what is left, if that is enough. */
export function arrange(width: number, height: number): Arrangement {
  const scale = Math.min(width / SCREEN.width, height / SCREEN.height);
  const [pictureWidth, pictureHeight] = [SCREEN.width * scale, SCREEN.height * scale];
  if (scale > 0 && height - pictureHeight >= LEAST_PANEL) return below(width, height, pictureHeight);
  if (width - pictureWidth >= LEAST_PANEL && height >= 5 * LEAST_PANEL) return beside(width, height, pictureWidth);
  return { picture: rect(0, 0, width, height), panels: [] };
}
