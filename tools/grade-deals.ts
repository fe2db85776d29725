// Fills one game's lists in src/deals/graded-lists.json. docs/deals.md explains the method.
// node tools/run-typescript.mjs tools/grade-deals.ts VARIANT [FILE]
// It goes on from the last deal listed, so it may be stopped and run again.
import { readFileSync } from 'node:fs';
import { dealPosition } from '../src/core/deal';
import type { Rules } from '../src/core/rules';
import { playFairly } from '../src/deals/frozen-player/player';
import { decodeGaps, encodeGaps } from '../src/deals/gaps';
import type LISTS from '../src/deals/graded-lists.json';
import { GRADES, type Grade, type ListName, PROOF_SEEDS, SHORT_OFFSET } from '../src/deals/grades';
import { makesShortGame } from '../src/deals/short';
import { isVariant, RULES, VARIANTS } from '../src/games/variants';
import { writeWhole } from './write-whole.mjs';

const LISTS_FILE = 'src/deals/graded-lists.json';
const DEALS_PER_LIST = 1000;
const SAVE_EVERY = 250;

/** The least and the most share of the plays that is won. Each grade takes a win too, which is the deal's proof. */
const SHARES: Readonly<Record<Grade, readonly [number, number]>> = {
  easy: [3 / 4, 1],
  medium: [1 / 4, 1 / 2],
  hard: [0, 1 / 8],
};

/** A deal is dropped as hopeless if its first `tries` all end with fewer than `cardsHome`. */
const KOSYNKA_METHOD = { plays: PROOF_SEEDS, tries: 3, cardsHome: 28 };
/** A play costs more, and few deals are medium or hard. */
const FORTY_THIEVES_METHOD = { plays: PROOF_SEEDS / 2, tries: 2, cardsHome: 42 };

/** Stops as soon as none of the wanted grades is possible. */
function grade(rules: Rules, deal: number, wanted: readonly Grade[]): Grade | undefined {
  const { plays, tries, cardsHome } = rules.builds === 'in-suit' ? FORTY_THIEVES_METHOD : KOSYNKA_METHOD;
  const position = dealPosition(rules, String(deal));
  let possible = wanted;
  let mostHome = 0;
  let wins = 0;
  for (let played = 1; played <= plays && possible.length > 0; played++) {
    const outcome = playFairly(rules, position, played - 1);
    mostHome = Math.max(mostHome, outcome.cardsHome);
    if (played === tries && mostHome < cardsHome) return undefined;
    if (outcome.won) wins++;
    possible = possible.filter((each) => {
      const [least, most] = SHARES[each];
      return wins <= most * plays && wins + plays - played >= least * plays;
    });
  }
  return wins > 0 ? possible[0] : undefined;
}

const [, , variant, file = LISTS_FILE] = process.argv;
if (!isVariant(variant)) {
  console.error(`Name the game to grade: ${VARIANTS.join(', ')}`);
  process.exit(2);
}

const rules = RULES[variant];
const readLists = (): typeof LISTS => JSON.parse(readFileSync(file, 'utf8'));

/** Tries the deals in order, until each of these lists is full. */
const fill = async <List extends ListName>(
  lists: readonly List[],
  offset: number,
  listFor: (deal: number, unfilled: readonly List[]) => List | undefined,
): Promise<void> => {
  const stored = readLists()[variant];
  const after = stored.after + offset;
  const found = new Map(lists.map((list) => [list, decodeGaps(after, stored[list])]));
  const unfilled = (): List[] => lists.filter((list) => (found.get(list)?.length ?? 0) < DEALS_PER_LIST);
  for (let deal = Math.max(after, ...[...found.values()].flat()) + 1; unfilled().length > 0; deal++) {
    const list = listFor(deal, unfilled());
    if (list) found.get(list)?.push(deal);
    if (deal % SAVE_EVERY !== 0 && unfilled().length > 0) continue;
    const gaps = Object.fromEntries([...found].map(([name, deals]) => [name, encodeGaps(after, deals)]));
    await writeWhole(file, `${JSON.stringify({ ...readLists(), [variant]: { ...stored, ...gaps } }, undefined, 2)}\n`);
    const counts = [...found].map(([name, deals]) => `${deals.length} ${name}`).join(', ');
    console.log(`${deal - after} deals: ${counts}; ${Math.round(process.cpuUsage().user / 1e6)} s of processor time`);
  }
};

await fill(['short'], SHORT_OFFSET, (deal) => (makesShortGame(rules, String(deal)) ? 'short' : undefined));
await fill(GRADES, 0, (deal, unfilled) => grade(rules, deal, unfilled));
