import { ACE, type Card, isRed, rankOf, suitOf } from './cards';
import { type Game, playMove } from './game';
import { DRAW, type Intent } from './moves';
import { cardsIn, columnsOf, FOUNDATIONS, isComplete, type Position, topOf, WASTE } from './position';
import { foundationFor } from './referee';
import type { Rules } from './rules';

/** Whether sending the card home can rob neither its twin nor a card that might need to lie on it. */
export function isSafe(rules: Rules, position: Position, card: Card): boolean {
  const rank = rankOf(card);
  if (rank === ACE) return true;
  const reached = FOUNDATIONS.flatMap((pile) => cardsIn(position, pile)[rank - 2] ?? []);
  if (reached.filter((other) => suitOf(other) === suitOf(card)).length < 2) return false;
  if (rules.builds === 'in-suit' || rank < 3) return true;
  return reached.filter((other) => isRed(other) !== isRed(card)).length === 4;
}

function nextHome(position: Position, wanted: (card: Card) => boolean): Intent | undefined {
  const from = [WASTE, ...columnsOf(position)].find((pile) => {
    const card = topOf(position, pile);
    return card !== undefined && foundationFor(position, card) !== undefined && wanted(card);
  });
  return from === undefined ? undefined : { kind: 'home', from, count: 1 };
}

/** Follows the player's move with every safe one, recorded as automatic. */
export function sendSafeCardsHome(game: Game): Game {
  const { rules, position, past } = game;
  const intent = nextHome(position, (card) => isSafe(rules, position, card) && !past?.step.takenBack.includes(card));
  const next = intent && playMove(game, intent, true);
  return next?.ok ? sendSafeCardsHome(next.value) : game;
}

function playOut(game: Game): Game | undefined {
  if (isComplete(game.position) || game.position.faceDown.some((count) => count > 0)) return undefined;
  let latest = game;
  while (!isComplete(latest.position)) {
    const next = playMove(latest, nextHome(latest.position, () => true) ?? DRAW, latest !== game);
    if (!next.ok) return undefined;
    latest = next.value;
  }
  return latest;
}

const endings = new WeakMap<Game, Game | undefined>();

/** The game played out, if drawing and sending cards home is all that it takes. One undo takes it back. */
export function playedOut(game: Game): Game | undefined {
  if (!endings.has(game)) endings.set(game, playOut(game));
  return endings.get(game);
}
