import { type Face, rankIn, suitIn } from '../faces';

/**
 * Where the cards are at one moment, as bit masks. A word holds two suits, 16 bits each, with a bit for each rank.
 * For each colour there are six words: one for each twin in each of the three sets below.
 */
export type Tally = Int32Array;

/** The set of cards that are out of the pack, the waste and the fixed parts: at home, in sequence or alone. */
export const LOOSE = 0;
/** The set of cards that are loose or may be, as the search has not yet decided. */
export const MAYBE_LOOSE = 2;
/** The set of fixed cards that have not moved and have only loose cards on them, so that a run can lie there. */
export const TOP = 4;

export const COLOUR_WORDS = 6;
export const TALLY_WORDS = 2 * COLOUR_WORDS;

export const bitOf = (face: Face): number => 1 << (rankIn(face) - 1 + 16 * (suitIn(face) & 1));

/** The index of the word that holds this face's first twin in the set. The second twin's word comes next. */
export const wordOf = (face: Face, set: number): number => COLOUR_WORDS * (suitIn(face) >> 1) + set;

export function flip(tally: Tally, word: number, face: Face): void {
  tally[word] = (tally[word] as number) ^ bitOf(face);
}

export function addCard(tally: Tally, face: Face, set: number): void {
  const word = wordOf(face, set);
  flip(tally, (tally[word] as number) & bitOf(face) ? word + 1 : word, face);
}

function removeCard(tally: Tally, face: Face, set: number): void {
  const word = wordOf(face, set);
  flip(tally, (tally[word + 1] as number) & bitOf(face) ? word + 1 : word, face);
}

export function bury(tally: Tally, face: Face): void {
  removeCard(tally, face, LOOSE);
  removeCard(tally, face, MAYBE_LOOSE);
}

export const allLoose = (): Tally =>
  Int32Array.from({ length: TALLY_WORDS }, (_, word) => (word % COLOUR_WORDS < TOP ? 0x1fff1fff : 0));

/**
 * A lower bound on the empty columns that the loose cards of two suits need. Cards that cannot go home form runs, at
 * most two of a suit at any rank. A run whose highest card has no `TOP` card to lie on needs a column. The tally is
 * read from `start`, with the bits of `changes` from `change` flipped. `played` is the bit of the card that has just
 * left the waste, on which nothing can lie yet.
 */
export function columnsNeeded(tally: Tally, start: number, changes: Tally, change: number, played: number): number {
  const aces = 0x10001;
  const looseA = (tally[start] as number) ^ (changes[change] as number);
  const looseB = (tally[start + 1] as number) ^ (changes[change + 1] as number);
  const maybeA = (tally[start + 2] as number) ^ (changes[change + 2] as number);
  const maybeB = (tally[start + 3] as number) ^ (changes[change + 3] as number);
  const topA = (tally[start + 4] as number) ^ (changes[change + 4] as number);
  const topB = (tally[start + 5] as number) ^ (changes[change + 5] as number);
  const oneTop = topA | topB;
  const twoTops = topA & topB;
  const either = maybeA | maybeB;
  const both = maybeA & maybeB;

  // Sends home every card that can go, and finds the ranks of which one or two cards may, or must, stay in columns.
  const bothHome = both & ~(both + aces);
  const oneHome = either & ~(either + aces);
  const whole = ~(oneHome | played);
  const mayOne = ((either & whole) | both) & ~bothHome;
  const mayTwo = both & whole;
  const mustOne = (((looseA | looseB) & whole) | (looseA & looseB)) & ~bothHome;
  const alone = played & ~oneHome;

  // Adding a run's first bit to the bits of the cards that can continue it makes the carry stop where the run ends.
  const startsTwo = (looseA & looseB & whole) | (alone & mustOne);
  const bearsTwo = startsTwo | mayTwo;
  const twoArrive = (bearsTwo + startsTwo) ^ bearsTwo ^ startsTwo;
  const startsOne = mustOne | alone | (mayOne & twoArrive);
  const bearsOne = startsOne | (mayOne & ~oneTop);
  const oneArrives = (bearsOne + startsOne) ^ bearsOne ^ startsOne;
  const firstEnds = oneArrives & ~(mayOne | oneTop);
  const secondEnds = twoArrive & ~(mayTwo | twoTops | (mayOne & oneTop));

  // A suit saves a column if cards that could go home stay out instead, and link a run to a `TOP` card not in use.
  const spareTops = oneTop & ~(looseA | looseB) & (oneHome << 1) & (~oneArrives | twoTops);
  const bearable = (firstEnds & oneHome) | 0x40004000;
  const saved = ((spareTops & ~(bearable ^ (bearable - aces))) + 0x3fff3fff) & 0x40004000;

  // Counts the bits of `firstEnds` and `secondEnds` together: one for each run that needs a column.
  const pairs = firstEnds - ((firstEnds >> 1) & 0x55555555);
  const morePairs = secondEnds - ((secondEnds >> 1) & 0x55555555);
  const nibbles =
    (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333) + (morePairs & 0x33333333) + ((morePairs >> 2) & 0x33333333);
  const bytes = (nibbles & 0x0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f);
  return (Math.imul(bytes, 0x01010101) >> 24) - ((saved >> 14) & 1) - (saved >> 30);
}
