import { type Game, startGame } from '../../../core/game';
import { listedDeals } from '../../../deals/grades';
import { winningLine } from '../../../deals/winning-line';
import { RULES } from '../../../games/variants';
import { BACKS } from '../../../gfx/cards/index';
import { Colour } from '../../../gfx/colours';
import { drawText, textWidth } from '../../../gfx/font';
import { areaOf, fill, outline, type Surface } from '../../../gfx/surface';
import { HISTORY_MS, PAGE_COLUMNS, paintHistory } from '../../../scenes/history';
import { PROMPT_MS, paintPrompt } from '../../../scenes/prompt';
import { paintTitle, TITLE_MS } from '../../../scenes/title';
import { animateDeal } from '../../../table/motion';
import { paintTable } from '../../../table/paint';
import { statusArea } from '../../../widgets/status-line';
import { wrapText } from '../../../widgets/text';
import { WORDS } from '../../../words/languages';
import { type ExhibitInUse, translated } from '../../common/exhibit';
import { type Manner, Playback } from '../../kernel/playback/playback';
import type { Services } from '../../kernel/services';
import { lookOf, TableView } from '../../kernel/table/view';

export type LapNeeds = Pick<Services, 'host' | 'device' | 'settings' | 'feedback'> & { readonly exhibit: ExhibitInUse };

const MOVE_MS = 280;
/** The pause after the deal, and after the last move. */
const DEAL_MS = 1500;
const BRISK: Manner = { pause: (game) => (game.future ? MOVE_MS : DEAL_MS), isSilent: true };
/** A curator's page stays for a glance, and then for as long as it takes to read. */
const PAGE_MS = { glance: 5000, character: 55 };

interface Scene {
  readonly ms: number;
  readonly paint: (surface: Surface, ms: number, invitation: string) => void;
}

function paintInvitation(surface: Surface, invitation: string, ms: number): void {
  const width = textWidth(invitation) + 24;
  const travel = surface.width - width;
  // Where the status line would be, so that it covers no card.
  const plate = {
    ...statusArea({ screen: areaOf(surface), touchLayout: false, hasTouchButtons: false }),
    x: Math.abs((Math.floor(ms / 60) % (2 * travel)) - travel),
    width,
  };
  fill(surface, plate, Colour.navy);
  outline(surface, plate, Colour.gold);
  drawText(surface, invitation, plate.x + 12, plate.y + 2, Colour.white);
}

const inTurn = <Value>(values: readonly Value[], turn: number): Value => values[turn % values.length] as Value;

const lookFor = (needs: LapNeeds, lap: number) => ({ ...lookOf(needs), back: inTurn(BACKS, lap) });

/** The pages are in another of the exhibit's languages on each lap. */
function scenesFor(needs: LapNeeds, lap: number): Scene[] {
  const { file } = needs.exhibit;
  const { preset, options, words } = needs.settings;
  const { languages } = preset;
  const own = options.language;
  const language = inTurn(languages, Math.max(0, languages.indexOf(own)) + lap);
  const { historyTitle, history, name } = WORDS[language].kiosk;
  const look = lookFor(needs, lap);
  const page = (heading: string, text: string, ms: number): Scene => {
    const lines = wrapText(text, PAGE_COLUMNS);
    return {
      ms,
      paint: (surface, at, invitation) => paintHistory(surface, at, lap, { ...look, heading, lines, invitation }),
    };
  };
  const paintOwnTitle: Scene['paint'] = (surface, at, invitation) => {
    const subtitle = translated(file.title, own) ?? words.title.subtitle;
    paintTitle(surface, at, lap, { ...look, script: words.script, subtitle, invitation });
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

/** The fair player wins every listed deal. A game that has no lists gets a low number, which may be shown only as dealt. */
function gameFor({ host, settings }: LapNeeds, lap: number): Game {
  const variant = inTurn(settings.preset.variants, lap + 1);
  const deals = listedDeals(variant, 'easy');
  return startGame(RULES[variant], deals[Math.floor(host.random() * deals.length)] ?? String(lap + 1));
}

/** One round of the show: a DOS prompt, the title, the pages, and a real game that plays itself. It makes no sound. */
export class AttractLap {
  readonly number: number;
  readonly view: TableView;
  readonly #needs: LapNeeds;
  readonly #scenes: Scene[];
  /** Since the start of the first of the scenes that are left, or of the game. */
  #elapsed = 0;
  /** Undefined until the game starts. */
  #playback: Playback | undefined;

  constructor(needs: LapNeeds, number: number) {
    this.number = number;
    this.view = new TableView(needs, gameFor(needs, number));
    this.#needs = needs;
    this.#scenes = scenesFor(needs, number);
  }

  advance(ms: number, onEnd: () => void): void {
    const scenes = this.#scenes;
    this.#elapsed += ms;
    while (scenes[0] && this.#elapsed >= scenes[0].ms) this.#elapsed -= (scenes.shift() as Scene).ms;
    if (scenes.length > 0) return;
    if (this.#playback) this.#playback.advance(ms);
    else {
      animateDeal(this.view.table);
      this.#playback = new Playback(this.view, BRISK);
      this.#playback.follow(winningLine(this.view.game) ?? [], DEAL_MS, onEnd);
    }
  }

  paint(surface: Surface, invitation: string): void {
    const [scene] = this.#scenes;
    if (scene) scene.paint(surface, this.#elapsed, invitation);
    else {
      paintTable(surface, this.view.table, lookFor(this.#needs, this.number));
      paintInvitation(surface, invitation, this.#elapsed);
    }
  }
}
