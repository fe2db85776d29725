import type { Rules } from '../../core/rules';

/** How the player judges a position, as costs that add up. Lower is better. */
export interface Prices {
  /** A card that lies on a face-down one, and each face-down card beneath. */
  readonly covers: number;
  readonly coversDepth: number;
  /** The first card of a column, and each rank that it is below the king. */
  readonly base: number;
  readonly baseRank: number;
  /** A card that does not build on the one beneath, and each rank above the seven. */
  readonly loose: number;
  readonly looseRank: number;
  /** A card that builds on the one beneath, and again if that column holds a loose card. */
  readonly inRun: number;
  readonly inRunOnLoose: number;
  /** A loose card, and one in a run, by how low the cards are that it buries. */
  readonly looseBuries: number;
  readonly runBuries: number;
  /** A card in a column above a lower one of its suit. */
  readonly blocks: number;
  /** A card in the waste, each rank above the seven, each 8 cards beneath, and a lower one of its suit beneath. */
  readonly waste: number;
  readonly wasteRank: number;
  readonly wasteDepth: number;
  readonly wasteBlocks: number;
  /** The first empty column, the second, and each further one. */
  readonly firstEmpty: number;
  readonly secondEmpty: number;
  readonly moreEmpty: number;
  /** A card sent to the higher or the lower foundation of its suit, and each rank by which it widens their gap. */
  readonly homeHigher: number;
  readonly homeLower: number;
  readonly homeGap: number;
  /** Each move of a plan. */
  readonly move: number;
}

export interface Style {
  readonly prices: Prices;
  /** How many positions it looks at before it moves or draws. */
  readonly lookahead: number;
  /** Whether it moves part of a run. */
  readonly splitsRuns: boolean;
  /** The most by which it misjudges a card's cost. */
  readonly noise: number;
}

const KOSYNKA_STYLE: Style = {
  lookahead: 1,
  splitsRuns: false,
  noise: 60,
  prices: {
    covers: 220,
    coversDepth: 10,
    base: -40,
    baseRank: 11,
    loose: 0,
    looseRank: 0,
    inRun: -10,
    inRunOnLoose: 10,
    looseBuries: 0,
    runBuries: 0,
    blocks: 10,
    waste: 130,
    wasteRank: 0,
    wasteDepth: 8,
    wasteBlocks: 5,
    firstEmpty: -120,
    secondEmpty: -20,
    moreEmpty: -20,
    homeHigher: -100,
    homeLower: -130,
    homeGap: 0,
    move: 10,
  },
};

const FORTY_THIEVES_STYLE: Style = {
  lookahead: 30,
  splitsRuns: true,
  noise: 60,
  prices: {
    covers: 0,
    coversDepth: 0,
    base: 12,
    baseRank: 5,
    loose: 66,
    looseRank: -8,
    inRun: -20,
    inRunOnLoose: 22,
    looseBuries: 28,
    runBuries: 12,
    blocks: 15,
    waste: 130,
    wasteRank: -5,
    wasteDepth: 2,
    wasteBlocks: 55,
    firstEmpty: -420,
    secondEmpty: -290,
    moreEmpty: -80,
    homeHigher: -65,
    homeLower: -79,
    homeGap: -1,
    move: 6,
  },
};

export const styleFor = (rules: Rules): Style => (rules.builds === 'in-suit' ? FORTY_THIEVES_STYLE : KOSYNKA_STYLE);
