import { parseDeal } from '../../core/deal';
import type { Variant } from '../../core/public-types';
import { dailyDeal, dayOfDeal } from '../../deals/daily';
import { localDay } from '../../deals/days';
import { GRADES, gradeOf, isGraded, isListName, type ListName, listedDeals } from '../../deals/grades';
import { shortGame } from '../../deals/short';
import { RULES } from '../../games/variants';
import type { Session } from '../../saves/save-file';
import { readOptions, writeOption } from '../../saves/stored-options';
import type { App } from '../app';
import type { Host } from '../host';
import type { Options } from '../options/options';
import { newSession } from './new-session';

/** Short enough to read out. */
const LARGEST_PICKED_DEAL = 999_999_999;
/** A prime, so that steps of this length visit every place in a list once before any comes again. */
const STRIDE = 389;

/** What New Game deals. A `winnable` deal is of any grade. */
export type DealKind = Exclude<Options['dealKind'], 'unchosen'>;

/** Whose deal it is to be. At the start the app has no player yet. */
type Player = Pick<App, 'options' | 'storage'>;

const randomIndex = (host: Host, length: number): number => Math.floor(host.random() * length);

/** Owns the choice of deals. It never waits for a search. */
export class DealPicker {
  readonly #app: App;
  /** A kiosk's places in the lists, which outlast each visitor's storage. */
  readonly #kioskPlaces: Record<string, string> = {};

  constructor(app: App) {
    this.#app = app;
  }

  kindFor({ dealKind, winnableOnly, newcomer }: Options): DealKind {
    const { anyDeal } = this.#app.profile;
    if (dealKind !== 'unchosen') return dealKind === 'random' && !anyDeal ? 'winnable' : dealKind;
    if (winnableOnly) return 'winnable';
    return newcomer || !anyDeal ? 'easy' : 'random';
  }

  /** `wanted` is a number, `today` or a `DealKind`: by default, the player's. */
  start(player: Player, variant: Variant, wanted: string = this.kindFor(player.options)): Session {
    const deal = isGraded(variant) ? wanted : (parseDeal(wanted) ?? 'random');
    const { host } = this.#app;
    const number = this.#numberOf(player, variant, deal);
    const session = newSession(host, variant, number);
    if (deal !== 'short') return this.labelled(session);
    const game = shortGame(RULES[variant], number);
    return { ...session, game, origin: { givenMoves: game.movesMade } };
  }

  #numberOf(player: Player, variant: Variant, deal: string): string {
    const { host } = this.#app;
    if (deal === 'today') return dailyDeal(RULES[variant], localDay(host.now()));
    if (deal === 'random') return String(1 + randomIndex(host, LARGEST_PICKED_DEAL));
    const list = deal === 'winnable' ? GRADES[randomIndex(host, GRADES.length)] : deal;
    return isListName(list) ? this.#takeNext(player, variant, list) : deal;
  }

  /** Adds the grade or the day. They follow from the number, so a deal that is typed in or sent has them too. */
  labelled(session: Session): Session {
    const { rules, deal } = session.game;
    if (session.origin || !isGraded(rules.variant)) return session;
    const grade = gradeOf(rules.variant, deal);
    if (grade) return { ...session, origin: { grade } };
    const day = dayOfDeal(rules, deal);
    return day && day <= localDay(this.#app.host.now()) ? { ...session, origin: { day } } : session;
  }

  #takeNext({ storage }: Player, variant: Variant, list: ListName): string {
    const { host, kiosk } = this.#app;
    const deals = listedDeals(variant, list);
    const name = `next-${variant}-${list}`;
    const stored = (kiosk ? this.#kioskPlaces : readOptions(storage))[name] ?? '';
    const place = /^\d{1,6}$/.test(stored) ? Number(stored) % deals.length : randomIndex(host, deals.length);
    const next = String((place + STRIDE) % deals.length);
    if (kiosk) this.#kioskPlaces[name] = next;
    else writeOption(storage, name, next);
    return deals[place] as string;
  }
}
