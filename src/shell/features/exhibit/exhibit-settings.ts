import type { Game } from '../../../core/game';
import { VARIANTS } from '../../../games/variants';
import { LANGUAGES } from '../../../words/languages';
import {
  type Exhibit,
  type ExhibitFetcher,
  type ExhibitInUse,
  type FetchedExhibit,
  IDLE_SECONDS,
} from '../../common/exhibit';
import type { OptionName, Options, Preset } from '../../kernel/options/options';
import type { Services } from '../../kernel/services';
import { readExhibit } from './exhibit-file';

type Needs = Pick<Services, 'host' | 'settings' | 'feedback' | 'session' | 'dealer' | 'pending'>;

/** What the host's attributes set. */
export interface Attributes {
  readonly preset?: Partial<Options>;
  readonly deal?: string | undefined;
  /** Makes it a kiosk. `default` leaves the time to the curator's file. */
  readonly idleSeconds?: number | 'default' | undefined;
}

export interface ExhibitRules {
  /** The page is always told of the file's mistakes. This tells the player too. */
  readonly showsMistakes: boolean;
  /** These are locked whenever an attribute sets them. */
  readonly lockedByAttribute: readonly OptionName[];
}

const NO_FILE: Exhibit = {};
/** A file that is not an exhibit's at all may have thousands of mistakes. */
const MOST_REPORTED = 20;

/** The curator's choice, and whichever one an attribute names. */
const offered = <Value>(chosen: readonly Value[], named: Value | undefined): readonly Value[] =>
  named === undefined || chosen.includes(named) ? chosen : [named, ...chosen];

/** Owns the curator's file, and lays the host's attributes over it. It outlasts a kiosk's visitors. */
export class ExhibitSettings implements ExhibitInUse {
  readonly #rules: ExhibitRules;
  #attributes: Attributes;
  #file = NO_FILE;
  #overrides: Partial<Options> = {};
  /** The latest. The reply to an earlier one is dropped. */
  #fetch: ExhibitFetcher | undefined;
  /** Who it is in effect for, and the game that they were dealt before the file could say which to deal. */
  #player: { readonly needs: Needs; firstGame: Game } | undefined;

  constructor({ preset, deal, idleSeconds }: Attributes, rules: ExhibitRules) {
    this.#attributes = { preset, deal, idleSeconds };
    this.#rules = rules;
  }

  get file(): Exhibit {
    return this.#file;
  }

  get preset(): Preset {
    const named = this.#attributes.preset;
    return {
      options: { ...this.#file.options, ...this.#overrides, ...named },
      variants: offered(this.#file.variants ?? VARIANTS, named?.variant),
      languages: offered(this.#file.languages ?? LANGUAGES, named?.language),
      locked: [
        ...(this.#file.locked ?? []),
        ...this.#rules.lockedByAttribute.filter((name) => this.isSetByAttribute(name)),
      ],
    };
  }

  get idleSeconds(): number {
    const named = this.#attributes.idleSeconds;
    return typeof named === 'number' ? named : (this.#file.idleSeconds ?? IDLE_SECONDS.usual);
  }

  isSetByAttribute(name: OptionName): boolean {
    return this.#attributes.preset?.[name] !== undefined;
  }

  override(options: Partial<Options>): void {
    this.#overrides = { ...this.#overrides, ...options };
    this.#apply();
  }

  /** From now on, changes apply to this player. */
  attach(needs: Needs): void {
    this.#player = { needs, firstGame: needs.session.game };
  }

  setAttributes(attributes: Attributes): void {
    this.#attributes = attributes;
    this.#apply();
  }

  /** The game is not ready until the file has been read. Without `fetch`, it drops the file in use. */
  load(fetch: ExhibitFetcher | undefined): void {
    this.#fetch = fetch;
    if (!fetch) {
      if (this.#file !== NO_FILE) this.#setFile(NO_FILE);
      return;
    }
    this.#player?.needs.pending.add((finish) =>
      fetch((fetched) => {
        if (fetch === this.#fetch) this.#open(fetched);
        finish();
      }),
    );
  }

  #open(fetched: FetchedExhibit): void {
    if (!this.#player) return;
    const { host, settings, feedback } = this.#player.needs;
    const { exhibit, faults } = 'code' in fetched ? { exhibit: undefined, faults: [fetched] } : readExhibit(fetched);
    this.#setFile(exhibit ?? NO_FILE);
    const messages = faults.slice(0, MOST_REPORTED).map((fault) => `config: ${settings.words.exhibitFault(fault)}`);
    for (const message of messages) host.emit({ name: 'error', detail: { code: 'bad-config', message } });
    if (messages[0] && this.#rules.showsMistakes) feedback.postNotice(messages[0]);
  }

  #setFile(file: Exhibit): void {
    this.#file = file;
    this.#apply();
    // The stored game and options may still be on their way.
    this.#player?.needs.pending.whenDone(() => {
      this.#apply();
      this.#redeal();
    });
  }

  #redeal(): void {
    if (!this.#player) return;
    const { settings, session, dealer } = this.#player.needs;
    const { variant } = settings.preset.options;
    const { game } = session;
    const isUntouched = !game.past && !game.future && game === this.#player.firstGame;
    if (!isUntouched || !variant || variant === game.rules.variant) return;
    dealer.deal(variant, this.#attributes.deal);
    this.#player.firstGame = session.game;
  }

  #apply(): void {
    if (!this.#player) return;
    const { settings } = this.#player.needs;
    const { preset } = this;
    const { variants, languages } = preset;
    settings.setPreset(preset);
    // The stored settings may name a game or a language that the exhibit does not offer.
    const { variant, language } = settings.options;
    const options = {
      ...preset.options,
      ...(variants.includes(variant) ? {} : { variant: variants[0] }),
      ...(languages.includes(language) ? {} : { language: languages[0] }),
    };
    settings.setPreset({
      ...preset,
      options,
      variants: settings.isLocked('variant') ? [options.variant ?? variant] : variants,
      languages: settings.isLocked('language') ? [options.language ?? language] : languages,
    });
  }
}
