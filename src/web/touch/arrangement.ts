import { isUpright, type Rect, rect, type Size } from '../../gfx/geometry';

/** The least room for a button of 44 CSS pixels and its margins. */
const LEAST_PANEL = 56;
/** Narrower than this, two panels give way to one, in which a label can be read. */
const LEAST_TWIN_PANEL = 72;
const HIGHEST_PANEL = 310;
/** From this height, the panel below the picture has three rows in place of one. */
const LEAST_TALL_PANEL = 170;
/** From this height, the counts have a line of their own above the row of buttons. */
const LEAST_ROW = 96;
const HIGHEST_ROW = 144;

export interface ButtonArea extends Rect {
  readonly kind: 'left' | 'right' | 'below' | 'row' | 'strip';
}

/** In CSS pixels, within the element's box. */
export interface Arrangement {
  readonly picture: Rect;
  readonly panels: readonly ButtonArea[];
}

/** An upright picture has the pack under the thumbs, so one row of buttons is enough. */
function below(width: number, height: number, pictureHeight: number, screen: Size): Arrangement {
  const panelHeight = Math.min(isUpright(screen) ? HIGHEST_ROW : HIGHEST_PANEL, height - pictureHeight);
  // What is left over goes above the picture, which brings the cards towards the thumb.
  const top = Math.floor(height - pictureHeight - panelHeight);
  const kind = panelHeight >= LEAST_TALL_PANEL ? 'below' : panelHeight >= LEAST_ROW ? 'row' : 'strip';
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
export function arrange(width: number, height: number, screen: Size): Arrangement {
  const scale = Math.min(width / screen.width, height / screen.height);
  const [pictureWidth, pictureHeight] = [screen.width * scale, screen.height * scale];
  // Real buttons are worth a few rows of an upright picture, whose own would be too low for a finger.
  const wanted = isUpright(screen) ? LEAST_PANEL / 2 : LEAST_PANEL;
  if (scale > 0 && height - pictureHeight >= wanted) {
    return below(width, height, Math.min(pictureHeight, height - LEAST_PANEL), screen);
  }
  if (width - pictureWidth >= LEAST_PANEL && height >= 5 * LEAST_PANEL) return beside(width, height, pictureWidth);
  return { picture: rect(0, 0, width, height), panels: [] };
}
