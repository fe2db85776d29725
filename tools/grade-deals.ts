// Fills one game's lists in src/deals/graded-lists.json. docs/deals.md explains the method.
// node tools/run-typescript.mjs tools/grade-deals.ts VARIANT [FILE]
// It goes on from the last deal listed, so it may be stopped and run again.
import { readFileSync } from 'node:fs';
import { dealPosition } from '../src/core/deal';
import type { Rules } from '../src/core/rules';
import { decodeGaps, encodeGaps } from '../src/deals/gaps';
import type LISTS from '../src/deals/graded-lists.json';
import { PROOF_SEEDS, SHORT_OFFSET } from '../src/deals/grades';
import { GRADES, type Grade, type ListName } from '../src/deals/names';
import { playFairly } from '../src/deals/player';
import { makesShortGame } from '../src/deals/short';
import { isVariant, RULES, VARIANTS } from '../src/games/variants';
import { writeWhole } from './write-whole.mjs';

const LISTS_FILE = 'src/deals/graded-lists.json';
const DEALS_PER_LIST = 1000;
const SAVE_EVERY = 250;

type Range = readonly [least: number, most: number];

/** Wins among the screening plays that make a deal worth confirming. The least is 1: a win is the deal's proof. */
const SCREENED: Readonly<Record<Grade, Range>> = { easy: [8, 12], medium: [2, 7], hard: [1, 2] };

interface Method {
  /** A deal is dropped as hopeless if so many plays all end with fewer cards home than this. */
  readonly hopeless: { readonly plays: number; readonly cardsHome: number };
  readonly confirmingPlays: number;
  /** Wins among the confirming plays. */
  readonly confirmed: Readonly<Record<Grade, Range>>;
}

/** Its ranges lie well inside each grade's limits, to allow for the error of a sample. */
const THOROUGH: Method = {
  hopeless: { plays: 3, cardsHome: 28 },
  confirmingPlays: 48,
  confirmed: { easy: [34, 48], medium: [14, 20], hard: [0, 4] },
};

/** For Forty Thieves, where a play costs more and few deals are medium or hard: `THOROUGH` would take over two hours. */
const QUICK: Method = {
  hopeless: { plays: 2, cardsHome: 42 },
  confirmingPlays: 24,
  confirmed: { easy: [18, 24], medium: [6, 11], hard: [0, 3] },
};

/** Plays with `count` seeds, and returns the grades whose range holds the wins. Stops as soon as none can. */
function sample(
  play: (seed: number) => boolean | 'hopeless',
  count: number,
  ranges: Readonly<Record<Grade, Range>>,
  grades: readonly Grade[],
): readonly Grade[] {
  let possible = grades;
  for (let played = 1, wins = 0; played <= count && possible.length > 0; played++) {
    const outcome = play(played - 1);
    if (outcome === 'hopeless') return [];
    if (outcome) wins++;
    possible = possible.filter((grade) => wins <= ranges[grade][1] && wins + count - played >= ranges[grade][0]);
  }
  return possible;
}

function grade(rules: Rules, deal: number, wanted: readonly Grade[]): Grade | undefined {
  const position = dealPosition(rules, String(deal));
  const { hopeless, confirmingPlays, confirmed } = rules.builds === 'in-suit' ? QUICK : THOROUGH;
  let mostHome = 0;
  const screen = (seed: number): boolean | 'hopeless' => {
    const { won, cardsHome } = playFairly(rules, position, seed);
    mostHome = Math.max(mostHome, cardsHome);
    return seed + 1 === hopeless.plays && mostHome < hopeless.cardsHome ? 'hopeless' : won;
  };
  const confirm = (seed: number): boolean => playFairly(rules, position, PROOF_SEEDS + seed).won;
  return sample(confirm, confirmingPlays, confirmed, sample(screen, PROOF_SEEDS, SCREENED, wanted))[0];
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
