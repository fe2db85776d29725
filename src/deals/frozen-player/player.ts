// The fair, fallible player that grades deals and picks the deal of the day.
//
// This whole folder is frozen: a change to any move that the player makes would give dates other deals.
// All its sums are whole numbers, so every JavaScript engine plays alike.
import { CARD_COUNT, type Card } from '../../core/cards';
import { DRAW, type Intent, TURN, transfer } from '../../core/moves';
import {
  cardsHome,
  cardsIn,
  columnsOf,
  FIRST_COLUMN,
  FOUNDATIONS,
  faceDownIn,
  PACK,
  type Position,
  WASTE,
} from '../../core/position';
import type { Rules } from '../../core/rules';
import { HOME, homeWith, Planner, type PlanStep, type SeenTable, tableAfter } from './planner';
import { faceOf, PilePricer, type PricedPile, type SeenCard, UNSEEN_CARD } from './priced-piles';
import { styleFor } from './styles';

export interface Playthrough {
  readonly won: boolean;
  readonly cardsHome: number;
  readonly moves: readonly Intent[];
}

/** With nothing left to draw, it looks this many times further before it gives up. */
const LAST_LOOK = 5;

/** SeenCard-down cards and the pack stay out of the table, so no plan can depend on them. */
function seenTable(position: Position, pricer: PilePricer): SeenTable {
  const columns = columnsOf(position).map((pile) =>
    cardsIn(position, pile).reduce(
      (stack, card, index) => pricer.onColumn(stack, index < faceDownIn(position, pile) ? UNSEEN_CARD : faceOf(card)),
      pricer.emptyColumn,
    ),
  );
  const waste = cardsIn(position, WASTE).reduce(
    (stack, card) => pricer.onWaste(stack, faceOf(card)),
    pricer.emptyWaste,
  );
  const home = FOUNDATIONS.flatMap((pile) => cardsIn(position, pile).map(faceOf)).reduce(homeWith, 0);
  return { piles: [...columns, waste], home };
}

function intentsOf(step: PlanStep | undefined): Intent[] {
  if (!step) return [];
  const from = step.from === step.piles.length - 1 ? WASTE : FIRST_COLUMN + step.from;
  const intent: Intent =
    step.to === HOME ? { kind: 'home', from, count: 1 } : transfer(from, FIRST_COLUMN + step.to, step.count);
  return [...intentsOf(step.previous), intent];
}

function facesFromTop(stack: PricedPile): SeenCard[] {
  const faces: SeenCard[] = [];
  for (let link = stack; link.under; link = link.under) faces.push(link.face);
  return faces;
}

/** Plays from the position to a win or a dead end, with no undo. A seed always plays a position the same way. */
export function playFairly(rules: Rules, position: Position, seed: number, style = styleFor(rules)): Playthrough {
  const pricer = new PilePricer(rules, style, seed);
  const planner = new Planner(rules, pricer, style);
  const waste = position.faceDown.length;
  const moves: Intent[] = [];
  let table = seenTable(position, pricer);
  let pack = cardsIn(position, PACK).map(faceOf);
  let { pass } = position;
  let home = cardsHome(position);

  function follow(plan: PlanStep): void {
    for (const intent of intentsOf(plan)) {
      moves.push(intent);
      if (intent.kind === 'home') home++;
    }
    table = tableAfter(plan);
    table.piles.forEach((stack, column) => {
      if (stack.face !== UNSEEN_CARD) return;
      const card = cardsIn(position, FIRST_COLUMN + column)[stack.height - 1] as Card;
      table.piles[column] = pricer.onColumn(stack.under as PricedPile, faceOf(card));
    });
  }

  while (home < CARD_COUNT) {
    const drawn = table.piles[waste] as PricedPile;
    const mayTurn = pass < rules.passes && drawn.height > 0;
    const plan = planner.plan(table, style.lookahead * (pack.length > 0 || mayTurn ? 1 : LAST_LOOK));
    if (plan) follow(plan);
    else if (pack.length > 0) {
      table.piles[waste] = pricer.onWaste(drawn, pack.pop() as SeenCard);
      moves.push(DRAW);
    } else if (mayTurn) {
      pack = facesFromTop(drawn);
      table.piles[waste] = pricer.emptyWaste;
      pass++;
      moves.push(TURN);
    } else break;
  }
  return { won: home === CARD_COUNT, cardsHome: home, moves };
}
