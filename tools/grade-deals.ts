// Writes one game's lists in src/deals/graded-lists.json. docs/deals.md explains the method.
// node tools/run-typescript.mjs tools/grade-deals.ts VARIANT
import { readFileSync, writeFileSync } from 'node:fs';
import { dealPosition } from '../src/core/deal';
import type { Rules } from '../src/core/rules';
import { encodeGaps } from '../src/deals/gaps';
import { GRADES, type Grade, PROOF_SEEDS } from '../src/deals/grades';
import { playFairly } from '../src/deals/player';
import { isVariant, RULES, VARIANTS } from '../src/games/variants';

const FILE = 'src/deals/graded-lists.json';
const DEALS_PER_GRADE = 1000;
const CONFIRMING_PLAYS = 48;

type Range = readonly [least: number, most: number];

/** Wins among the screening plays that make a deal worth confirming. The least is 1: a win is the deal's proof. */
const SCREENED: Readonly<Record<Grade, Range>> = { easy: [8, 12], medium: [2, 7], hard: [1, 2] };
/** Wins among the confirming plays. They lie well inside each grade's limits, to allow for the error of a sample. */
const CONFIRMED: Readonly<Record<Grade, Range>> = { easy: [34, 48], medium: [14, 20], hard: [0, 4] };

/** A deal is dropped as hopeless if so many plays all end with fewer cards home than this. */
const HOPELESS = { plays: 3, cardsHome: 28 };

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
  let mostHome = 0;
  const screen = (seed: number): boolean | 'hopeless' => {
    const { won, cardsHome } = playFairly(rules, position, seed);
    mostHome = Math.max(mostHome, cardsHome);
    return seed + 1 === HOPELESS.plays && mostHome < HOPELESS.cardsHome ? 'hopeless' : won;
  };
  const confirm = (seed: number): boolean => playFairly(rules, position, PROOF_SEEDS + seed).won;
  return sample(confirm, CONFIRMING_PLAYS, CONFIRMED, sample(screen, PROOF_SEEDS, SCREENED, wanted))[0];
}

const variant = process.argv[2];
if (!isVariant(variant)) {
  console.error(`Name the game to grade: ${VARIANTS.join(', ')}`);
  process.exit(2);
}

const readLists = (): Record<string, { after: number }> => JSON.parse(readFileSync(FILE, 'utf8'));
const { after } = readLists()[variant] as { after: number };
const found: Record<Grade, number[]> = { easy: [], medium: [], hard: [] };
const unfilled = (): Grade[] => GRADES.filter((each) => found[each].length < DEALS_PER_GRADE);

for (let deal = after + 1; unfilled().length > 0; deal++) {
  const given = grade(RULES[variant], deal, unfilled());
  if (given) found[given].push(deal);
  if (deal % 1000 !== 0 && unfilled().length > 0) continue;
  const counts = GRADES.map((each) => `${found[each].length} ${each}`).join(', ');
  console.log(`${deal - after} deals: ${counts}; ${Math.round(process.cpuUsage().user / 1e6)} s of processor time`);
}

const lists = Object.fromEntries(GRADES.map((each) => [each, encodeGaps(after, found[each])]));
writeFileSync(FILE, `${JSON.stringify({ ...readLists(), [variant]: { after, ...lists } }, undefined, 2)}\n`);
