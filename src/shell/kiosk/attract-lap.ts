import { playText, startGame } from '../../core/game';
import { listedDeals } from '../../deals/grades';
import { winningLine } from '../../deals/winning-line';
import { RULES } from '../../games/variants';
import { BACKS } from '../../gfx/cards/index';
import { Colour } from '../../gfx/colours';
import { drawText, textWidth } from '../../gfx/font';
import { SCREEN } from '../../gfx/geometry';
import { fill, outline, type Surface } from '../../gfx/surface';
import {
  HISTORY_COLUMNS,
  HISTORY_MS,
  PROMPT_MS,
  paintHistory,
  paintPrompt,
  paintTitle,
  TITLE_MS,
} from '../../scenes/attract';
import { animateDeal } from '../../table/motion';
import { paintTable } from '../../table/paint';
import { statusArea } from '../../widgets/status-line';
import { wrapText } from '../../widgets/text';
import { KIOSK_SCREENS } from '../../words/kiosk-screens';
import type { App } from '../app';
import { Board, lookOf } from '../layers/board';
import { translated } from './exhibit';

const MOVE_MS = 280;
const DEAL_MS = 1500;
/** A curator's page stays for a glance, and then for as long as it takes to read. */
const PAGE_MS = { glance: 5000, character: 55 };

interface Scene {
  readonly ms: number;
  readonly paint: (surface: Surface, ms: number, invitation: string) => void;
}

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

const inTurn = <Value>(values: readonly Value[], turn: number): Value => values[turn % values.length] as Value;

const lookFor = (app: App, lap: number) => ({ ...lookOf(app), back: inTurn(BACKS, lap) });

/** The pages are in another of the exhibit's languages on each lap. */
function scenesFor(app: App, lap: number): Scene[] {
  const { file, languages } = app.exhibit;
  const own = app.options.language;
  const language = inTurn(languages, Math.max(0, languages.indexOf(own)) + lap);
  const { historyTitle, history, name } = KIOSK_SCREENS[language];
  const look = lookFor(app, lap);
  const page = (heading: string, text: string, ms: number): Scene => {
    const lines = wrapText(text, HISTORY_COLUMNS);
    return {
      ms,
      paint: (surface, at, invitation) => paintHistory(surface, at, lap, { ...look, heading, lines, invitation }),
    };
  };
  const paintOwnTitle: Scene['paint'] = (surface, at, invitation) => {
    const subtitle = translated(file.title, own) ?? app.words.kiosk.subtitle;
    paintTitle(surface, at, lap, { ...look, language: own, subtitle, invitation });
  };
  return [
    { ms: PROMPT_MS, paint: (surface, at) => paintPrompt(surface, at, lap) },
    { ms: TITLE_MS, paint: paintOwnTitle },
    ...(file.pages ?? []).map((texts) => {
      const text = translated(texts, language) ?? '';
      return page(translated(file.title, language) ?? name, text, PAGE_MS.glance + text.length * PAGE_MS.character);
    }),
    page(historyTitle, history, HISTORY_MS),
  ];
}

/** One round of the show: a DOS prompt, the title, the pages, and a real game that plays itself. It makes no sound. */
export class AttractLap {
  readonly number: number;
  readonly board: Board;
  readonly #app: App;
  readonly #scenes: Scene[];
  readonly #line: string[];
  /** Since the start of the first of the scenes that are left, or of the game. */
  #elapsed = 0;
  /** When the next move is due. Undefined until the game starts. */
  #due: number | undefined;

  constructor(app: App, number: number) {
    const variant = inTurn(app.exhibit.variants, number + 1);
    const deals = listedDeals(variant, 'easy');
    const game = startGame(RULES[variant], String(deals[Math.floor(app.host.random() * deals.length)]));
    this.number = number;
    this.board = new Board(app, game);
    this.#app = app;
    this.#scenes = scenesFor(app, number);
    this.#line = [...(winningLine(game) ?? [])];
  }

  /** Returns whether the lap goes on. */
  advance(ms: number): boolean {
    const scenes = this.#scenes;
    this.#elapsed += ms;
    while (scenes[0] && this.#elapsed >= scenes[0].ms) this.#elapsed -= (scenes.shift() as Scene).ms;
    const elapsed = this.#elapsed;
    if (scenes.length > 0) return true;
    if (this.#due === undefined) {
      animateDeal(this.board.table);
      this.#due = elapsed + DEAL_MS;
    }
    if (elapsed < this.#due) return true;
    const next = playText(this.board.game, this.#line.shift() ?? '');
    if (next.ok) this.board.animateTo(next.value);
    this.#due = elapsed + (this.#line.length > 0 ? MOVE_MS : DEAL_MS);
    return next.ok;
  }

  paint(surface: Surface, invitation: string): void {
    const [scene] = this.#scenes;
    if (scene) scene.paint(surface, this.#elapsed, invitation);
    else {
      paintTable(surface, this.board.table, lookFor(this.#app, this.number));
      paintInvitation(surface, invitation, this.#elapsed);
    }
  }
}
