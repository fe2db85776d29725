import { MersenneTwister19937 } from 'random-js';
import { CARD_COUNT, type Card } from './cards';
import { FOUNDATIONS, type Position } from './position';
import type { Rules } from './rules';

/** Returns a whole number from 0 to `bound` - 1. */
type Picker = (bound: number) => number;

const FIRST_TWISTER_DEAL = 32000;

/** The deal number in plain decimal, from any way that people write it: `#617`, `00617`, `ms617`. */
export function parseDeal(value: unknown): string | undefined {
  // A larger number has been rounded on its way here, to another deal.
  const isExact = typeof value === 'string' || typeof value === 'bigint' || Number.isSafeInteger(value);
  const text = isExact ? String(value) : '';
  const [, prefix, digits] = /^#?\s*(ms)?0*([1-9]\d{0,19})$/i.exec(text.trim()) ?? [];
  // PySolFC's `ms` numbers from 32000 on are other deals than ours.
  return prefix && Number(digits) >= FIRST_TWISTER_DEAL ? undefined : digits;
}

function microsoftPicker(seed: number): Picker {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    return (state >>> 16) % bound;
  };
}

/** As Python's `random.Random(seed).random()`, scaled. */
function twisterPicker(seed: bigint): Picker {
  const key: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const twister = MersenneTwister19937.seedWithArray(key);
  return (bound) => {
    const high = twister.next() >>> 5;
    const low = twister.next() >>> 6;
    return Math.floor(((high * 2 ** 26 + low) / 2 ** 53) * bound);
  };
}

function shuffledPack(deal: string): Card[] {
  const pick = Number(deal) < FIRST_TWISTER_DEAL ? microsoftPicker(Number(deal)) : twisterPicker(BigInt(deal));
  const pack = Array.from({ length: CARD_COUNT }, (_, card) => card);
  for (let index = CARD_COUNT - 1; index > 0; index--) {
    const other = pick(index + 1);
    [pack[index], pack[other]] = [pack[other] as Card, pack[index] as Card];
  }
  return pack;
}

/** The cards that PySolFC deals under this number. A released number must never change its cards. */
export function dealPosition(rules: Rules, deal: string): Position {
  const pack = shuffledPack(deal);
  const columns = rules.faceDown.map((): Card[] => []);
  for (const column of rules.dealOrder) columns[column]?.push(pack.pop() as Card);
  return { piles: [pack, [], ...FOUNDATIONS.map(() => []), ...columns], faceDown: rules.faceDown, pass: 1 };
}
