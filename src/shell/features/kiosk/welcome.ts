import { CARD_HEIGHT, CARD_WIDTH, cardBack, cardFace } from '../../../gfx/cards/index';
import { Colour } from '../../../gfx/colours';
import { drawText, type Font, LARGE_FONT, SMALL_FONT, textWidth } from '../../../gfx/font';
import { isUpright, type Rect, rect } from '../../../gfx/geometry';
import { gilded, stamp } from '../../../gfx/sprite-effects';
import { blit, type Surface } from '../../../gfx/surface';
import { byScript, titleLettering } from '../../../gfx/title-picture';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { paintSkyWriting } from '../../../scenes/captions';
import { paintSky } from '../../../scenes/night';
import { ButtonGroup, type PlacedButton } from '../../../widgets/button-group';
import { inksFor, paintButton, paintWell } from '../../../widgets/chrome';
import { drawLabel, labelWidth, wrapEvenly } from '../../../widgets/text';
import { WORDS, type Words } from '../../../words/languages';
import { type ExhibitInUse, translated } from '../../common/exhibit';
import { gameTitle } from '../../kernel/format';
import type { Layer } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';
import { presentDeal } from '../../kernel/session/changes';
import type { DealKind } from '../../kernel/session/deal-picker';
import { lookOf } from '../../kernel/table/view';

export type WelcomeNeeds = Pick<
  Services,
  'device' | 'settings' | 'feedback' | 'session' | 'dealer' | 'view' | 'layers' | 'commands'
> & { readonly exhibit: ExhibitInUse };

const GAP = 12;
const BUTTONS_TOP = 162;
const LOWER_HEIGHT = 60;
const FELT_WIDTH = 172;

const lettering = byScript((script) => gilded(titleLettering(script), 2));

/** New Game then deals more of the same. */
function begin({ settings, dealer }: WelcomeNeeds, kind: DealKind): void {
  settings.choose('dealKind', kind);
  dealer.deal();
}

/** The ways to begin, each with the ranks of the cards on its button. 0 is a card's back. */
const STARTS = [
  { id: 'lesson', ranks: [1, 2, 3], run: (needs: WelcomeNeeds) => needs.commands.run('lesson') },
  { id: 'short', ranks: [11, 12, 13], run: (needs: WelcomeNeeds) => begin(needs, 'short') },
  { id: 'easy', ranks: [0, 0, 0, 0, 1], run: (needs: WelcomeNeeds) => begin(needs, 'easy') },
] as const;

/** Side by side, in the middle of the screen. */
function rowOf(screen: Rect, widths: readonly number[], y: number, height: number): Rect[] {
  let x = widths.reduce((room, width) => room - width - GAP, screen.width + GAP) >> 1;
  return widths.map((width) => {
    x += width + GAP;
    return rect(x - width - GAP, y, width, height);
  });
}

/** Upright, each way to begin has a row to itself. */
const startAreas = (screen: Rect, count: number): Rect[] =>
  isUpright(screen)
    ? Array.from({ length: count }, (_, row) => rowOf(screen, [456], BUTTONS_TOP + row * (116 + GAP), 116)).flat()
    : rowOf(screen, new Array<number>(count).fill(196), BUTTONS_TOP, 212);

/** Upright, each is as wide as its label needs, and the languages have room for their mark. */
function lowerAreas(screen: Rect, labels: readonly string[]): Rect[] {
  if (!isUpright(screen))
    return rowOf(
      screen,
      labels.map(() => 196),
      386,
      LOWER_HEIGHT,
    );
  const widths = labels.map((label, index) => labelWidth(label, LARGE_FONT) + (index < labels.length - 1 ? 48 : 24));
  return rowOf(screen, widths, 546, LOWER_HEIGHT);
}

function drawCentred(surface: Surface, text: string, area: Rect, y: number, ink: number, font: Font): void {
  drawText(surface, text, area.x + ((area.width - textWidth(text, font)) >> 1), y, ink, font);
}

/** Offers a visitor the languages and the ways to begin. The game that has been dealt waits beneath. */
export class WelcomeLayer implements Layer {
  readonly isOpaque = true;
  readonly #needs: WelcomeNeeds;
  readonly #group: ButtonGroup;

  constructor(needs: WelcomeNeeds) {
    const isShortOffered = !needs.settings.isLocked('dealKind');
    this.#needs = needs;
    this.#group = new ButtonGroup(
      () => [...this.#startButtons, ...this.#lowerButtons],
      isShortOffered ? 'short' : 'plain',
    );
  }

  /** All but the lesson choose a kind of deal. */
  get #starts(): (typeof STARTS)[number][] {
    return STARTS.filter(({ id }) => id === 'lesson' || !this.#needs.settings.isLocked('dealKind'));
  }

  get #words(): Words['kiosk']['welcome'] {
    return this.#needs.settings.words.kiosk.welcome;
  }

  get #title(): string | undefined {
    return translated(this.#needs.exhibit.file.title, this.#needs.settings.options.language);
  }

  get #startButtons(): PlacedButton[] {
    return this.#starts.map(({ id, run }, index, { length }) => ({
      id,
      label: this.#words[id].label,
      area: startAreas(this.#needs.device.screen, length)[index] as Rect,
      aria: { description: this.#words[id].note },
      run: () => run(this.#needs),
    }));
  }

  get #lowerButtons(): PlacedButton[] {
    const { settings, feedback } = this.#needs;
    const { languages } = settings.preset;
    const choices = (languages.length > 1 ? languages : []).map((language) => ({
      id: `language:${language}`,
      label: WORDS[language].language,
      aria: { pressed: language === settings.options.language },
      run: () => {
        settings.choose('language', language);
        feedback.announce(this.#words.title);
      },
    }));
    const buttons = [...choices, { id: 'plain', label: this.#words.plain, run: () => this.#deal() }];
    const areas = lowerAreas(
      this.#needs.device.screen,
      buttons.map(({ label }) => label),
    );
    return buttons.map((button, index) => ({ ...button, area: areas[index] as Rect }));
  }

  #close(): void {
    const { layers, session, feedback, settings } = this.#needs;
    layers.remove(this);
    if (!session.hasMoves) presentDeal(this.#needs);
    feedback.announce(`${gameTitle(settings.words, session.current)}.`);
  }

  /** From the menu, the welcome may come up over a game in progress. */
  #deal(): void {
    if (this.#needs.session.game.past) begin(this.#needs, 'winnable');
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
    const { back, style } = lookOf(this.#needs);
    const inks = inksFor(look.focused ?? false, false);
    const isRow = area.width > area.height;
    const felt = rect(area.x + 12, area.y + (isRow ? 10 : 12), FELT_WIDTH, CARD_HEIGHT + (isRow ? 8 : 28));
    // The words stand beside the cards, or under them.
    const words = isRow
      ? rect(felt.x + felt.width, area.y + 18, area.width - felt.width - 12, 0)
      : { ...area, y: felt.y + felt.height + 12 };
    const step = Math.min(44, (felt.width - CARD_WIDTH - 24) / (ranks.length - 1));
    paintButton(surface, area, '', look);
    paintWell(surface, felt, Colour.felt);
    ranks.forEach((rank, place) => {
      const x = felt.x + (felt.width - CARD_WIDTH) / 2 + (place - (ranks.length - 1) / 2) * step;
      blit(
        surface,
        rank === 0 ? cardBack(back) : cardFace(rank, 2, style),
        Math.round(x),
        felt.y + (felt.height - CARD_HEIGHT) / 2,
      );
    });
    drawLabel(
      surface,
      label,
      words.x + ((words.width - labelWidth(label, LARGE_FONT)) >> 1),
      words.y,
      inks,
      LARGE_FONT,
    );
    const font = isRow ? LARGE_FONT : SMALL_FONT;
    wrapEvenly(this.#words[id].note, Math.floor(words.width / font.width) - 2).forEach((line, row) => {
      drawCentred(surface, line, words, words.y + 30 + row * font.height, inks[0], font);
    });
  }

  paint(surface: Surface): void {
    const { words } = this.#needs.settings;
    const title = this.#title;
    paintSky(surface);
    stamp(surface, lettering(words.script), surface.width / 2, title ? 50 : 66);
    const titleFont = title && textWidth(title, LARGE_FONT) > surface.width ? SMALL_FONT : LARGE_FONT;
    if (title) paintSkyWriting(surface, [title], 92, titleFont, Colour.gold);
    paintSkyWriting(surface, [this.#words.title], 126, LARGE_FONT);
    const buttons = this.#startButtons;
    this.#starts.forEach((start, index) => {
      this.#paintStart(surface, buttons[index] as PlacedButton, start);
    });
    for (const button of this.#lowerButtons) {
      const label = button.aria?.pressed ? `√ ${button.label}` : button.label;
      paintButton(surface, button.area, label, { ...this.#group.lookOf(button), font: LARGE_FONT });
    }
  }

  describe(): AccessibleTree {
    const aria = { modal: true, description: this.#title };
    const children = this.#group.describe();
    return {
      nodes: [
        { id: 'welcome', role: 'dialog', label: this.#words.title, area: this.#needs.device.screen, aria, children },
      ],
      focus: this.#group.focus,
    };
  }

  wantsTouch(): boolean {
    return true;
  }
}
