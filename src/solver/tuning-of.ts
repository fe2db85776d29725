import type { Rules } from '../core/rules';
import type { Tuning } from '../games/tuning';
import { GAMES } from '../games/variants';

export const tuningOf = (rules: Rules): Tuning => GAMES[rules.variant].tuning;
