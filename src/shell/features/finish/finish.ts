import { playedOut } from '../../../core/automatic';
import type { Game } from '../../../core/game';
import { cardArea, pointOf } from '../../../table/layout';
import { plainLabel } from '../../../widgets/text';
import { FeltButton } from '../../common/felt-button';
import type { Feature } from '../../kernel/feature';
import { statusButton } from '../../kernel/layers/bars';
import type { Services } from '../../kernel/services';
import { unlessPlaying } from '../../kernel/session/moves';

type Needs = Pick<Services, 'device' | 'settings' | 'feedback' | 'session' | 'view' | 'commands'>;

/** Once nothing is left to decide, offers to send all the cards home: by a command, and by a button on the felt. */
export function finish(needs: Needs): Feature {
  const { device, settings, feedback, session } = needs;
  const ending = (): Game | undefined => (needs.commands.has('finish') ? playedOut(session.game) : undefined);

  const run = (): void => session.play(ending() as Game);

  session.subscribe((cause) => {
    const { canFinish, finish } = settings.words.status;
    if (['move', 'undo', 'redo'].includes(cause) && ending()) feedback.announce(`${canFinish} F: ${finish}.`);
  });
  return {
    commands: [
      {
        id: 'finish',
        run,
        shortcuts: ['F'],
        obstacle: () => unlessPlaying(needs) || (!ending() && settings.words.status.cannotFinish),
        button: () => ending() && { ...statusButton('finish', 'F', settings.words.status.finish, true), isMain: true },
      },
    ],
    status: (line) => (ending() ? { ...line, message: line.message ?? settings.words.status.canFinish } : line),
    overlay: new FeltButton(needs, {
      // Outside the picture, Finish has the biggest button already.
      label: () => (ending() && !device.hasTouchButtons ? plainLabel(settings.words.commands.finish.label) : undefined),
      // Beside the last move.
      near: ({ layout, cursor }) => cardArea(layout, pointOf(layout, cursor)),
      run,
    }),
  };
}
