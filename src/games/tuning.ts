/** How the solver and Hint search one game. It decides only speed and strength: any tuning is sound for any rules. */
export interface Tuning {
  /** The solver takes these in turn. */
  readonly styles: readonly SearchStyle[];
  /** From the second round of styles on, the greatest random change to the cost of one card lying on another. */
  readonly noise: number;
  readonly hint: HintTuning;
  readonly length: LengthWeights;
}

/** For short wins: the moves that each thing is likely to cost, in hundredths, beside drawing and sending cards home. */
export interface LengthWeights {
  /** A column that is not empty. */
  readonly column: number;
  /** A card in a column: if it is face down, if it is out of sequence, and if a lower card of its suit is beneath. */
  readonly faceDown: number;
  readonly loose: number;
  readonly blocks: number;
  /** Before the last pass: a card in the pack, one in the waste, and again if a lower card of its suit is beneath. */
  readonly pack: number;
  readonly waste: number;
  readonly wasteBlocks: number;
  /** The same on the last pass. */
  readonly lastPack: number;
  readonly lastWaste: number;
  readonly lastWasteBlocks: number;
}

export interface SearchStyle {
  readonly weights: Weights;
  /** The cost for each earlier position that differs in its columns alone. */
  readonly crowding: number;
  /** Whether playing a waste card starts a new stage, as drawing does. */
  readonly countsWaste: boolean;
  /** The positions that it may search in the first round. */
  readonly nodes: number;
}

export interface HintTuning {
  readonly weights: Weights;
  /** About how many moves one hint may try. */
  readonly moves: number;
  /** For the part of a game in which the pack is known, where the rules allow a search of the pool. */
  readonly sampling?: Sampling;
  /** For the part of a game in which the pack is unseen. Its network knows Forty Thieves alone. */
  readonly forecasting?: Forecasting;
}

export interface Forecasting {
  /** About how many moves it may try before the draw. */
  readonly moves: number;
  /** How many of the positions that they reach are tried against each card that may be drawn. */
  readonly candidates: number;
  /** In one such trial, how many positions it looks at beyond the best so far. */
  readonly patience: number;
}

export interface Sampling {
  /** How many ways the face-down cards are dealt. */
  readonly samples: number;
  /** The positions searched for one move in one sample, and for one hint in all. */
  readonly nodesPerTrial: number;
  readonly nodes: number;
}

/** What each feature of a position adds to its cost. Lower is better. */
export interface Weights {
  /** A face-down card. */
  readonly faceDown: number;
  /** ... and each card beneath it. */
  readonly faceDownDepth: number;
  /** A card in the pack, or in a waste that will be turned over. */
  readonly toCome: number;
  /** A card in a column that builds on the one beneath. */
  readonly inRun: number;
  /** One that does not. */
  readonly loose: number;
  /** ... by each rank above the seven. */
  readonly looseRank: number;
  /** ... if it is a king. */
  readonly looseKing: number;
  /** ... by each rank above the lowest card beneath. */
  readonly onLower: number;
  /** ... if a lower card of its suit is beneath. */
  readonly blocks: number;
  /** ... if both twins of such a card are. */
  readonly onTwins: number;
  /** The first card of a column, by each rank below the king. */
  readonly baseRank: number;
  /** ... if it is a king. */
  readonly baseKing: number;
  /** A card in the waste on the last pass. */
  readonly waste: number;
  /** ... by each card beneath. */
  readonly wasteDepth: number;
  /** ... by each rank above the seven. */
  readonly wasteRank: number;
  /** ... if it is a king. */
  readonly wasteKing: number;
  /** ... if a lower card of its suit is beneath. */
  readonly wasteBlocks: number;
  /** ... by each such rank. */
  readonly wasteBlocked: number;
  /** ... if both twins of such a card are. */
  readonly wasteOnTwins: number;
  /** ... by each run over six that must wait for it and those beneath. */
  readonly manyRuns: number;
  /** ... and again by each over nine. */
  readonly tooManyRuns: number;
  /** An empty column. */
  readonly firstEmpty: number;
  /** ... by the share of the pack still to draw. */
  readonly emptyEarly: number;
  /** A second one. */
  readonly secondEmpty: number;
  /** Each further one. */
  readonly moreEmpty: number;
  /** Each card on a suit's higher foundation. */
  readonly homeHigher: number;
  /** Each on its lower one. */
  readonly homeLower: number;
  /** Tenths, by the square of the gap between the two. */
  readonly homeGap: number;
  /** Tenths, by the square of the height of each. */
  readonly homeSquare: number;
  /** None where speed counts for more than judgement. */
  readonly mobility: MobilityWeights | undefined;
}

export interface MobilityWeights {
  /** Percent: the ease of reaching a card that is nowhere near. */
  readonly farEase: number;
  /** Percent of the ease that is left beneath a loose card. */
  readonly cardEase: number;
  /** ... and beneath a card in a run. */
  readonly runEase: number;
  /** Percent: the ease of the waste's top card. */
  readonly wasteTopEase: number;
  /** ... and what is left beneath each there. */
  readonly wasteEase: number;
  /** Percent: the ease of the next card of a known pack. */
  readonly packEase: number;
  /** A card in a column, by its urgency and its lack of ease. */
  readonly buried: number;
  /** A column, by the ease of clearing it. */
  readonly clearable: number;
  /** A card in the waste on the last pass, by its urgency. */
  readonly wasteUrgent: number;
  /** One that has a place, by its ease. */
  readonly wasteFits: number;
  /** A card of a known pack that has a place, by its nearness. */
  readonly packFits: number;
  /** The chance that an unseen card has a place. */
  readonly drawFits: number;
  /** Each card that a higher foundation may expect soon. */
  readonly chainHigher: number;
  /** The same for a lower one. */
  readonly chainLower: number;
}
