import { type Game, playText, startGame } from '../core/game';
import { RULES, VARIANTS } from '../games/variants';
import { BACKS } from '../gfx/cards/index';
import { Colour } from '../gfx/colours';
import { drawText, textWidth } from '../gfx/font';
import { SCREEN } from '../gfx/geometry';
import { fill, outline, type Surface } from '../gfx/surface';
import {
  HISTORY_COLUMNS,
  HISTORY_MS,
  PROMPT_MS,
  paintHistory,
  paintPrompt,
  paintTitle,
  TITLE_MS,
} from '../scenes/attract';
import { WINNABLE_NODES } from '../solver/index';
import { animateDeal, animateMoves, resetTable } from '../table/motion';
import { paintTable } from '../table/paint';
import { statusArea } from '../widgets/status-line';
import { wrapText } from '../widgets/text';
import type { App, Show } from './app';
import { stockedDeal } from './deals';
import { lookOf } from './feedback';
import { cancelSearch } from './sittings';

/** Half the usual rate, as this runs day and night. */
const FRAME_MS = 33;
const MOVE_MS = 280;
const DEAL_MS = 1500;
const GAME_STARTS = PROMPT_MS + TITLE_MS + HISTORY_MS;
/** A lap ends even if its game never does, so that nothing stays long enough to burn in. */
const LONGEST_LAP_MS = GAME_STARTS + 150_000;

function paintInvitation(surface: Surface, invitation: string, ms: number): void {
  const width = textWidth(invitation) + 24;
  const travel = SCREEN.width - width;
  // Where the status line would be, so that it covers no card.
  const plate = { ...statusArea(false), x: Math.abs((Math.floor(ms / 60) % (2 * travel)) - travel), width };
  fill(surface, plate, Colour.navy);
  outline(surface, plate, Colour.gold);
  drawText(surface, invitation, plate.x + 12, plate.y + 2, Colour.white);
}

/** One round: a DOS prompt, the title, the history, and a real game that plays itself. It makes no sound. */
export function attractShow(app: App, lap: number, interrupt: () => void): Show {
  const variant = VARIANTS[(lap + 1) % VARIANTS.length] ?? 'kosynka-10';
  let game: Game = startGame(RULES[variant], stockedDeal(app.host, variant));
  let line: string[] | undefined;
  let elapsed = 0;
  let due: number | undefined;

  cancelSearch(app);
  const cancel = app.host.ask({ kind: 'solve', game, nodes: WINNABLE_NODES }, (solution) => {
    line = solution.verdict === 'winnable' ? [...solution.moves] : [];
  });
  app.search = { cancel, caption: undefined };

  const advance = (ms: number): void => {
    elapsed += ms;
    if (elapsed < GAME_STARTS) return;
    if (due === undefined) {
      resetTable(app.table, game.rules, game.position);
      animateDeal(app.table);
      due = elapsed + DEAL_MS;
    }
    if (elapsed < LONGEST_LAP_MS && (elapsed < due || !line)) return;
    const next = playText(game, line?.shift() ?? '');
    if (!next.ok || elapsed >= LONGEST_LAP_MS) {
      app.show = attractShow(app, lap + 1, interrupt);
      return;
    }
    game = next.value;
    animateMoves(app.table, [game.position]);
    due = elapsed + (line?.length ? MOVE_MS : DEAL_MS);
  };

  const paint = (surface: Surface): boolean => {
    const { kiosk, help } = app.words;
    const look = { ...lookOf(app), back: BACKS[lap % BACKS.length] ?? app.options.back, invitation: kiosk.invitation };
    if (elapsed < PROMPT_MS) paintPrompt(surface, elapsed, lap);
    else if (elapsed < PROMPT_MS + TITLE_MS) {
      paintTitle(surface, elapsed - PROMPT_MS, lap, {
        ...look,
        language: app.options.language,
        subtitle: kiosk.subtitle,
      });
    } else if (elapsed < GAME_STARTS) {
      const lines = wrapText(help.history, HISTORY_COLUMNS);
      paintHistory(surface, elapsed - PROMPT_MS - TITLE_MS, lap, { ...look, heading: help.historyTitle, lines });
    } else {
      paintTable(surface, app.table, look);
      paintInvitation(surface, kiosk.invitation, elapsed);
    }
    return true;
  };

  return { advance, wakeIn: () => FRAME_MS, interrupt, paint, game: () => game, isScreenSaver: true };
}
