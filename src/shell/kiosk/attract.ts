import { playText, startGame } from '../../core/game';
import { RULES, VARIANTS } from '../../games/variants';
import { BACKS } from '../../gfx/cards/index';
import { Colour } from '../../gfx/colours';
import { drawText, textWidth } from '../../gfx/font';
import { SCREEN } from '../../gfx/geometry';
import { fill, outline, type Surface } from '../../gfx/surface';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import {
  HISTORY_COLUMNS,
  HISTORY_MS,
  PROMPT_MS,
  paintHistory,
  paintPrompt,
  paintTitle,
  TITLE_MS,
} from '../../scenes/attract';
import { WINNABLE_NODES } from '../../solver/index';
import { animateDeal } from '../../table/motion';
import { paintTable } from '../../table/paint';
import { statusArea } from '../../widgets/status-line';
import { wrapText } from '../../widgets/text';
import type { App } from '../app';
import { Board, lookOf } from '../layers/board';
import { endsShow, type Layer } from '../layers/layer';
import { wholeScreenButton } from '../layers/table-aria';
import { listedDeal } from '../session/deals';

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
  const plate = {
    ...statusArea({ touchLayout: false, hasTouchButtons: false }),
    x: Math.abs((Math.floor(ms / 60) % (2 * travel)) - travel),
    width,
  };
  fill(surface, plate, Colour.navy);
  outline(surface, plate, Colour.gold);
  drawText(surface, invitation, plate.x + 12, plate.y + 2, Colour.white);
}

/** One lap: a DOS prompt, the title, the history, and a real game that plays itself. It makes no sound. */
export class AttractLayer implements Layer {
  readonly isOpaque = true;
  readonly hidesPointer = true;
  readonly board: Board;
  readonly #app: App;
  readonly #wake: () => void;
  readonly #lap: number;
  readonly #cancelSearch: () => void;
  #line: string[] | undefined;
  #elapsed = 0;
  /** When the next move is due. Undefined until the game starts. */
  #due: number | undefined;

  constructor(app: App, wake: () => void, lap = 0) {
    const variant = VARIANTS[(lap + 1) % VARIANTS.length] ?? app.options.variant;
    const game = startGame(RULES[variant], listedDeal(app.host, variant));
    this.board = new Board(app, game);
    this.#app = app;
    this.#wake = wake;
    this.#lap = lap;
    this.#cancelSearch = app.host.ask({ kind: 'solve', game, nodes: WINNABLE_NODES }, (solution) => {
      this.#line = solution.verdict === 'winnable' ? [...solution.moves] : [];
    });
  }

  handleInput(input: Input): boolean {
    this.#wake();
    return endsShow(input);
  }

  advance(ms: number): void {
    this.#elapsed += ms;
    const elapsed = this.#elapsed;
    if (elapsed < GAME_STARTS) return;
    if (this.#due === undefined) {
      animateDeal(this.board.table);
      this.#due = elapsed + DEAL_MS;
    }
    if (elapsed < LONGEST_LAP_MS && (elapsed < this.#due || !this.#line)) return;
    const next = playText(this.board.game, this.#line?.shift() ?? '');
    if (next.ok && elapsed < LONGEST_LAP_MS) {
      this.board.animateTo(next.value);
      this.#due = elapsed + (this.#line?.length ? MOVE_MS : DEAL_MS);
    } else {
      this.#app.layers.remove(this);
      this.#app.layers.push(new AttractLayer(this.#app, this.#wake, this.#lap + 1));
    }
  }

  wakeIn(): number {
    return FRAME_MS;
  }

  paint(surface: Surface): void {
    const app = this.#app;
    const [elapsed, lap] = [this.#elapsed, this.#lap];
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
      paintTable(surface, this.board.table, look);
      paintInvitation(surface, kiosk.invitation, elapsed);
    }
  }

  describe(): AccessibleTree {
    return wholeScreenButton(this.#app.words.kiosk.invitation);
  }

  onClose(): void {
    this.#cancelSearch();
  }
}
