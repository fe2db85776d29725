import { type Game, startGame } from '../../../core/game';
import { listedDeals } from '../../../deals/grades';
import { winningLine } from '../../../deals/winning-line';
import { RULES } from '../../../games/variants';
import { BACKS } from '../../../gfx/cards/index';
import { Colour } from '../../../gfx/colours';
import { drawText, textWidth } from '../../../gfx/font';
import { areaOf, fill, outline, type Surface } from '../../../gfx/surface';
import { HISTORY_MS, pageColumns, paintHistory } from '../../../scenes/history';
import { CAPTION_COLUMNS, paintPicture } from '../../../scenes/picture';
import { PROMPT_MS, paintPrompt } from '../../../scenes/prompt';
import { paintTitle, TITLE_MS } from '../../../scenes/title';
import { animateDeal } from '../../../table/motion';
import { paintTable } from '../../../table/paint';
import { statusArea } from '../../../widgets/status-line';
import { wrapText } from '../../../widgets/text';
import { WORDS } from '../../../words/languages';
import { type ExhibitInUse, type ExhibitPicture, SCENE_NAMES, type SceneName, translated } from '../../common/exhibit';
import { type Manner, Playback } from '../../kernel/playback/playback';
import type { Services } from '../../kernel/services';
import { lookOf, TableView } from '../../kernel/table/view';
import type { Gallery } from './gallery';

export type LapNeeds = Pick<Services, 'host' | 'device' | 'settings' | 'feedback'> & {
  readonly exhibit: ExhibitInUse;
  readonly gallery: Gallery;
};

const MOVE_MS = 280;
/** The pause after the deal, and after the last move. */
const DEAL_MS = 1500;
const BRISK: Manner = { pause: (game) => (game.future ? MOVE_MS : DEAL_MS), isSilent: true };
/** A curator's page stays for a glance, and then for as long as it takes to read. */
const PAGE_MS = { glance: 5000, character: 55 };
const PICTURE_MS = 8000;

interface Scene {
  readonly ms: number;
  /** For a screen reader. */
  readonly text?: string | undefined;
  readonly paint: (surface: Surface, ms: number, invitation: string) => void;
}

/** The game that plays itself lasts until it is won. */
type Act = Scene | 'game';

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

/** The pages and captions are in another of the exhibit's languages on each lap. */
function actsFor(needs: LapNeeds, lap: number): Act[] {
  const { file } = needs.exhibit;
  const { preset, options, words } = needs.settings;
  const { languages } = preset;
  const own = options.language;
  const language = inTurn(languages, Math.max(0, languages.indexOf(own)) + lap);
  const { historyTitle, history, name } = WORDS[language].kiosk;
  const look = lookFor(needs, lap);
  const page = (heading: string, text: string, ms: number): Scene => {
    return {
      ms,
      text,
      paint: (surface, at, invitation) => {
        const lines = wrapText(text, pageColumns(surface));
        paintHistory(surface, at, lap, { ...look, heading, lines, invitation });
      },
    };
  };
  const paintOwnTitle: Scene['paint'] = (surface, at, invitation) => {
    const subtitle = translated(file.title, own) ?? words.title.subtitle;
    paintTitle(surface, at, lap, { ...look, script: words.script, subtitle, invitation });
  };
  const framed = (given: ExhibitPicture, index: number): Scene[] => {
    const decoded = () => needs.gallery.surfaceOf(needs, given, index);
    const text = translated(given.caption, language);
    const caption = text ? wrapText(text, CAPTION_COLUMNS) : [];
    const paint: Scene['paint'] = (surface, at, invitation) => {
      const picture = decoded();
      paintPicture(surface, at, lap, {
        picture: typeof picture === 'string' ? undefined : picture,
        caption,
        invitation,
      });
    };
    return decoded() === 'damaged' ? [] : [{ ms: PICTURE_MS + (text?.length ?? 0) * PAGE_MS.character, text, paint }];
  };
  const scenes: Record<SceneName, Act[]> = {
    dos: [{ ms: PROMPT_MS, paint: (surface, at) => paintPrompt(surface, at, lap) }],
    title: [{ ms: TITLE_MS, text: translated(file.title, own), paint: paintOwnTitle }],
    pages: (file.pages ?? []).map((texts) => {
      const text = translated(texts, language) ?? '';
      return page(translated(file.title, language) ?? name, text, PAGE_MS.glance + text.length * PAGE_MS.character);
    }),
    pictures: (file.pictures ?? []).flatMap(framed),
    history: [page(historyTitle, history, HISTORY_MS)],
    game: ['game'],
  };
  const acts = (file.scenes ?? SCENE_NAMES).flatMap((scene) => scenes[scene]);
  // It may be a show of pictures alone, none of which the browser can decode.
  return acts.length > 0 ? acts : scenes.title;
}

/** The fair player wins every listed deal. A game that has no lists gets a low number, which may be shown only as dealt. */
function gameFor({ host, settings }: LapNeeds, lap: number): Game {
  const variant = inTurn(settings.preset.variants, lap + 1);
  const deals = listedDeals(variant, 'easy');
  return startGame(RULES[variant], deals[Math.floor(host.random() * deals.length)] ?? String(lap + 1));
}

/** One round of the show: the scenes that the curator has chosen, in their order. It makes no sound. */
export class AttractLap {
  readonly number: number;
  readonly #needs: LapNeeds;
  /** Those that are left. The first is on the screen. */
  readonly #acts: Act[];
  #view: TableView;
  /** Since the start of the act on the screen. */
  #elapsed = 0;
  /** Set while the game is on the screen. */
  #playback: Playback | undefined;

  constructor(needs: LapNeeds, number: number) {
    this.number = number;
    this.#needs = needs;
    this.#view = new TableView(needs, gameFor(needs, number));
    this.#acts = actsFor(needs, number);
    this.advance(0);
  }

  get view(): TableView {
    return this.#view;
  }

  get isOver(): boolean {
    return this.#acts.length === 0;
  }

  /** What the scene on the screen says. */
  get text(): string | undefined {
    const [act] = this.#acts;
    return act === 'game' ? undefined : act?.text;
  }

  advance(ms: number): void {
    const acts = this.#acts;
    this.#elapsed += ms;
    this.#playback?.advance(ms);
    while (acts[0] && acts[0] !== 'game' && this.#elapsed >= acts[0].ms) this.#elapsed -= (acts.shift() as Scene).ms;
    if (acts[0] !== 'game' || this.#playback) return;
    animateDeal(this.#view.table);
    this.#playback = new Playback(this.#view, BRISK);
    this.#playback.follow(winningLine(this.#view.game) ?? [], DEAL_MS, () => this.#endGame());
  }

  #endGame(): void {
    this.#acts.shift();
    this.#elapsed = 0;
    this.#playback = undefined;
    if (this.#acts.includes('game')) this.#view = new TableView(this.#needs, gameFor(this.#needs, this.number));
  }

  paint(surface: Surface, invitation: string): void {
    const [act] = this.#acts;
    if (act === 'game') {
      paintTable(surface, this.#view.table, lookFor(this.#needs, this.number));
      paintInvitation(surface, invitation, this.#elapsed);
    } else act?.paint(surface, this.#elapsed, invitation);
  }
}
