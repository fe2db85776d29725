import { Colour } from '../../../gfx/colours';
import { drawText, type Font, textWidth } from '../../../gfx/font';
import { clamp, type Rect, rect } from '../../../gfx/geometry';
import { dither, fill, outline, type Surface } from '../../../gfx/surface';
import type { Findings } from '../../../solver/findings';
import { paintWell, textTop } from '../../../widgets/chrome';
import type { Words } from '../../../words/languages';

/** A game's positions, from `first` to `last` moves made, with their verdicts and the one in view. */
export interface Timeline {
  readonly first: number;
  readonly last: number;
  readonly at: number;
  readonly findings: Findings;
  /** From 0 to 1, while the search runs. */
  readonly progress: number | undefined;
}

/** The left edge of a position's share of the bar. */
function edgeOf({ first, last }: Timeline, area: Rect, movesMade: number): number {
  return area.x + Math.round(area.width * clamp((movesMade - first) / (last - first + 1), 0, 1));
}

export function positionAt({ first, last }: Timeline, area: Rect, x: number): number {
  return clamp(first + Math.floor(((x - area.x) / area.width) * (last - first + 1)), first, last);
}

function hatch(surface: Surface, area: Rect, colour: number): void {
  for (let y = 0; y < area.height; y++) {
    for (let x = (8 - (y % 8)) % 8; x < area.width; x += 8) fill(surface, rect(area.x + x, area.y + y, 1, 1), colour);
  }
}

/** Each verdict has a pattern of its own, so that none relies on its colour. */
const LOOKS = {
  winnable: { ground: Colour.felt, ink: Colour.white, pattern: () => {} },
  unknown: {
    ground: Colour.silver,
    ink: Colour.black,
    pattern: (on: Surface, area: Rect) => dither(on, area, Colour.slate),
  },
  lost: { ground: Colour.wine, ink: Colour.white, pattern: (on: Surface, area: Rect) => hatch(on, area, Colour.red) },
};

export function paintTimeline(
  surface: Surface,
  area: Rect,
  timeline: Timeline,
  words: Words['review'],
  font: Font,
): void {
  const { findings, last, at, progress } = timeline;
  const edge = (movesMade: number): number => edgeOf(timeline, area, movesMade);
  const edges = [area.x, edge(findings.winnableThrough + 1), edge(findings.lostFrom ?? last + 1), edge(last + 1)];
  const knob = rect(((edge(at) + edge(at + 1)) >> 1) - 4, area.y - 3, 8, area.height + 6);
  paintWell(surface, area, Colour.silver);
  (['winnable', 'unknown', 'lost'] as const).forEach((verdict, index) => {
    const [left = 0, right = 0] = edges.slice(index);
    const { ground, ink, pattern } = LOOKS[verdict];
    const span = { ...area, x: left, width: right - left };
    fill(surface, span, ground);
    pattern(surface, span);
    const isBusy = verdict === 'unknown' && progress !== undefined;
    const label = isBusy ? words.searching(Math.floor(100 * progress)) : words.verdicts[verdict];
    const width = textWidth(label, font) + font.width;
    if (width > span.width) return;
    const x = left + ((span.width - width) >> 1);
    fill(surface, { ...span, x, width }, ground);
    drawText(surface, label, x + (font.width >> 1), textTop(span, font), ink, font);
  });
  if (progress !== undefined) {
    fill(surface, rect(area.x, area.y + area.height - 2, Math.round(progress * area.width), 2), Colour.gold);
  }
  fill(surface, knob, Colour.gold);
  outline(surface, knob, Colour.black);
}
