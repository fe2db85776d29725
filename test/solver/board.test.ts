import { expect, it } from 'vitest';
import { type Game, legalMovesOf } from '../../src/core/game';
import { applyMove, formatMove } from '../../src/core/moves';
import type { Position } from '../../src/core/position';
import { Board, WASTE_SLOT } from '../../src/solver/board';
import { moveOf } from '../../src/solver/line';
import { deal, played, WINS } from './support';

function keyOf({ slots }: Board): string {
  return [...slots.slice(0, WASTE_SLOT).sort(), ...slots.slice(WASTE_SLOT)].join();
}

function compareMoves(game: Game): void {
  const board = new Board(game.rules);
  const loaded = (position: Position): string => {
    board.load(position, 'solver');
    return keyOf(board);
  };
  const after = legalMovesOf(game).map((move) => applyMove(game.position, move));
  const expected = new Set(after.filter(({ pass }) => pass <= game.rules.passes).map(loaded));
  expected.delete(loaded(game.position));
  const legal = legalMovesOf(game).map(formatMove);
  const reached = [...board.plays.slice(0, board.listPlays())].map((play) => {
    const move = moveOf(game.position, play);
    expect(legal).toContain(formatMove(move));
    const key = loaded(applyMove(game.position, move));
    loaded(game.position);
    board.make(play);
    expect(keyOf(board)).toBe(key);
    return key;
  });
  const here = loaded(game.position);
  expect(new Set(reached.filter((key) => key !== here))).toEqual(expected);
}

it.each(WINS)(
  'reaches just the positions that the rules do, all along a game of $variant',
  ({ variant, number, moves }) => {
    let game = deal(variant, number);
    for (const move of moves) {
      compareMoves(game);
      game = played(game, [move]);
    }
  },
  60_000,
);
