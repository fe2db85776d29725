// The screens that are no dialog: the scenes, the kiosk's own, and the table at its fullest.
import { SCREEN } from '../../src/gfx/geometry';
import { HISTORY_MS } from '../../src/scenes/history';
import { BOOT_MS, PROMPT_MS } from '../../src/scenes/prompt';
import { TITLE_MS } from '../../src/scenes/title';
import { gameAt, TALLEST_COLUMN } from './positions';
import { shellAlongWin, startShell } from './shell';

const IDLE_SECONDS = 120;
const EXHIBIT = { format: 'kosynka-exhibit', version: 1, home: 'https://museum.example/games/' };

export function showScreensFor(language: string, touch: boolean, upright: boolean) {
  const setup = { preset: { language }, touch, upright };
  const screen = (start, act) => () => {
    const shell = start();
    act(shell);
    return shell;
  };
  const kiosk = () => {
    const shell = shellAlongWin('kosynka-10', 70, { ...setup, idleSeconds: IDLE_SECONDS });
    shell.door.useExhibit((reply) => reply(Buffer.from(JSON.stringify(EXHIBIT))));
    shell.wait(5000);
    return shell;
  };
  const show = (ms: number) =>
    screen(kiosk, (shell) => {
      while (shell.layer() !== 'Attract') shell.wait(shell.door.wakeIn());
      shell.wait(ms);
    });
  const victory = (variant: string, ms: number) =>
    screen(
      () => shellAlongWin(variant, -1, setup),
      (shell) => {
        shell.play(shell.rest);
        shell.settle(ms);
      },
    );
  const along = (variant: string, count: number) => () => shellAlongWin(variant, count, setup);
  /** The phone's panel of these shows it on its side. */
  const sideways = (act) =>
    screen(along('forty-thieves', 100), (shell) => {
      shell.door.setScreen({ screen: SCREEN, hasTallBox: false });
      act(shell);
    });
  return {
    'sideways-message': sideways(({ app }) =>
      app.feedback.show(`${app.words.status.recovered} ${app.words.status.noSolver}`),
    ),
    'sideways-menu': sideways((shell) => shell.press('F10', 'ArrowRight', 'Enter')),
    title: () => startShell({ ...setup, deal: '1', onTitleClose: () => {} }),
    'front-door': () => startShell({ ...setup, deal: '1', onFrontDoorClose: () => {} }),
    boot: screen(
      () => startShell({ ...setup, deal: '1', onTitleClose: () => {}, startsAtDos: true }),
      (shell) => shell.wait(BOOT_MS - 400),
    ),
    welcome: screen(kiosk, ({ app }) => app.commands.run('welcome')),
    'take-home': screen(kiosk, ({ app }) => app.commands.run('takeHome')),
    'show-prompt': show(PROMPT_MS - 1),
    'show-title': show(PROMPT_MS + 3000),
    'show-history': show(PROMPT_MS + TITLE_MS + HISTORY_MS / 4),
    victory: victory('kosynka-10', 7000),
    'thieves-victory': victory('forty-thieves', 13_500),
    'finish-offer': along('kosynka-10', -5),
    'tallest-column': screen(along('kosynka-10', 0), (shell) => {
      const game = gameAt('kosynka-10', {
        columns: ['', '', TALLEST_COLUMN],
        pack: '2D 3D',
        waste: 'TD QD AH',
        pass: 3,
      });
      shell.app.session.load({ session: { id: 'test', game, seconds: 0, assisted: false } });
    }),
    'whole-waste': screen(along('forty-thieves', 0), (shell) => {
      shell.play(Array(64).fill('d'));
      shell.settle();
      shell.door.remote.play('t1-t2');
    }),
  };
}
