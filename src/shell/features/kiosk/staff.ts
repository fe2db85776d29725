import type { GameStorage } from '../../../saves/store/game-storage';
import { writeOption } from '../../../saves/stored-options';
import { button, choice, type Dialog, type Part } from '../../../widgets/dialog';
import type { Feature } from '../../kernel/feature';
import { titleOf } from '../../kernel/format';
import { OPTION_VALUES, type Options } from '../../kernel/options/options';
import type { Services } from '../../kernel/services';
import { AttractLayer } from './attract';
import type { Kiosk } from './kiosk';
import { PinLayer, type PinNeeds } from './pin-pad';
import { loadVisitsDialog } from './visits-dialog';
import { WelcomeLayer } from './welcome';

interface Needs extends PinNeeds, Pick<Services, 'host' | 'dialogs' | 'input'> {
  readonly kiosk: Kiosk;
  /** The browser's own storage, which has the visits and the operator's settings. */
  readonly counts: GameStorage;
}

function volumeChoice({ settings, feedback, counts, exhibit }: Needs): Part[] {
  if (exhibit.isSetByAttribute('volume')) return [];
  const onSelect = (index: number): void => {
    const volume = OPTION_VALUES.volume[index] as Options['volume'];
    writeOption(counts, 'volume', volume);
    exhibit.override({ volume });
    feedback.sound('foundation');
  };
  const values = OPTION_VALUES.volume.map((volume) => settings.words.volumes[volume]);
  const selected = OPTION_VALUES.volume.indexOf(settings.options.volume);
  return [choice({ label: titleOf(settings.words, 'volume'), values, selected, onSelect })];
}

function staffDialog(needs: Needs, visits: Dialog): Dialog {
  const words = needs.settings.words.kiosk.staff;
  return {
    ...visits,
    title: words.title,
    parts: [...visits.parts, ...volumeChoice(needs)],
    buttons: [...visits.buttons, button(words.reset, () => needs.kiosk.reset())],
  };
}

function askForPin(needs: Needs): void {
  const { layers, dialogs, feedback, settings, door, kiosk, counts } = needs;
  door.endHold();
  if (layers.visible[0] instanceof PinLayer) return;
  const pad: PinLayer = new PinLayer(needs, () => {
    kiosk.noteStaff();
    // Firefox asks for leave, which must not happen in front of a visitor.
    counts.persist();
    loadVisitsDialog(needs, counts, (visits) => layers.top === pad && dialogs.show(staffDialog(needs, visits), pad));
  });
  layers.push(pad);
  feedback.announce(settings.words.kiosk.staff.prompt);
}

/** The staff screen, behind a long press and a PIN. It is there only where the curator's file has one. */
export function staff(needs: Needs): Feature {
  const { exhibit, device, layers, input, door } = needs;
  input.watch((given) => {
    if (!exhibit.file.staffPin) return;
    // At the cards and in a list, a player has reason to hold Up.
    const takesKey = layers.top instanceof WelcomeLayer || layers.top instanceof AttractLayer;
    if (door.noteInput(given, device.time, device.screen, takesKey)) askForPin(needs);
  });
  return {
    wakeIn: () => door.pressDueIn(device.time),
    advance() {
      if (door.pressDueIn(device.time) === 0) askForPin(needs);
    },
  };
}
