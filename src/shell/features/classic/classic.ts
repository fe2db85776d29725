import type { Input } from '../../../input/input';
import { isPlain } from '../../../input/keys';
import { putBack } from '../../../table/hand';
import type { Feature } from '../../kernel/feature';
import { statusButton } from '../../kernel/layers/bars';
import type { Services } from '../../kernel/services';

// The game of 1992. Its commands are listed in menus.ts, and the options that it fixes in kernel/options/options.ts.

type Needs = Pick<Services, 'device' | 'settings' | 'feedback' | 'session' | 'dealer' | 'view'>;

const WAY_BACK = 'Alt+M';

/** P, D, W, the digits and the right button: what the table itself has gained since. */
const isLaterControl = (input: Input): boolean =>
  input.kind === 'key'
    ? isPlain(input) && /^[pdw\d]$/.test(input.latin)
    : input.kind === 'pointer' && input.phase === 'down' && input.secondary === true;

/** Keeps the table to the controls of the manual, while the mode is `1992`. */
export function classicControls({ device, settings, view }: Pick<Needs, 'device' | 'settings' | 'view'>): Feature {
  return {
    // A gamepad presses keys, and has no other way to draw.
    overlay: { handleInput: (input) => settings.isClassic && !device.pad && isLaterControl(input) },
    afterChange() {
      if (!settings.isClassic) return;
      const { table } = view;
      // A mouse holds cards only while its button is down.
      if (!device.keyboard && table.hand.kind === 'held') putBack(table);
      table.ghosts = [];
    },
  };
}

/** The way into the game of 1992, and the way back for a player who chose it. */
export function modeChoice({ settings, feedback, session, dealer }: Needs): Feature {
  const enter = (): void => {
    settings.choose('mode', '1992');
    // A deal that has not been begun may be graded, or of Forty Thieves.
    if (!session.hasMoves) dealer.deal();
    feedback.announce(`${settings.words.classic.entered} ${WAY_BACK}: ${settings.words.classic.wayBack}.`);
  };
  const leave = (): void => {
    settings.choose('mode', 'modern');
    feedback.announce(settings.words.classic.left);
  };
  return {
    commands: [
      { id: 'mode', run: enter },
      {
        id: 'modern',
        run: leave,
        shortcuts: [WAY_BACK],
        button: () => statusButton('modern', WAY_BACK, settings.words.classic.wayBack),
        isOffered: () => settings.isClassic && !settings.isLocked('mode') && settings.preset.options.mode !== '1992',
      },
    ],
  };
}
