import { CARD_HEIGHT, CARD_WIDTH, cardBack, cardFace } from '../../../gfx/cards/index';
import { Colour } from '../../../gfx/colours';
import { drawText, type Font, LARGE_FONT, SMALL_FONT, textWidth } from '../../../gfx/font';
import { type Rect, rect, SCREEN } from '../../../gfx/geometry';
import { gilded, stamp } from '../../../gfx/sprite-effects';
import { blit, type Surface } from '../../../gfx/surface';
import { byScript, titleLettering } from '../../../gfx/title-picture';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { paintSkyWriting } from '../../../scenes/captions';
import { paintSky } from '../../../scenes/night';
import { ButtonGroup, type PlacedButton } from '../../../widgets/button-group';
import { inksFor, paintButton, paintWell } from '../../../widgets/chrome';
import { drawLabel, labelWidth, wrapText } from '../../../widgets/text';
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
const START = { y: 162, width: 196, height: 212 };
const LOWER = { y: 386, width: 196, height: 60 };
const NOTE_COLUMNS = 22;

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

function areaIn({ y, width, height }: typeof START, index: number, count: number): Rect {
  const left = (SCREEN.width - count * (width + GAP) + GAP) / 2;
  return rect(left + index * (width + GAP), y, width, height);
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
      area: areaIn(START, index, length),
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
    return buttons.map((button, index) => ({ ...button, area: areaIn(LOWER, index, buttons.length) }));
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
    const { words } = this.#needs.settings;
    const title = this.#title;
    paintSky(surface);
    stamp(surface, lettering(words.script), SCREEN.width / 2, title ? 50 : 66);
    if (title) paintSkyWriting(surface, [title], 92, LARGE_FONT, Colour.gold);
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
