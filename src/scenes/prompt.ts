import { Colour } from '../gfx/colours';
import { drawText, GLYPH_HEIGHT, GLYPH_WIDTH, textWidth } from '../gfx/font';
import { rect } from '../gfx/geometry';
import { scatter } from '../gfx/moscow';
import { fill, type Surface } from '../gfx/surface';
import { drift } from './drift';

/** Text that appears at one stroke. */
interface Burst {
  readonly afterMs: number;
  readonly text: string;
}

const printed = (afterMs: number, ...lines: readonly string[]): Burst[] =>
  lines.map((text, index) => ({ afterMs: index === 0 ? afterMs : 45, text }));

const typed = (afterMs: number, command: string): Burst[] =>
  [...command].map((text, index) => ({ afterMs: index === 0 ? afterMs : 80 + 110 * scatter(afterMs + index), text }));

/** The listing is invented: its sizes and dates are not those of the 1992 files. */
const SCRIPT: readonly Burst[] = [
  ...printed(0, 'C:\\>'),
  ...typed(900, 'CD GAMES'),
  ...printed(350, '\n\nC:\\GAMES>'),
  ...typed(600, 'DIR'),
  ...printed(
    300,
    '\n\n Volume in drive C has no label',
    '\n Directory of C:\\GAMES\n',
    '\n.            <DIR>     14.03.92   19:02',
    '\n..           <DIR>     14.03.92   19:02',
    '\nSHASHKI  EXE     41216 21.03.92   22:47',
    '\nDURAK    COM     18304 09.05.92   13:15',
    '\nKOSYNKA  EXE     87552 17.10.92   23:58',
    '\nKOSYNKA  DOC      6144 17.10.92   23:59',
    '\n        6 file(s)     153216 bytes',
    '\n                     2457600 bytes free',
    '\n\nC:\\GAMES>',
  ),
  ...typed(1400, 'KOSYNKA'),
  ...printed(450, '\n\nLoading'),
  ...[1, 2, 3].flatMap(() => printed(280, '.')),
];

const LAST_PAUSE_MS = 500;
const BLINK_MS = 270;

export const PROMPT_MS = Math.round(SCRIPT.reduce((sum, burst) => sum + burst.afterMs, LAST_PAUSE_MS));

function textAt(ms: number): string {
  let text = '';
  let due = 0;
  for (const burst of SCRIPT) {
    due += burst.afterMs;
    if (due > ms) break;
    text += burst.text;
  }
  return text;
}

/** Somebody at a DOS prompt looks for the game and starts it. Text mode cannot glide, so only the lap moves it. */
export function paintPrompt(surface: Surface, ms: number, lap: number): void {
  surface.pixels.fill(Colour.black);
  const left = 28 + drift(0, lap, 20, 1);
  const top = 44 + drift(0, lap * 3 + 1, 36, 1);
  const lines = textAt(ms).split('\n');
  lines.forEach((line, row) => {
    drawText(surface, line, left, top + row * GLYPH_HEIGHT, Colour.silver);
  });
  if (Math.floor(ms / BLINK_MS) % 2 === 0) {
    const cursor = rect(left + textWidth(lines.at(-1) ?? ''), top + lines.length * GLYPH_HEIGHT - 3, GLYPH_WIDTH, 2);
    fill(surface, cursor, Colour.silver);
  }
}
