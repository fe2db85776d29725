import { type Game, legalMoves, newGame, play, view } from '../src/index';

function played(game: Game, move: string): Game {
  const next = play(game, move);
  if (!next.ok) throw new Error(next.message);
  return next.value;
}

/** Goes through the pack again and again. */
export function gameOfLength(moves: number): Game {
  let game = newGame('kosynka-10', '1');
  for (let made = 0; made < moves; made++) game = played(game, made % 50 === 49 ? 'r' : 'd');
  return game;
}

/** Builds in the columns and sends nothing home, until some deal gives a run from king to ace on a full table. */
export function gameWithLongestRun(): { game: Game; column: string } {
  for (let deal = 1; ; deal++) {
    let game = newGame('kosynka-10', String(deal));
    for (let made = 0; made < 400; made++) {
      const { columns } = view(game);
      const full = columns.findIndex(({ up }) => up.length === 13);
      if (full >= 0) return { game, column: `t${full + 1}` };
      const isUseful = (move: string): boolean => {
        const [, from, count = '1'] = /^t(\d+)-t\d+(?:\/(\d+))?$/.exec(move) ?? [];
        const source = columns[Number(from) - 1];
        return move.startsWith('w-t') || (source?.up.length === Number(count) && source.down.length > 0);
      };
      const moves = legalMoves(game);
      const move = moves.find(isUseful) ?? moves.find((each) => each.length === 1);
      if (!move) break;
      game = played(game, move);
    }
  }
}
