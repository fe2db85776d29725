import type { Hint } from '../../solver/hint';
import { cardSign } from '../kernel/format';
import type { Settings } from '../kernel/options/settings';

/** What a move is for, as the end of a sentence that names it. */
export function explainMove(settings: Settings, { reason, purpose }: Hint): string {
  const { advice, purposes } = settings.words;
  if (!purpose) return advice.reasons[reason];
  return 'card' in purpose
    ? purposes[purpose.kind](cardSign(settings, purpose.card))
    : purposes[purpose.kind](purpose.column);
}
