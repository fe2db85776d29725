// The lessons, the chooser, the calendar, the ending and the statistics, reached as a player reaches them.
import { dailyDeal } from '../../src/deals/daily';
import { lessonFor } from '../../src/deals/lessons';
import { winningLine } from '../../src/deals/winning-line';
import { RULES } from '../../src/games/variants';
import { startShell } from './shell';

/** Wins the game in hand from its start, in about this many seconds. */
export function winGame(shell, seconds = 600) {
  const [first, ...rest] = winningLine(shell.app.session.game);
  shell.play([first]);
  shell.wait(seconds * 1000);
  shell.play(rest);
}

/** The keys that the lesson's panel names, as `press` takes them. */
export function keysFor(move: string): string[] {
  const [from, to, count = '1'] = move.split(/[-/]/);
  if (!to) return ['d'];
  const reach = [from === 'w' ? 'w' : from.slice(-1), ...Array(Number(count) - 1).fill('ArrowUp')];
  return [...reach, ...(to.startsWith('f') ? [' '] : ['Enter', to.slice(-1), 'Enter'])];
}

export const lessonMoves = (variant): string[] => lessonFor(variant).steps.map(({ move }) => move);

export function dealScreensFor(language: string, touch: boolean, upright: boolean) {
  const screen =
    (act, host = {}) =>
    () => {
      const shell = startShell({ preset: { language }, touch, upright }, host, 1);
      act(shell, (id: string) => shell.app.commands.run(id));
      shell.settle(20_000);
      return shell;
    };
  const lesson = (id: string, variant: string, steps: number, ...keys: string[]) =>
    screen((shell, run) => {
      run(id);
      shell.press(...lessonMoves(variant).slice(0, steps).flatMap(keysFor), ...keys);
    });
  const winDays = (shell, days: number[]) => {
    for (const day of days) {
      shell.door.remote.newGame(
        'kosynka-10',
        dailyDeal(RULES['kosynka-10'], `1992-10-${day.toString().padStart(2, '0')}`),
      );
      winGame(shell, 700 - 9 * day);
    }
  };
  const withHistory = (id: string) =>
    screen((shell, run) => {
      winDays(shell, [2, 10]);
      for (const kind of ['hard', 'medium', 'short', 'easy']) {
        shell.door.remote.newGame('kosynka-10', kind);
        if (kind === 'hard') shell.play(winningLine(shell.app.session.game).slice(0, 120));
        else winGame(shell);
      }
      winDays(shell, [11]);
      shell.door.remote.newGame('kosynka-10', 'today');
      run(id);
    });
  return {
    lesson: lesson('kosynkaLesson', 'kosynka-10', 0),
    'lesson-corrected': lesson('kosynkaLesson', 'kosynka-10', 2, 'd'),
    'thieves-lesson': lesson('thievesLesson', 'forty-thieves', 1),
    'lesson-won': lesson('thievesLesson', 'forty-thieves', 6, 'f'),
    'day-offer': screen((shell) => {
      shell.press('d', 'd', 'd', 'd', 'd');
      shell.wait(24 * 3_600_000);
      shell.press('d');
    }),
    chooser: screen((_, run) => run('chooseGame')),
    short: screen((shell) => {
      shell.app.settings.choose('clock', true);
      shell.door.remote.newGame('kosynka-10', 'short');
    }),
    calendar: withHistory('daily'),
    statistics: withHistory('statistics'),
    // The solver finds no shorter win, so that the picture does not change when its search does.
    record: screen((shell) => winDays(shell, [11, 12]), {
      ask: ({ kind }, reply) => {
        if (kind === 'shortestWin') reply(undefined);
        return () => {};
      },
    }),
  };
}
