import type { Random } from 'random-js';
import { expect, it } from 'vitest';
import { type Game, legalMovesOf } from '../../../src/core/game';
import { formatMove, type Move } from '../../../src/core/moves';
import { cardsIn, FIRST_COLUMN, isComplete, PACK, type Position, WASTE } from '../../../src/core/position';
import { RULES } from '../../../src/games/variants';
import { finish, solveJob } from '../../../src/solver';
import { Board, WASTE_SLOT } from '../../../src/solver/board';
import { Deadlines } from '../../../src/solver/deadlines/deadlines';
import { toFace } from '../../../src/solver/faces';
import { DISCARDED, EMPTY, TO_COME } from '../../../src/solver/piles';
import { deal, laidOut, played, reaches, seeded } from '../support';

const rules = RULES['forty-thieves'];
const board = new Board(rules);

const deadlinesFrom = ({ rules, position }: Game): Deadlines => Deadlines.from(rules, position) as Deadlines;

function areMet(deadlines: Deadlines, position: Position): boolean {
  board.load(position, 'solver');
  return deadlines.areMetBy(board);
}

const fits = (deadlines: Deadlines, { position }: Game): boolean =>
  deadlines.fits(cardsIn(position, WASTE).map(toFace), cardsIn(position, PACK).length);

function along(start: Game, moves: readonly string[]): Game[] {
  const games = [start];
  for (const move of moves) games.push(played(games.at(-1) as Game, [move]));
  return games;
}

/** Random moves, with few draws, so that the columns are stirred and many cards leave the waste. */
function randomPlay(start: Game, random: Random): Game[] {
  const games = [start];
  for (let game = start; games.length < 200; games.push(game)) {
    const all = legalMovesOf(game);
    const moves = all.length > 1 && random.bool(0.3) ? all.filter((move) => move.kind === 'transfer') : all;
    if (moves.length === 0) break;
    game = played(game, [formatMove(random.pick(moves))]);
  }
  return games;
}

function winOf(start: Game): Game[] {
  const { solution } = finish(solveJob(start, { nodes: 8000 }));
  return solution.verdict === 'winnable' ? along(start, solution.moves) : [];
}

const playsWaste = (move: Move | undefined): boolean => move?.kind === 'transfer' && move.from === WASTE;

it('finds room for each waste card that leaves, judged from any earlier position of the play', () => {
  const random = seeded(1);
  const counts = { left: 0, hadNoRoom: 0 };
  for (let number = 1; number <= 24; number++) {
    // A win keeps the columns full, where random play seldom does.
    const opening = number % 2 === 0 ? winOf(deal('forty-thieves', number)).slice(0, random.integer(1, 150)) : [];
    const games = [...opening.slice(0, -1), ...randomPlay(opening.at(-1) ?? deal('forty-thieves', number), random)];
    const leavings = [...games.keys()].filter((index) => playsWaste(games[index + 1]?.past?.step.move));
    games.forEach((root, start) => {
      const deadlines = deadlinesFrom(root);
      const later = leavings.filter((index) => index >= start);
      expect(
        later.filter((index) => !fits(deadlines, games[index] as Game)),
        `deal ${number} from ${start}`,
      ).toEqual([]);
      counts.left += later.length;
    });
    const last = games.at(-1) as Game;
    if (cardsIn(last.position, WASTE).length > 0 && !fits(deadlinesFrom(games[0] as Game), last)) counts.hadNoRoom++;
  }
  expect(counts.left).toBeGreaterThan(20_000);
  expect(counts.hadNoRoom).toBeGreaterThan(0);
}, 60_000);

it('passes every position of a winning line, judged from earlier ones', () => {
  const lines = Array.from({ length: 16 }, (_, index) => winOf(deal('forty-thieves', 101 + index)));
  expect(lines.filter((games) => games.length > 0).length).toBeGreaterThan(4);
  for (const games of lines) {
    for (let start = 0; start < games.length; start += 15) {
      const deadlines = deadlinesFrom(games[start] as Game);
      expect(games.slice(start).filter(({ position }) => !areMet(deadlines, position))).toHaveLength(0);
    }
  }
}, 60_000);

it('does not take a waste for an earlier one that had its number', () => {
  const start = deal('forty-thieves', 18);
  const deadlines = deadlinesFrom(start);
  board.piles.reset(() => 0);
  const late = played(start, new Array(64).fill('d'));
  expect(areMet(deadlines, late.position)).toBe(false);
  const top = toFace(cardsIn(late.position, WASTE).at(-1));
  const number = board.at(WASTE_SLOT);
  // After a reset, that card alone in the waste gets the same number, if as many piles have been made before it.
  board.piles.reset(() => 0);
  for (let stack = EMPTY, made = 1; made < number >> 10; made++) stack = board.piles.push(stack, top, TO_COME);
  board.slots[WASTE_SLOT] = board.piles.push(EMPTY, top, DISCARDED);
  expect(board.at(WASTE_SLOT)).toBe(number);
  expect(deadlines.areMetBy(board)).toBe(true);
});

it('gives J♠ on 9♠ two draws to reach the one column, if Q♠, K♠ and 10♠ are to come', () => {
  const home = [13, 8, 13, 13, 13, 13, 13, 13];
  const { position, ...game } = laidOut('forty-thieves', { columns: [''], waste: '9S JS', pack: 'TS KS QS', home });
  const start = {
    ...game,
    rules: { ...rules, faceDown: [0] },
    position: { ...position, piles: position.piles.slice(0, FIRST_COLUMN + 1), faceDown: [0] },
  };
  const games = along(start, ['d', 'd', 'd']);
  expect(games.map((at) => areMet(deadlinesFrom(start), at.position))).toEqual([true, true, true, false]);
  expect(games.map((at) => reaches(at, isComplete, 100))).toEqual([true, true, true, false]);
});

it('proves an opening lost', () => {
  expect(finish(solveJob(deal('forty-thieves', 18), { nodes: 60_000 })).solution).toEqual({ verdict: 'lost' });
});

it('has nothing to say of Kosynka', () => {
  expect(deadlinesFrom(deal('kosynka-9', 1))).toBeUndefined();
});
