import type { Rules } from '../core/rules';
import { FORTY_THIEVES_TUNING } from '../games/forty-thieves-tuning';
import { KOSYNKA_TUNING } from '../games/kosynka-tuning';
import type { Tuning } from '../games/tuning';

export const tuningOf = (rules: Rules): Tuning => (rules.builds === 'in-suit' ? FORTY_THIEVES_TUNING : KOSYNKA_TUNING);
