// Makes one list of src/deals/graded-lists.json afresh.
// node tools/run-typescript.mjs tools/grade-deals.ts VARIANT LIST
import { readFileSync } from 'node:fs';
import { encodeGaps } from '../src/deals/gaps';
import type LISTS from '../src/deals/graded-lists.json';
import { isListName, LIST_NAMES, listStart } from '../src/deals/grades';
import { isVariant, VARIANTS } from '../src/games/variants';
import { makeList } from './deal-lists';
import { writeWhole } from './write-whole.mjs';

const FILE = 'src/deals/graded-lists.json';
/** A stored place in a list stays valid for as long as the length stays the same. */
const DEALS_PER_LIST = 1000;

const [, , variant, list] = process.argv;
if (!isVariant(variant) || !isListName(list)) {
  console.error(`Name a game (${VARIANTS.join(', ')}) and a list (${LIST_NAMES.join(', ')}).`);
  process.exit(2);
}

const gaps = encodeGaps(listStart(variant, list), makeList(variant, list, DEALS_PER_LIST));
const lists: typeof LISTS = JSON.parse(readFileSync(FILE, 'utf8'));
lists[variant][list] = gaps;
await writeWhole(FILE, `${JSON.stringify(lists, undefined, 2)}\n`);
console.log(`Listed ${DEALS_PER_LIST} deals in ${Math.round(process.cpuUsage().user / 1e6)} s of processor time.`);
