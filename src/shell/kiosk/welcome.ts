import { CARD_HEIGHT, CARD_WIDTH, cardBack, cardFace } from '../../gfx/cards/index';
import { Colour } from '../../gfx/colours';
import { drawText, type Font, LARGE_FONT, SMALL_FONT, textWidth } from '../../gfx/font';
import { type Rect, rect, SCREEN } from '../../gfx/geometry';
import { gilded, once, stamp } from '../../gfx/sprite-effects';
import { blit, type Surface } from '../../gfx/surface';
import { titleLettering } from '../../gfx/title-picture';
import type { AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { BUTTON_NAMES } from '../../input/pad';
import { paintSkyWriting } from '../../scenes/captions';
import { paintSky } from '../../scenes/night';
import { ButtonGroup, type PlacedButton } from '../../widgets/button-group';
import { inksFor, paintButton, paintWell } from '../../widgets/chrome';
import { drawLabel, labelWidth, wrapText } from '../../widgets/text';
import { KIOSK_SCREENS } from '../../words/kiosk-screens';
import type { Language } from '../../words/languages';
import { PAD_WORDS } from '../../words/pad';
import type { App } from '../app';
import { announce } from '../feedback';
import { gameTitle } from '../format';
import { lookOf } from '../layers/board';
import type { Layer } from '../layers/layer';
import { presentDeal } from '../session/changes';
import type { DealKind } from '../session/deals';
import { newGame } from '../session/games';
import { translated } from './exhibit';

const GAP = 12;
const START = { y: 162, width: 196, height: 212 };
const LOWER = { y: 386, width: 196, height: 60 };
const NOTE_COLUMNS = 22;

const lettering = (language: Language) => once(() => gilded(titleLettering(language), 2));
const LETTERING = { en: lettering('en'), ru: lettering('ru') };

/** New Game then deals more of the same. */
function begin(app: App, kind: DealKind): void {
  app.settings.choose('dealKind', kind);
  newGame(app);
}

/** The ways to begin, each with the ranks of the cards on its button. 0 is a card's back. */
const STARTS = [
  { id: 'lesson', ranks: [1, 2, 3], run: (app: App) => app.parts.use('lesson', (part) => part.startLesson(app)) },
  { id: 'short', ranks: [11, 12, 13], run: (app: App) => begin(app, 'short') },
  { id: 'easy', ranks: [0, 0, 0, 0, 1], run: (app: App) => begin(app, 'easy') },
] as const;

function areaIn({ y, width, height }: typeof START, index: number, count: number): Rect {
  const left = (SCREEN.width - count * (width + GAP) + GAP) / 2;
  return rect(left + index * (width + GAP), y, width, height);
}

function drawCentred(surface: Surface, text: string, area: Rect, y: number, ink: number, font: Font): void {
  drawText(surface, text, area.x + ((area.width - textWidth(text, font)) >> 1), y, ink, font);
}

/** Offers a visitor the languages and the ways to begin. The game that has been dealt waits beneath. */
class WelcomeLayer implements Layer {
  readonly isOpaque = true;
  readonly #app: App;
  readonly #group = new ButtonGroup(() => [...this.#startButtons, ...this.#lowerButtons], 'short');

  constructor(app: App) {
    this.#app = app;
  }

  get #words() {
    return KIOSK_SCREENS[this.#app.options.language].welcome;
  }

  get #title(): string | undefined {
    return translated(this.#app.exhibit.file.title, this.#app.options.language);
  }

  get #startButtons(): PlacedButton[] {
    return STARTS.map(({ id, run }, index) => ({
      id,
      label: this.#words[id].label,
      area: areaIn(START, index, STARTS.length),
      aria: { description: this.#words[id].note },
      run: () => run(this.#app),
    }));
  }

  get #lowerButtons(): PlacedButton[] {
    const app = this.#app;
    const { languages } = app.exhibit;
    const choices = (languages.length > 1 ? languages : []).map((language) => ({
      id: `language:${language}`,
      label: KIOSK_SCREENS[language].language,
      aria: { pressed: language === app.options.language },
      run: () => {
        app.settings.choose('language', language);
        announce(app, this.#words.title);
      },
    }));
    const buttons = [...choices, { id: 'plain', label: this.#words.plain, run: () => this.#deal() }];
    return buttons.map((button, index) => ({ ...button, area: areaIn(LOWER, index, buttons.length) }));
  }

  #close(): void {
    const app = this.#app;
    app.layers.remove(this);
    if (!app.session.hasMoves) presentDeal(app);
    announce(app, `${gameTitle(app, app.session.game)}.`);
  }

  /** From the menu, the welcome may come up over a game in progress. */
  #deal(): void {
    const app = this.#app;
    if (app.session.game.past) begin(app, 'winnable');
    else this.#close();
  }

  handleInput(input: Input): boolean {
    if (input.kind === 'key' && input.name === 'Escape') this.#close();
    else this.#group.handleInput(input);
    return true;
  }

  #paintStart(surface: Surface, button: PlacedButton, { id, ranks }: (typeof STARTS)[number]): void {
    const { area, label } = button;
    const look = this.#group.lookOf(button);
    const { back, style } = lookOf(this.#app);
    const inks = inksFor(look.focused ?? false, false);
    const felt = rect(area.x + 12, area.y + 12, area.width - 24, CARD_HEIGHT + 28);
    const step = Math.min(44, (felt.width - CARD_WIDTH - 24) / (ranks.length - 1));
    paintButton(surface, area, '', look);
    paintWell(surface, felt, Colour.felt);
    ranks.forEach((rank, place) => {
      const x = felt.x + (felt.width - CARD_WIDTH) / 2 + (place - (ranks.length - 1) / 2) * step;
      blit(surface, rank === 0 ? cardBack(back) : cardFace(rank, 2, style), Math.round(x), felt.y + 14);
    });
    const top = felt.y + felt.height + 12;
    drawLabel(surface, label, area.x + ((area.width - labelWidth(label, LARGE_FONT)) >> 1), top, inks, LARGE_FONT);
    wrapText(this.#words[id].note, NOTE_COLUMNS).forEach((line, row) => {
      drawCentred(surface, line, area, top + 30 + row * SMALL_FONT.height, inks[0], SMALL_FONT);
    });
  }

  paint(surface: Surface): void {
    const app = this.#app;
    const title = this.#title;
    paintSky(surface);
    stamp(surface, LETTERING[app.options.language](), SCREEN.width / 2, title ? 50 : 66);
    if (title) paintSkyWriting(surface, [title], 92, LARGE_FONT, Colour.gold);
    paintSkyWriting(surface, [this.#words.title], 126, LARGE_FONT);
    const buttons = this.#startButtons;
    STARTS.forEach((start, index) => {
      this.#paintStart(surface, buttons[index] as PlacedButton, start);
    });
    for (const button of this.#lowerButtons) {
      const label = button.aria?.pressed ? `√ ${button.label}` : button.label;
      paintButton(surface, button.area, label, { ...this.#group.lookOf(button), font: LARGE_FONT });
    }
    const { pad } = app.device;
    if (pad)
      paintSkyWriting(
        surface,
        [`${BUTTON_NAMES[pad].play}: ${PAD_WORDS[app.options.language].choose}`],
        452,
        LARGE_FONT,
      );
  }

  describe(): AccessibleTree {
    const aria = { modal: true, description: this.#title };
    const children = this.#group.describe();
    return {
      nodes: [{ id: 'welcome', role: 'dialog', label: this.#words.title, area: SCREEN, aria, children }],
      focus: this.#group.focus,
    };
  }

  wantsTouch(): boolean {
    return true;
  }
}

export const showWelcome = (app: App): void => app.layers.push(new WelcomeLayer(app));
