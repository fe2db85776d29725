import type { Variant } from '../../../core/public-types';
import { VARIANTS } from '../../../games/variants';
import { givenMovesOf } from '../../../saves/origin';
import { plainLabel } from '../../../widgets/text';
import type { Command } from '../../kernel/commands/commands';
import type { Feature } from '../../kernel/feature';
import { statusButton } from '../../kernel/layers/bars';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'session' | 'dealer' | 'settings' | 'feedback'>;

function undo({ session, feedback, settings }: Needs): void {
  if (session.canUndo) session.undo();
  else {
    session.returnToPrevious();
    feedback.say(settings.words.status.returned);
  }
}

function variantChoice({ session, dealer, settings, feedback }: Needs, variant: Variant): Command {
  const run = (): void => {
    const { words } = settings;
    settings.choose('variant', variant);
    if (session.hasMoves) feedback.say(words.status.nextGame(words.variants[variant].name));
    else if (session.game.rules.variant !== variant) dealer.deal(variant);
  };
  return {
    id: variant,
    run,
    mark: () => ({ kind: 'radio', on: settings.options.variant === variant }),
    isOffered: () => settings.preset.variants.length > 1 && settings.preset.variants.includes(variant),
  };
}

/** New Game, Repeat Game, Undo, Redo and the choice of game. */
export function play(needs: Needs): Feature {
  const { session, dealer, settings } = needs;
  return {
    commands: [
      {
        id: 'newGame',
        run: () => dealer.deal(),
        button: () =>
          session.isOver
            ? { ...statusButton('newGame', '', plainLabel(settings.words.buttons.newGame)), isMain: true }
            : undefined,
      },
      {
        id: 'repeat',
        run: () => dealer.repeat(),
        obstacle: () => !session.canUndo && settings.words.status.noMovesYet,
      },
      {
        id: 'undo',
        run: () => undo(needs),
        shortcuts: ['Alt+U', 'Ctrl+Z'],
        // Holding it stops at the deal, rather than running on into the game that was left.
        repeats: () => session.canUndo,
        obstacle: () => !session.canUndo && !session.hasPrevious && settings.words.status.nothingToUndo,
        button: () => statusButton('undo', 'Alt+U', settings.words.status.undo),
      },
      {
        id: 'redo',
        run: () => session.redo(),
        shortcuts: ['Ctrl+Y', 'Ctrl+Shift+Z'],
        repeats: () => true,
        obstacle: () => !session.game.future && settings.words.status.nothingToRedo,
      },
      ...VARIANTS.map((variant) => variantChoice(needs, variant)),
    ],
    status(line) {
      const given = session.canUndo ? 0 : givenMovesOf(session.current);
      return given > 0 ? { ...line, message: line.message ?? settings.words.deals.shortGame(given) } : line;
    },
  };
}
