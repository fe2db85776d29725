import { Colour } from '../../../gfx/colours';
import { drawText, type Font, LARGE_FONT, SMALL_FONT } from '../../../gfx/font';
import { isUpright, type Rect, rect } from '../../../gfx/geometry';
import { fill, type Surface } from '../../../gfx/surface';
import type { AccessibleNode } from '../../../input/accessible';
import { verdictAt } from '../../../solver/findings';
import { paintButton } from '../../../widgets/chrome';
import type { ScreenStyle } from '../../../widgets/screen-style';
import { messageRows } from '../../../widgets/status-line';
import { plainLabel, wrapWithin } from '../../../widgets/text';
import type { Words } from '../../../words/languages';
import { paintTimeline, type Timeline } from './timeline';

// The review's panel, in the place of the status line: a comment, the timeline and two groups of buttons.

export type Icon = 'back' | 'play' | 'pause' | 'forward';

export interface Control {
  readonly id: string;
  readonly label: string;
  /** Shown in place of the label. */
  readonly icon?: Icon;
  /** Undefined while it is greyed. */
  readonly run: (() => void) | undefined;
}

export interface Panel {
  readonly comment: string;
  readonly timeline: Timeline;
  /** Beside the timeline. */
  readonly transport: readonly Control[];
  /** In a row beneath it. */
  readonly actions: readonly Control[];
  /** The id of the action that most likely comes next. */
  readonly preferred: string;
}

export interface PanelLayout {
  readonly area: Rect;
  readonly font: Font;
  readonly comment: Rect;
  readonly timeline: Rect;
  readonly controls: readonly { readonly control: Control; readonly area: Rect }[];
}

const MARGIN = 4;

export const commentRows = ({ screen }: ScreenStyle): number => messageRows(screen);

const SIZES = {
  mouse: { font: SMALL_FONT, key: 32, bar: 18, row: 24, button: 24, buttonRows: 1 },
  finger: { font: LARGE_FONT, key: 52, bar: 26, row: 36, button: 40, buttonRows: 1 },
  upright: { font: LARGE_FONT, key: 52, bar: 26, row: 44, button: 44, buttonRows: 2 },
  // The actions stand outside the picture, which leaves their room to the timeline.
  outside: { font: LARGE_FONT, key: 68, bar: 34, row: 56, button: 0, buttonRows: 0 },
};

function sizesFor({ screen, touchLayout, hasTouchButtons }: ScreenStyle): (typeof SIZES)['mouse'] {
  if (!touchLayout) return SIZES.mouse;
  if (hasTouchButtons) return SIZES.outside;
  return isUpright(screen) ? SIZES.upright : SIZES.finger;
}

export function panelArea(style: ScreenStyle): Rect {
  const { font, row, button, buttonRows } = sizesFor(style);
  const height = commentRows(style) * font.height + row + buttonRows * (button + MARGIN) + 2 * MARGIN;
  return rect(0, style.screen.height - height, style.screen.width, height);
}

export function layoutPanel({ transport, actions }: Panel, style: ScreenStyle): PanelLayout {
  const { font, key, bar, row, button, buttonRows } = sizesFor(style);
  const area = panelArea(style);
  const comment = rect(2 * MARGIN, area.y + MARGIN - 1, area.width - 4 * MARGIN, commentRows(style) * font.height);
  const top = comment.y + comment.height + 2;
  const left = MARGIN + transport.length * (key + 2) + 2 * MARGIN;
  const inRow = Math.ceil(actions.length / Math.max(1, buttonRows));
  const step = Math.floor((area.width - MARGIN) / inRow);
  return {
    area,
    font,
    comment,
    timeline: rect(left, top + ((row - bar) >> 1), area.width - left - 3 * MARGIN, bar),
    controls: [
      ...transport.map((control, at) => ({ control, area: rect(MARGIN + at * (key + 2), top, key, row) })),
      ...(button ? actions : []).map((control, at) => ({
        control,
        area: rect(
          MARGIN + (at % inRow) * step,
          top + row + MARGIN + Math.floor(at / inRow) * (button + MARGIN),
          step - MARGIN,
          button,
        ),
      })),
    ],
  };
}

function paintIcon(surface: Surface, area: Rect, icon: Icon, colour: number): void {
  const half = Math.min(11, (area.height >> 2) | 1);
  const [x, y] = [area.x + (area.width >> 1), area.y + (area.height >> 1)];
  const bar = (left: number): void => fill(surface, rect(left, y - half, half >> 1, 2 * half), colour);
  if (icon === 'pause') {
    bar(x - half + 1);
    bar(x + (half >> 1));
    return;
  }
  for (let step = 0; step < half; step++) {
    const column =
      icon === 'play'
        ? rect(x - half + 2 + 2 * step, 0, 2, 0)
        : rect(icon === 'back' ? x + 1 - step : x - 2 + step, 0, 1, 0);
    fill(surface, { ...column, y: y - half + step, height: 2 * (half - step) }, colour);
  }
  if (icon !== 'play') bar(icon === 'back' ? x + 4 : x - 4 - (half >> 1));
}

export interface PanelLook {
  readonly style: ScreenStyle;
  readonly focused: string | undefined;
  readonly pressed: string | undefined;
}

export function paintReviewPanel(surface: Surface, panel: Panel, words: Words['review'], look: PanelLook): void {
  const { area, font, comment, timeline, controls } = layoutPanel(panel, look.style);
  fill(surface, area, Colour.silver);
  fill(surface, { ...area, height: 1 }, Colour.black);
  fill(surface, { ...area, y: area.y + 1, height: 1 }, Colour.white);
  const lines = wrapWithin(panel.comment, Math.floor(comment.width / font.width), commentRows(look.style));
  const top = comment.y + ((comment.height - lines.length * font.height) >> 1);
  lines.forEach((line, row) => {
    drawText(surface, line, comment.x, top + row * font.height, Colour.navy, font);
  });
  paintTimeline(surface, timeline, panel.timeline, words, font);
  for (const { control, area: place } of controls) {
    const { id, label, icon, run } = control;
    const state = { font, disabled: !run, focused: id === look.focused, pressed: id === look.pressed };
    paintButton(surface, place, icon ? '' : label, state);
    if (icon) paintIcon(surface, place, icon, run ? Colour.black : Colour.slate);
  }
}

/** `place` names the position in view. */
export function describePanel(
  panel: Panel,
  place: string,
  review: Words['review'],
  style: ScreenStyle,
): AccessibleNode {
  const { area, comment, timeline, controls } = layoutPanel(panel, style);
  const { first, last, at, findings, progress } = panel.timeline;
  const search = progress === undefined ? [] : [review.searching(Math.floor(100 * progress))];
  const valuetext = [place, review.verdicts[verdictAt(findings, at)], ...search].join(', ');
  const aria = { valuemin: '0', valuemax: `${last - first}`, valuenow: `${at - first}`, valuetext };
  const children = [
    { id: 'comment', role: 'paragraph', label: panel.comment, area: comment },
    { id: 'timeline', role: 'slider', label: review.timeline, area: timeline, aria },
    ...controls.map(({ control: { id, label, run }, area }) => ({
      id,
      role: 'button',
      label: plainLabel(label),
      area,
      aria: { disabled: !run },
    })),
  ];
  return { id: 'review', role: 'group', label: review.title, area, children };
}
