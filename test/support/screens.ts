// Every menu and dialog, and the table in its main states, reached as a player reaches them.

import { explainNoHint } from '../../src/shell/features/advice/dead-end';
import { offerFile } from '../../src/shell/features/share/share';
import { NO_FINDINGS } from '../../src/solver/findings';
import { dealScreensFor } from './deal-screens';
import { kioskScreensFor } from './kiosk-screens';
import { shellAlongWin } from './shell';

const LONGEST_DEAL = '99999999999999999999';

export function screensFor(language: string, touch: boolean, upright = false) {
  const at = (count = 70, variant = 'kosynka-10', setup = {}, host = {}) =>
    shellAlongWin(variant, count, { preset: { language }, touch, upright, ...setup }, host);
  const run = (shell, id: string) => shell.app.commands.run(id);
  const screen =
    (act, start = at) =>
    () => {
      const shell = start();
      act(shell);
      return shell;
    };
  const command = (id: string, ...keys: string[]) =>
    screen((shell) => {
      run(shell, id);
      shell.press(...keys);
    });
  const menu = (index: number) =>
    screen((shell) => shell.press('F10', ...new Array(index).fill('ArrowRight'), 'Enter'));
  /** The solver's answer is given, so that a picture does not change when its search does. */
  const answered =
    (id: string, ...answers) =>
    () => {
      const replies = [];
      const shell = at(70, 'kosynka-10', {}, { ask: (_, reply) => replies.push(reply) && (() => {}) });
      run(shell, id);
      for (const answer of answers) replies.at(-1)(answer);
      return shell;
    };
  const advised = (verdict: string, hint?) => ({ verdict, hint, findings: NO_FINDINGS });
  const noHint = (solution) => answered('hint', advised('unknown'), solution);
  const withSlot = (then) =>
    screen((shell) => {
      shell.press('F2', 'Enter');
      shell.type(language === 'ru' ? 'Вечером, почти сошёлся' : 'Nearly there, Tuesday');
      shell.press('Enter');
      then(shell);
    });
  const ending = (extraMoves: string[]) => () => {
    const shell = at(0);
    const turn = shell.rest.indexOf('r');
    const waste = at(turn).view().waste.length;
    const lap = extraMoves.flatMap((move) => [move, ...new Array(waste).fill('d')]);
    shell.play([...shell.rest.slice(0, turn), ...lap, ...shell.rest.slice(turn)]);
    shell.settle();
    return shell;
  };
  const simple = 'save share waste looks volume language rules keys story about exit';

  return {
    ...dealScreensFor(language, touch, upright),
    ...kioskScreensFor(language, touch, { upright }),
    deal: () => at(0),
    'forty-thieves': () => at(100, 'forty-thieves'),
    'nine-columns': screen(
      (shell) => shell.press('2', 'Home', 'Enter', 'ArrowRight'),
      () => at(60, 'kosynka-9'),
    ),
    dragging: screen((shell) => {
      shell.pointer('down', shell.at('t9', 2), touch);
      shell.pointer('move', { x: 380, y: 330 }, touch);
    }),
    'classic-menu': screen((shell) => {
      run(shell, 'mode');
      shell.press('F10', 'Enter');
    }),
    'classic-won': screen((shell) => {
      run(shell, 'mode');
      shell.play(shell.rest);
      shell.settle();
    }),
    hint: answered(
      'hint',
      advised('unknown', { move: { kind: 'transfer', from: 18, to: 10, count: 2 }, reason: 'prepares' }),
    ),
    'game-menu': menu(0),
    'options-menu': menu(1),
    'solver-menu': menu(2),
    'help-menu': menu(3),
    ...Object.fromEntries(simple.split(' ').map((id) => [id, command(id)])),
    'bad-deal': screen((shell) => {
      run(shell, 'chooseGame');
      shell.press('Tab', 'Tab', 'Enter');
      shell.type('x'.repeat(30));
      shell.press('Enter');
    }),
    name: command('save', 'Enter'),
    load: withSlot((shell) => shell.press('F3')),
    overwrite: withSlot((shell) => shell.press('F2', 'Home', 'Enter', 'Enter')),
    remove: withSlot((shell) => shell.press('F3', 'Tab', 'Tab', 'Enter')),
    games: screen((shell) => {
      shell.door.remote.newGame('kosynka-10', LONGEST_DEAL);
      shell.play(['d']);
      run(shell, 'newGame');
      shell.settle();
      run(shell, 'games');
      // The first picture asks for the moves of the preview.
      shell.picture();
      shell.settle();
    }),
    'link-by-hand': screen(
      (shell) => {
        run(shell, 'share');
        shell.press('Tab', 'Enter');
      },
      () => at(70, 'kosynka-10', {}, { copy: (_, done) => done(false) }),
    ),
    files: command('files'),
    'own-game': screen(({ app, door }) => door.inbox.openLink(`kosynka-10.${app.session.game.deal}`)),
    'not-saved': screen(({ app }) => offerFile(app, app.words.saves.notSaved, app.session.current)),
    'not-loaded': screen(({ door }) =>
      door.inbox.importFile(
        '{"format":"kosynka-save","version":1,"variant":"kosynka-9","deal":1,"moves":["d","w-t1"]}',
      ),
    ),
    imported: screen(({ door }) => door.inbox.importFile('{"format":"kosynka-backup","version":1}')),
    'no-hint-lost': noHint({ verdict: 'lost' }),
    'no-hint-unknown': noHint({ verdict: 'unknown' }),
    'no-hint-winnable': noHint({ verdict: 'winnable', moves: ['d'] }),
    review: screen(
      (shell) => shell.press('Enter'),
      answered('review', {
        winnableThrough: 41,
        line: ['d'],
        lostFrom: 42,
        done: 1,
        better: { move: { kind: 'draw' }, reason: 'draw', line: ['d'], preparation: 0 },
      }),
    ),
    stuck: screen(({ app }) => explainNoHint(app, 'stuck')),
    'demo-ended': screen(
      (shell) => {
        run(shell, 'demo');
        shell.think();
        shell.settle();
      },
      () => at(-1),
    ),
    'extra-turn': screen((shell) => {
      while (!shell.dialog()) shell.press('d');
      shell.settle();
    }),
    won: ending([]),
    finished: ending(['r']),
    countdown: screen(
      (shell) => shell.wait(123_000),
      () => at(70, 'kosynka-10', { idleSeconds: 120 }),
    ),
  };
}
