import type { Game } from '../../core/game';
import type { Variant } from '../../core/public-types';
import { VARIANTS } from '../../games/variants';
import { LANGUAGES, type Language } from '../../words/languages';
import { PART_WORDS } from '../../words/parts';
import type { App } from '../app';
import { report } from '../feedback';
import type { Options } from '../options/options';
import { dealGame } from '../session/games';
import type { Setup } from '../setup';
import { type Exhibit, type ExhibitFetcher, IDLE_SECONDS } from './exhibit';

const NO_FILE: Exhibit = {};

const offered = <Value>(chosen: readonly Value[], named: Value | undefined): readonly Value[] =>
  named === undefined || chosen.includes(named) ? chosen : [named, ...chosen];

/** Owns the curator's file, and lays the host's attributes over it. */
export class ExhibitSettings {
  readonly #app: App;
  #attributes: Setup;
  #file = NO_FILE;
  /** The latest. The reply to an earlier one is dropped. */
  #fetch: ExhibitFetcher | undefined;
  /** The game that was dealt before the file could say which to deal. */
  #firstGame: Game | undefined;

  constructor(app: App, attributes: Setup) {
    const { session: _, ...kept } = attributes;
    this.#app = app;
    this.#attributes = kept;
  }

  get file(): Exhibit {
    return this.#file;
  }

  /** The curator's choice, and whichever one an attribute names. */
  get variants(): readonly Variant[] {
    return offered(this.#file.variants ?? VARIANTS, this.#attributes.preset?.variant);
  }

  get languages(): readonly Language[] {
    return offered(this.#file.languages ?? LANGUAGES, this.#attributes.preset?.language);
  }

  get hasSlots(): boolean {
    return this.#file.slots ?? true;
  }

  get idleSeconds(): number {
    const named = this.#attributes.idleSeconds;
    return typeof named === 'number' ? named : (this.#file.idleSeconds ?? IDLE_SECONDS.usual);
  }

  noteFirstGame(): void {
    this.#firstGame = this.#app.session.game;
  }

  setAttributes(attributes: Setup): void {
    this.#attributes = attributes;
    this.#apply();
  }

  /** The game is not ready until the file has been read. Without `fetch`, it drops the file in use. */
  load(fetch: ExhibitFetcher | undefined): void {
    const app = this.#app;
    this.#fetch = fetch;
    if (!fetch) {
      if (this.#file !== NO_FILE) this.setFile(NO_FILE);
      return;
    }
    // Not through `app.parts`, which would drop it at a kiosk's reset.
    const { parts } = app.host;
    app.searches.add((finish) =>
      fetch((fetched) => {
        const open = (): void => {
          const part = parts.get('exhibit');
          if (!part) report(app, 'bad-config', `config: ${PART_WORDS[app.options.language].failed}`);
          else if (fetch === this.#fetch) part.openExhibit(app, fetched);
          finish();
        };
        if (parts.get('exhibit')) open();
        else parts.load('exhibit', open);
      }),
    );
  }

  setFile(file: Exhibit): void {
    this.#file = file;
    this.#apply();
    // The stored game and options may still be on their way.
    this.#app.searches.whenDone(() => {
      this.#apply();
      this.#redeal();
    });
  }

  #redeal(): void {
    const app = this.#app;
    const { variant } = app.settings.preset;
    const { game } = app.session;
    const isUntouched = !game.past && !game.future && (app.kiosk !== undefined || game === this.#firstGame);
    if (isUntouched && variant && variant !== game.rules.variant) dealGame(app, variant, this.#attributes.deal);
  }

  #apply(): void {
    const app = this.#app;
    const preset: Partial<Options> = { ...this.#file.options, ...this.#attributes.preset };
    app.settings.setPreset(preset);
    // The stored settings may name a game or a language that the exhibit does not offer.
    const { variant, language } = app.options;
    app.settings.setPreset({
      ...preset,
      ...(this.variants.includes(variant) ? {} : { variant: this.variants[0] }),
      ...(this.languages.includes(language) ? {} : { language: this.languages[0] }),
    });
  }
}
