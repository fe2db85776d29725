import { startGame } from '../../core/game';
import type { Variant } from '../../core/public-types';
import { RULES } from '../../games/variants';
import { WINNABLE_DEALS, WINNABLE_NODES } from '../../solver/index';
import type { Host } from '../host';
import type { Options } from '../options/options';
import type { Profile } from '../setup';

/** Short enough to read out. */
const LARGEST_PICKED_DEAL = 999_999_999;
const SPARE_SEARCH_TRIES = 30;

const randomDeal = (host: Host): string => String(1 + Math.floor(host.random() * LARGEST_PICKED_DEAL));

export function listedDeal(host: Host, variant: Variant): string {
  const deals = WINNABLE_DEALS[variant];
  return String(deals[Math.floor(host.random() * deals.length)]);
}

/** Owns the choice of deals, and the search for the next winnable one. */
export class DealPicker {
  readonly spares = new Map<Variant, string>();
  readonly #host: Host;
  readonly #profile: Profile;
  #cancelSearch: (() => void) | undefined;

  constructor(host: Host, profile: Profile) {
    this.#host = host;
    this.#profile = profile;
  }

  #wantsWinnable(options: Options): boolean {
    return options.winnableOnly || !this.#profile.anyDeal;
  }

  /** Never waits: without a spare deal it takes one from the list that ships with the game. */
  next(variant: Variant, options: Options): string {
    if (!this.#wantsWinnable(options)) return randomDeal(this.#host);
    const spare = this.spares.get(variant);
    this.spares.delete(variant);
    return spare ?? listedDeal(this.#host, variant);
  }

  /** Finds the next winnable deal while the player is busy with this one. */
  prepare(variant: Variant, options: Options, tries = SPARE_SEARCH_TRIES): void {
    this.stop();
    if (!this.#wantsWinnable(options) || this.spares.has(variant) || tries === 0) return;
    const deal = randomDeal(this.#host);
    const question = { kind: 'solve', game: startGame(RULES[variant], deal), nodes: WINNABLE_NODES } as const;
    this.#cancelSearch = this.#host.ask(question, ({ verdict }) => {
      if (verdict === 'winnable') this.spares.set(variant, deal);
      this.prepare(variant, options, tries - 1);
    });
  }

  stop(): void {
    this.#cancelSearch?.();
    this.#cancelSearch = undefined;
  }
}
