import type { Variant } from '../../../core/public-types';
import { dailyDeal } from '../../../deals/daily';
import { localDay } from '../../../deals/days';
import { isGraded, isListName, type ListName } from '../../../deals/grades';
import { RULES } from '../../../games/variants';
import type { Wanted } from '../../../saves/find-game';
import type { Origin } from '../../../saves/origin';
import type { Line } from '../../../saves/records/game-record';
import type { Host } from '../host';

// Which stored game a page means by a deal's number or name.

/** After a longer pause, whoever asks for today's deal no longer means the one that they were playing at midnight. */
const LONGEST_PAUSE_MS = 3_600_000;

export const isFromList = (origin: Origin | undefined, list: ListName): boolean =>
  list === 'short' ? origin?.givenMoves !== undefined : origin?.grade === list;

export function wantedBy(host: Host, variant: Variant, deal: string): Wanted {
  if (isListName(deal)) return { variant, isOfKind: (line) => isFromList(line.origin, deal) };
  return {
    variant,
    deal: deal === 'today' && isGraded(variant) ? dailyDeal(RULES[variant], localDay(host.now())) : deal,
  };
}

/** Of the tab's own game, after a reload. */
export function wantedOfOwn(host: Host, variant: Variant | undefined, deal: string | undefined): Wanted {
  if (isListName(deal)) return { variant, isOfKind: (line) => isFromList(line.origin, deal) };
  if (deal !== 'today') return { variant, deal };
  const now = host.now();
  const isUnderWay = (line: Line): boolean => line.status === 'playing' && now - line.saved < LONGEST_PAUSE_MS;
  const isOfKind = (line: Line): boolean =>
    line.origin?.day !== undefined && (line.origin.day === localDay(now) || isUnderWay(line));
  return { variant, isOfKind };
}
