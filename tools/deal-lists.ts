// The tests that put a deal on each list. docs/deals.md explains them.
import { greedyPlayer, type Player, playOut } from '../bench/solver-players';
import { dealPosition } from '../src/core/deal';
import { type Game, legalMovesOf, statusOf } from '../src/core/game';
import { isFoundation } from '../src/core/position';
import type { Variant } from '../src/core/public-types';
import type { Rules } from '../src/core/rules';
import { playFairly } from '../src/deals/frozen-player/player';
import { type Style, styleFor } from '../src/deals/frozen-player/styles';
import { type Grade, type ListName, listStart } from '../src/deals/grades';
import { shortGame } from '../src/deals/short';
import { RULES } from '../src/games/variants';

/** A number of plays, each with the next seed, and the least and the most of them that each grade wins. */
type Trial = { readonly plays: number } & Readonly<Record<Grade, readonly [least: number, most: number]>>;

interface Method {
  /** A deal must pass them all. The first asks for a win, which proves the deal. */
  readonly trials: readonly Trial[];
  /** A deal is dropped as hopeless if its first `tries` plays all end with fewer than `cardsHome`. */
  readonly tries: number;
  readonly cardsHome: number;
}

const METHODS: Readonly<Record<Variant, Method>> = {
  'kosynka-9': { trials: [{ plays: 32, easy: [24, 32], medium: [8, 16], hard: [1, 4] }], tries: 3, cardsHome: 28 },
  'kosynka-10': {
    trials: [
      { plays: 12, easy: [8, 12], medium: [2, 7], hard: [1, 2] },
      { plays: 48, easy: [34, 48], medium: [14, 20], hard: [0, 4] },
    ],
    tries: 3,
    cardsHome: 28,
  },
  'forty-thieves': { trials: [{ plays: 16, easy: [12, 16], medium: [4, 8], hard: [1, 2] }], tries: 2, cardsHome: 42 },
};

function hasGrade(rules: Rules, deal: string, grade: Grade): boolean {
  const { trials, tries, cardsHome } = METHODS[rules.variant];
  const position = dealPosition(rules, deal);
  let seed = 0;
  let mostHome = 0;
  return trials.every(({ plays, [grade]: [least, most] }) => {
    for (let left = plays - 1, wins = 0; left >= 0; left--) {
      const outcome = playFairly(rules, position, seed++);
      mostHome = Math.max(mostHome, outcome.cardsHome);
      if (outcome.won) wins++;
      if (wins > most || wins + left < least || (seed === tries && mostHome < cardsHome)) return false;
    }
    return true;
  });
}

const HASTY_SEEDS = [1, 2, 3, 4];

/** Makes every obvious play at once. */
const hasty = ({ prices }: Style): Style => ({
  lookahead: 1,
  splitsRuns: false,
  noise: 60,
  prices: { ...prices, homeHigher: -500, homeLower: -500, waste: 600 },
});

/** Sends a card home or else draws, and never builds. */
const homePlayer: Player = (game) => {
  const moves = legalMovesOf(game);
  const mayTurn = game.position.pass < game.rules.passes;
  return (
    moves.find((move) => move.kind === 'transfer' && isFoundation(move.to) && !isFoundation(move.from)) ??
    moves.find(({ kind }) => kind === 'draw' || (kind === 'turn' && mayTurn))
  );
};

const needsNoDecision = (game: Game): boolean =>
  [homePlayer, greedyPlayer].some((player) => statusOf(playOut(game, player)) === 'won');

/** Whether the fair player wins the deal and its ending with another seed too, while play without thought loses. */
export function makesShortGame(rules: Rules, deal: string): boolean {
  if (!playFairly(rules, dealPosition(rules, deal), 0).won) return false;
  const game = shortGame(rules, deal);
  const wins = (seed: number, style?: Style): boolean => playFairly(rules, game.position, seed, style).won;
  return HASTY_SEEDS.some((seed) => !wins(seed, hasty(styleFor(rules)))) && wins(1) && !needsNoDecision(game);
}

/** The first deals that belong on a list. */
export function makeList(variant: Variant, list: ListName, count: number): number[] {
  const rules = RULES[variant];
  const deals: number[] = [];
  for (let deal = listStart(variant, list) + 1; deals.length < count; deal++) {
    if (list === 'short' ? makesShortGame(rules, String(deal)) : hasGrade(rules, String(deal), list)) deals.push(deal);
  }
  return deals;
}
