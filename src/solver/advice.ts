import { type Game, stepsMade } from '../core/game';
import { applyMove, formatMove, type Move } from '../core/moves';
import { hasHiddenCards, isComplete } from '../core/position';
import { adaptLine } from './adapt';
import { type Findings, NO_FINDINGS, verdictAt } from './findings';
import { type Hint, hintAlong, hintJob } from './hint';
import { seek } from './history';
import type { Job } from './job';
import { parseLine } from './line';
import { shorten } from './shortest-win';
import { Solver } from './solve';
import { stuckJob } from './stuck';

/** What Hint says about a position. */
export interface Advice {
  /** `stuck` is a loss in which no move helps at all. `unknown` comes with a fair hint, if there is one. */
  readonly verdict: 'winnable' | 'lost' | 'stuck' | 'unknown';
  readonly hint: Hint | undefined;
  /** What it has proved. With these as `known` the next hint goes on along the same win. */
  readonly findings: Findings;
}

/** Both count positions, so that a hint is the same on every machine. */
const PROOF_NODES = 30_000;
const SHORTENING_NODES = 8000;

/** The known win, fitted to each move made since. It is sought again only if automatic moves alone have spoilt it. */
function* winKept(game: Game, { winnableThrough, line }: Findings): Job<Move[] | 'spoilt' | undefined> {
  if (winnableThrough < 0) return undefined;
  let { position } = yield* seek(game, winnableThrough);
  let moves: Move[] | undefined = parseLine(line);
  const since = stepsMade(game).slice(winnableThrough);
  for (const [index, { move }] of since.entries()) {
    moves = adaptLine(game.rules, position, moves, move);
    if (!moves) return since.slice(index).every((step) => step.automatic) ? 'spoilt' : undefined;
    position = applyMove(position, move);
    yield;
  }
  return moves;
}

/** A win, a proof of the loss, or `unknown` where the player may not be told. */
function* outlook(game: Game, known: Findings): Job<Move[] | 'lost' | 'unknown'> {
  if (verdictAt(known, game.movesMade) === 'lost') return 'lost';
  const kept = yield* winKept(game, known);
  if (typeof kept === 'object') return kept;
  if (!kept && hasHiddenCards(game.position)) return 'unknown';
  const found = yield* new Solver(game, { nodes: PROOF_NODES }).solve(game);
  return typeof found === 'string' ? found : yield* shorten(game, found, { nodes: SHORTENING_NODES });
}

/**
 * Hint's answer. It goes by `known` in a game that is marked as assisted, and by a proof once no card is hidden.
 * Otherwise it is the fair hint, which does not depend on where the unseen cards lie.
 */
export function* adviceJob(game: Game, known: Findings, isAssisted: boolean): Job<Advice> {
  const { rules, position, movesMade } = game;
  const loss = { hint: undefined, findings: { ...NO_FINDINGS, lostFrom: movesMade } };
  if (yield* stuckJob(game)) return { verdict: 'stuck', ...loss };
  // A player who has made an extra turn of the pack has given up the win, and still wants to bring the cards home.
  const seeksWin = position.pass <= rules.passes && !isComplete(position);
  const mayKnow = isAssisted || !hasHiddenCards(position);
  const line = seeksWin && mayKnow ? yield* outlook(game, known) : 'unknown';
  if (line === 'lost') return { verdict: 'lost', ...loss };
  if (line === 'unknown') return { verdict: 'unknown', hint: yield* hintJob(game), findings: NO_FINDINGS };
  const findings = { ...NO_FINDINGS, winnableThrough: movesMade, line: line.map(formatMove) };
  return { verdict: 'winnable', hint: hintAlong(rules, position, line), findings };
}
