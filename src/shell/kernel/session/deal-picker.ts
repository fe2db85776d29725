import { parseDeal } from '../../../core/deal';
import { startGame } from '../../../core/game';
import type { Variant } from '../../../core/public-types';
import { dailyDeal, dayOfDeal } from '../../../deals/daily';
import { addDays, localDay } from '../../../deals/days';
import { GRADES, gradeOf, isGraded, isListName, type ListName, listedDeals } from '../../../deals/grades';
import { shortGame } from '../../../deals/short';
import { RULES } from '../../../games/variants';
import type { Wish } from '../../../saves/choose-game';
import type { Session } from '../../../saves/save-file';
import type { GameStorage } from '../../../saves/store/game-storage';
import { noteOption, readOptions } from '../../../saves/stored-options';
import type { Host } from '../host';
import type { Options } from '../options/options';
import { newId } from './player-storage';

/** Short enough to read out. */
const LARGEST_PICKED_DEAL = 999_999_999;
/** A prime, so that steps of this length visit every place in a list once before any comes again. */
const STRIDE = 389;

/** Time zones span 26 hours. */
const MOST_DAYS_AHEAD = 2;

/** What New Game deals. A `winnable` deal is of any grade. */
export type DealKind = Exclude<Options['dealKind'], 'unchosen'>;

/** Where a player has got to in each list of deals, by name. */
export interface Places {
  get(name: string): string | undefined;
  set(name: string, place: string): void;
}

/** Departures from the usual way of dealing. */
export interface Dealing {
  /** No deal is picked that may be lost from the start. */
  readonly winnableOnly?: boolean;
  /** By default they are among the player's stored options. */
  readonly places?: Places;
}

export function newSession(host: Host, variant: Variant, deal: string): Session {
  return { id: newId(host), game: startGame(RULES[variant], deal), seconds: 0, assisted: false };
}

const randomIndex = (host: Host, length: number): number => Math.floor(host.random() * length);

/** Owns the choice of deals. It never waits for a search. */
export class DealPicker {
  readonly #host: Host;
  readonly #anyDeal: boolean;
  readonly #places: Places;

  constructor(host: Host, storage: GameStorage, { winnableOnly, places }: Dealing = {}) {
    this.#host = host;
    this.#anyDeal = !winnableOnly;
    this.#places = places ?? {
      get: (name) => readOptions(storage)[name],
      set: (name, place) => noteOption(storage, name, place),
    };
  }

  kindFor({ dealKind, winnableOnly, newcomer }: Options): DealKind {
    if (dealKind !== 'unchosen') return dealKind === 'random' && !this.#anyDeal ? 'winnable' : dealKind;
    if (winnableOnly) return 'winnable';
    return newcomer || !this.#anyDeal ? 'easy' : 'random';
  }

  /** `wanted` is a number, `today` or a `DealKind`. */
  start(variant: Variant, wanted: string): Session {
    const deal = isGraded(variant) ? wanted : (parseDeal(wanted) ?? 'random');
    const host = this.#host;
    const number = this.#numberOf(variant, deal);
    const session = newSession(host, variant, number);
    if (deal !== 'short') return this.labelled(session);
    const game = shortGame(RULES[variant], number);
    return { ...session, game, origin: { givenMoves: game.movesMade } };
  }

  /** Which stored games a page means by a deal's number or name. */
  meaningOf(variant: Variant, deal: string): Pick<Wish, 'variant' | 'deal' | 'kind'> {
    if (isListName(deal)) return { variant, kind: deal };
    return { variant, deal: deal === 'today' && isGraded(variant) ? this.#numberOf(variant, deal) : deal };
  }

  #numberOf(variant: Variant, deal: string): string {
    const host = this.#host;
    if (deal === 'today') return dailyDeal(RULES[variant], localDay(host.now()));
    if (deal === 'random') return String(1 + randomIndex(host, LARGEST_PICKED_DEAL));
    const list = deal === 'winnable' ? GRADES[randomIndex(host, GRADES.length)] : deal;
    return isListName(list) ? this.#takeNext(variant, list) : deal;
  }

  /** Adds the grade or the day. They follow from the number, so a deal that is typed in or sent has them too. */
  labelled(session: Session): Session {
    const { rules, deal } = session.game;
    if (session.origin || !isGraded(rules.variant)) return session;
    const grade = gradeOf(rules.variant, deal);
    if (grade) return { ...session, origin: { grade } };
    const day = dayOfDeal(rules, deal);
    // A link may come from a time zone in which a later day has begun.
    return day && day <= addDays(localDay(this.#host.now()), MOST_DAYS_AHEAD)
      ? { ...session, origin: { day } }
      : session;
  }

  #takeNext(variant: Variant, list: ListName): string {
    const deals = listedDeals(variant, list);
    const name = `next-${variant}-${list}`;
    const stored = this.#places.get(name) ?? '';
    const place = /^\d{1,6}$/.test(stored) ? Number(stored) % deals.length : randomIndex(this.#host, deals.length);
    this.#places.set(name, String((place + STRIDE) % deals.length));
    return deals[place] as string;
  }
}
