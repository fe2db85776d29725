import { localDay } from '../../../deals/days';
import { LATEST_OF_ALL } from '../../../saves/store/keys';
import { noteOption, readOptions } from '../../../saves/stored-options';
import { FeltButton } from '../../common/felt-button';
import type { Feature } from '../../kernel/feature';
import { statusButton } from '../../kernel/layers/bars';
import type { Services } from '../../kernel/services';

type Needs = Pick<
  Services,
  | 'host'
  | 'device'
  | 'storage'
  | 'settings'
  | 'feedback'
  | 'session'
  | 'dealer'
  | 'view'
  | 'layers'
  | 'commands'
  | 'pending'
>;

const ID = 'dayOffer';
const SHORTCUT = 'T';
/** The stored option that holds the last day whose deal was offered or opened. */
const LAST_DAY = 'offered-day';
/** A player who makes this many moves has seen the offer, and prefers the game in hand. */
const MOVES_SHOWN = 5;

/**
 * Offers each new day's deal once, by a button on the felt. It sets no timer for midnight, as nothing ticks while the
 * player thinks: a tab that was left open finds the new day when it is looked at or pressed again.
 */
export function dayOffer(needs: Needs): Feature {
  const { host, device, storage, settings, feedback, session, dealer, layers, commands, pending } = needs;
  const isFirstVisit = storage.get(LATEST_OF_ALL) === undefined;
  let lastDay: string | undefined;
  let movesLeft = 0;

  const isOpen = (): boolean => movesLeft > 0 && commands.has('daily');

  function noteDay(): void {
    const today = localDay(host.now());
    if (today === lastDay || !pending.isDone || device.paused || !commands.has('daily')) return;
    const isKnown = (lastDay === undefined && isFirstVisit) || session.current.origin?.day === today;
    if (!isKnown && !layers.isAtTable) return;
    lastDay = today;
    if (readOptions(storage)[LAST_DAY] === today) return;
    noteOption(storage, LAST_DAY, today);
    if (isKnown) return;
    movesLeft = MOVES_SHOWN;
    feedback.announce(`${settings.words.calendar.newDay} ${SHORTCUT}: ${settings.words.calendar.offer}.`);
  }

  function run(): void {
    movesLeft = 0;
    dealer.openNamed(settings.options.variant, 'today');
  }

  session.subscribe((cause) => {
    movesLeft = cause === 'move' || cause === 'undo' || cause === 'redo' ? movesLeft - 1 : 0;
  });
  return {
    commands: [
      {
        id: ID,
        run,
        shortcuts: [SHORTCUT],
        isOffered: isOpen,
        // A gamepad cannot reach the felt.
        button: () => device.pad && statusButton(ID, SHORTCUT, settings.words.calendar.offer, true),
      },
    ],
    afterChange: noteDay,
    overlay: new FeltButton(needs, {
      label() {
        const key = device.touchLayout || device.pad ? '' : ` (${SHORTCUT})`;
        return isOpen() ? settings.words.calendar.offer + key : undefined;
      },
      // In the middle, clear of the thumb that draws cards on an upright phone.
      near: () => device.screen,
      run,
      node: () => ({ id: ID, label: settings.words.calendar.offer, aria: { keyshortcuts: SHORTCUT } }),
    }),
  };
}
