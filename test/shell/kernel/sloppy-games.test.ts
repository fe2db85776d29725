import { expect, test } from 'vitest';
import { winningLine as gradedLine } from '../../../src/deals/winning-line';
import { SCREEN, UPRIGHT_SCREEN } from '../../../src/gfx/geometry';
import { arrange } from '../../../src/web/touch/arrangement';
import { IS_LONG } from '../../support/long';
import { startShell } from '../../support/shell';
import { winByTaps } from '../../support/sloppy-player';

/** 2 mm on a phone, in CSS pixels. */
const MISS = 12;
const DEALS = IS_LONG ? 12 : 1;
/** After the size comes the share of touches that may play a wrong card. Sideways, a long column's strips are under 4 mm. */
const PHONES = [
  [360, 640, 0],
  [390, 664, 0],
  [844, 390, 0.01],
];

const off = ({ x, y }, miss) => ({ x: Math.round(x + miss.x), y: Math.round(y + miss.y) });

function glassOf(shell) {
  const press = (id: string) => shell.door.handleInput({ kind: 'activate', id, touch: true });
  const then = (gesture: () => void) => {
    expect([shell.layer(), shell.hint()]).toEqual(['Table', undefined]);
    gesture();
    shell.wait(500);
  };
  const bigButton = () => shell.door.touchControls().buttons.find(({ isMain }) => isMain);
  return {
    view: shell.view,
    tap: (target, count, miss) =>
      then(() => {
        if (target === 'Undo') press('status:undo');
        else if (/^[A-Z]/.test(target)) press(bigButton().id);
        else shell.click(off(shell.at(target, count), miss), true);
      }),
    drag: (from, count, to, [grip, drop]) =>
      then(() => shell.drag(off(shell.at(from, count), grip), off(shell.at(to), drop), true)),
  };
}

test.each(PHONES.flatMap((phone) => ['kosynka-9', 'kosynka-10', 'forty-thieves'].map((game) => [game, ...phone])))(
  '%s is won at %ix%i with every touch 2 mm off, no stray command, and a share of %f of wrong cards at most',
  async (variant, width, height, wrongShare) => {
    const screen = width < height ? UPRIGHT_SCREEN : SCREEN;
    const scale = arrange(width, height, screen).picture.width / screen.width;
    for (let seed = 1; seed <= DEALS; seed++) {
      const shell = startShell({ touch: true, preset: { variant } }, {}, width + seed);
      shell.door.setScreen({ screen, hasTouchButtons: true, isSmall: true });
      shell.door.remote.newGame(variant, ['hard', 'medium', 'easy'][seed % 3]);
      const { game } = shell.app.session;
      const line = { game: variant, number: game.deal, moves: gradedLine(game) };
      const counts = await winByTaps(line, glassOf(shell), MISS / scale);
      expect(shell.view()).toMatchObject({ status: 'won', deal: game.deal });
      expect(counts.wrongCard / counts.taps).toBeLessThanOrEqual(wrongShare);
      expect(counts.noEffect / counts.taps).toBeLessThan(0.05);
    }
  },
);
