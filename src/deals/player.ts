// The fair, fallible player that grades deals and picks the deal of the day.
//
// It is frozen, with planner.ts, stacks.ts and styles.ts: a change to any move that it makes would give dates other
// deals. All its sums are whole numbers, so every JavaScript engine plays alike.
import { CARD_COUNT, type Card } from '../core/cards';
import { DRAW, type Intent, TURN, transfer } from '../core/moves';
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
} from '../core/position';
import type { Rules } from '../core/rules';
import { HOME, homeWith, type Layout, layoutAfter, Planner, type PlanStep } from './planner';
import { FACE_DOWN, type Face, faceOf, type Stack, Stacks } from './stacks';
import { styleFor } from './styles';

export interface Play {
  readonly won: boolean;
  readonly cardsHome: number;
  readonly moves: readonly Intent[];
}

/** With nothing left to draw, it looks this many times further before it gives up. */
const LAST_LOOK = 5;

/** Face-down cards and the pack stay out of the layout, so no plan can depend on them. */
function visibleLayout(position: Position, stacks: Stacks): Layout {
  const columns = columnsOf(position).map((pile) =>
    cardsIn(position, pile).reduce(
      (stack, card, index) => stacks.onColumn(stack, index < faceDownIn(position, pile) ? FACE_DOWN : faceOf(card)),
      stacks.emptyColumn,
    ),
  );
  const waste = cardsIn(position, WASTE).reduce(
    (stack, card) => stacks.onWaste(stack, faceOf(card)),
    stacks.emptyWaste,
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

function facesFromTop(stack: Stack): Face[] {
  const faces: Face[] = [];
  for (let link = stack; link.under; link = link.under) faces.push(link.face);
  return faces;
}

/** Plays from the position to a win or a dead end, with no undo. A seed always plays a position the same way. */
export function playFairly(rules: Rules, position: Position, seed: number, style = styleFor(rules)): Play {
  const stacks = new Stacks(rules, style, seed);
  const planner = new Planner(rules, stacks, style);
  const waste = position.faceDown.length;
  const moves: Intent[] = [];
  let layout = visibleLayout(position, stacks);
  let pack = cardsIn(position, PACK).map(faceOf);
  let { pass } = position;
  let home = cardsHome(position);

  function follow(plan: PlanStep): void {
    for (const intent of intentsOf(plan)) {
      moves.push(intent);
      if (intent.kind === 'home') home++;
    }
    layout = layoutAfter(plan);
    layout.piles.forEach((stack, column) => {
      if (stack.face !== FACE_DOWN) return;
      const card = cardsIn(position, FIRST_COLUMN + column)[stack.height - 1] as Card;
      layout.piles[column] = stacks.onColumn(stack.under as Stack, faceOf(card));
    });
  }

  while (home < CARD_COUNT) {
    const drawn = layout.piles[waste] as Stack;
    const mayTurn = pass < rules.passes && drawn.height > 0;
    const plan = planner.plan(layout, style.lookahead * (pack.length > 0 || mayTurn ? 1 : LAST_LOOK));
    if (plan) follow(plan);
    else if (pack.length > 0) {
      layout.piles[waste] = stacks.onWaste(drawn, pack.pop() as Face);
      moves.push(DRAW);
    } else if (mayTurn) {
      pack = facesFromTop(drawn);
      layout.piles[waste] = stacks.emptyWaste;
      pass++;
      moves.push(TURN);
    } else break;
  }
  return { won: home === CARD_COUNT, cardsHome: home, moves };
}
