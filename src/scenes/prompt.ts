import { Colour } from '../gfx/colours';
import { drawText, type Font, SMALL_FONT, textWidth } from '../gfx/font';
import { type Point, rect } from '../gfx/geometry';
import { scatter } from '../gfx/moscow';
import { fill, type Surface } from '../gfx/surface';
import { drift } from './drift';

/** Text that appears at one stroke. After `\r` it replaces the line. */
interface Burst {
  readonly afterMs: number;
  readonly text: string;
}

const printed = (afterMs: number, ...lines: readonly string[]): Burst[] =>
  lines.map((text, index) => ({ afterMs: index === 0 ? afterMs : 45, text }));

const typed = (afterMs: number, command: string): Burst[] =>
  [...command].map((text, index) => ({ afterMs: index === 0 ? afterMs : 80 + 110 * scatter(afterMs + index), text }));

/** The listing is a bare one, as the names of the three files of 1992 are known, but not all their sizes and dates. */
const SEARCH: readonly Burst[] = [
  ...printed(0, 'C:\\>'),
  ...typed(900, 'CD GAMES'),
  ...printed(350, '\n\nC:\\GAMES>'),
  ...typed(600, 'DIR /B'),
  ...printed(300, '\nKOSYNKA.EXE', '\nKOSYNKA.DOC', '\nREGISTER.DOC', '\n\nC:\\GAMES>'),
  ...typed(1400, 'KOSYNKA'),
  ...printed(450, '\n\nLoading'),
  ...[1, 2, 3].flatMap(() => printed(280, '.')),
];

const MEMORY_COUNTS = Array.from({ length: 21 }, (_, step) => `\rMemory test: ${String(32 * step).padStart(3)} KB`);

const BOOT: readonly Burst[] = [
  ...printed(0, 'VGA BIOS, 256 KB\n\n', ...MEMORY_COUNTS),
  ...printed(250, ' OK'),
  ...printed(350, '\n\nStarting DOS...'),
  ...printed(600, '\n\nC:\\GAMES>'),
  ...typed(500, 'KOSYNKA'),
];

const LAST_PAUSE_MS = 500;
const BLINK_MS = 270;

const lengthOf = (script: readonly Burst[]): number =>
  Math.round(script.reduce((sum, burst) => sum + burst.afterMs, LAST_PAUSE_MS));

export const PROMPT_MS = lengthOf(SEARCH);
export const BOOT_MS = lengthOf(BOOT);

function linesAt(script: readonly Burst[], ms: number): string[] {
  let text = '';
  let due = 0;
  for (const burst of script) {
    due += burst.afterMs;
    if (due > ms) break;
    text += burst.text;
  }
  return text.split('\n').map((line) => line.slice(line.lastIndexOf('\r') + 1));
}

/** Lines of DOS's own grey, with the cursor after the last. */
export function paintDosText(
  surface: Surface,
  lines: readonly string[],
  at: Point,
  font: Font,
  hasCursor = true,
): void {
  lines.forEach((line, row) => {
    drawText(surface, line, at.x, at.y + row * font.height, Colour.silver, font);
  });
  const cursor = rect(at.x + textWidth(lines.at(-1) ?? '', font), at.y + lines.length * font.height - 3, font.width, 2);
  if (hasCursor) fill(surface, cursor, Colour.silver);
}

function paintScript(surface: Surface, script: readonly Burst[], ms: number, at: Point, font: Font): void {
  surface.pixels.fill(Colour.black);
  paintDosText(surface, linesAt(script, ms), at, font, Math.floor(ms / BLINK_MS) % 2 === 0);
}

/** Somebody at a DOS prompt looks for the game and starts it. Text mode cannot glide, so only the lap moves it. */
export function paintPrompt(surface: Surface, ms: number, lap: number): void {
  const at = { x: 28 + drift(0, lap, 20, 1), y: 44 + drift(0, lap * 3 + 1, 36, 1) };
  paintScript(surface, SEARCH, ms, at, SMALL_FONT);
}

/** The machine is switched on and counts its memory, and somebody types the game's name. */
export const paintBoot = (surface: Surface, ms: number, font: Font): void =>
  paintScript(surface, BOOT, ms, { x: font.width, y: font.height }, font);
