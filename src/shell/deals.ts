import { startGame } from '../core/game';
import type { Variant } from '../core/public-types';
import { RULES } from '../games/variants';
import { WINNABLE_DEALS, WINNABLE_NODES } from '../solver/index';
import type { App } from './app';
import type { Host } from './host';

/** Short enough to read out. */
const LARGEST_PICKED_DEAL = 999_999_999;
const SPARE_SEARCH_TRIES = 30;

const randomDeal = (host: Host): string => String(1 + Math.floor(host.random() * LARGEST_PICKED_DEAL));

export function stockedDeal(host: Host, variant: Variant): string {
  const deals = WINNABLE_DEALS[variant];
  return String(deals[Math.floor(host.random() * deals.length)]);
}

const wantsWinnable = ({ options, profile }: Pick<App, 'options' | 'profile'>): boolean =>
  options.winnableOnly || !profile.anyDeal;

export const firstDeal = (app: Pick<App, 'host' | 'options' | 'profile'>, variant: Variant): string =>
  wantsWinnable(app) ? stockedDeal(app.host, variant) : randomDeal(app.host);

/** Finds the next winnable deal while the player is busy with this one. */
export function searchForSpareDeal(app: App, variant: Variant, tries = SPARE_SEARCH_TRIES): void {
  app.cancelSpareSearch?.();
  app.cancelSpareSearch = undefined;
  if (!wantsWinnable(app) || app.spareDeals.has(variant) || tries === 0) return;
  const deal = randomDeal(app.host);
  const question = { kind: 'solve', game: startGame(RULES[variant], deal), nodes: WINNABLE_NODES } as const;
  app.cancelSpareSearch = app.host.ask(question, ({ verdict }) => {
    if (verdict === 'winnable') app.spareDeals.set(variant, deal);
    searchForSpareDeal(app, variant, tries - 1);
  });
}

/** Never waits: without a spare deal in hand it takes one from the stock that ships with the game. */
export function pickDeal(app: App, variant: Variant): string {
  const spare = wantsWinnable(app) ? app.spareDeals.get(variant) : undefined;
  app.spareDeals.delete(variant);
  const deal = spare ?? firstDeal(app, variant);
  searchForSpareDeal(app, variant);
  return deal;
}
