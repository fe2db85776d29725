import { NAME_LENGTH, type Save } from '../../../saves/save-file';
import { clearSlot, readSlot, SLOT_NUMBERS, type Slot, slotStamp, writeSlot } from '../../../saves/slots';
import { SLOTS } from '../../../saves/store/keys';
import { button, field, type ListRow, list, text } from '../../../widgets/dialog';
import { fitText } from '../../../widgets/text';
import type { Words } from '../../../words/languages';
import { explainIfUnreadable, nameOf, previewOf } from '../../common/stored-games';
import { sayUnreadable } from '../../common/with-records';
import type { Feature } from '../../kernel/feature';
import { formatDate, gameTitle } from '../../kernel/format';
import type { Services } from '../../kernel/services';

// Save game and Load game: two uses of one list of ten slots.

interface Needs
  extends Pick<
    Services,
    'host' | 'device' | 'storage' | 'settings' | 'feedback' | 'session' | 'layers' | 'dialogs' | 'input'
  > {
  readonly isOffered: () => boolean;
  /** Offers a game that the browser may not keep as a file. */
  readonly offerFile?: (reason: string, save: Save, title?: string) => void;
  /** Says for how long games are kept, where that is not for good. */
  readonly note?: () => string;
}

function load(needs: Needs, slot: Slot): void {
  const { settings, session, feedback } = needs;
  if (explainIfUnreadable(needs, settings.words.saves.loadTitle, slot) || !slot?.ok) return;
  session.load({ session: slot.value });
  feedback.say(settings.words.saves.loaded);
}

function store(needs: Needs, number: number, name: string): void {
  const { host, storage, session, layers, feedback, offerFile, note } = needs;
  const { saves } = needs.settings.words;
  const save = { ...session.current, name, saved: host.now() };
  layers.clear();
  writeSlot(storage, number, save, (slot) => {
    if (slot === undefined) return offerFile?.(saves.notSaved, save);
    const saved = SLOT_NUMBERS.includes(slot) ? saves.saved(slot) : saves.savedUnderGames;
    if (note) return feedback.confirm(`${saved} ${note()}`);
    if (host.storageLife !== 'session') return feedback.confirm(saved);
    return offerFile?.(`${saved} ${saves.storageLife.session}`, save, saves.saveTitle);
  });
}

/** Another tab may fill the slot while the name is being typed, or while the question is open. */
function storeOrAsk(needs: Needs, number: number, name: string): void {
  const { storage, settings, dialogs } = needs;
  const { saves, buttons } = settings.words;
  const stamp = slotStamp(storage, number);
  const current = readSlot(storage, number);
  const overwrite = (): void => (slotStamp(storage, number) === stamp ? store : storeOrAsk)(needs, number, name);
  if (explainIfUnreadable(needs, saves.saveTitle, current)) return;
  if (!current) store(needs, number, name);
  else
    dialogs.confirm(
      saves.saveTitle,
      saves.overwrite(nameOf(settings.words, current)),
      button(buttons.overwrite, overwrite),
    );
}

function saveTo(needs: Needs, number: number): void {
  const { storage, settings, session, dialogs } = needs;
  const { saves, buttons } = settings.words;
  const existing = readSlot(storage, number);
  if (explainIfUnreadable(needs, saves.saveTitle, existing)) return;
  const isSameGame = existing?.ok && existing.value.id === session.current.id;
  const suggestion = nameOf(settings.words, isSameGame ? existing : { ok: true, value: session.current });
  const name = field(saves.nameField, fitText(suggestion, NAME_LENGTH).trim(), NAME_LENGTH);
  const save = (): void => storeOrAsk(needs, number, name.value.trim());
  dialogs.show({
    title: saves.saveTitle,
    columns: 30,
    parts: [name],
    buttons: [button(buttons.save, save), button(buttons.cancel)],
  });
}

function rowFor(words: Words, slot: Slot, row: number): ListRow {
  const number = `${String(row + 1).padStart(2)} `;
  const name = nameOf(words, slot);
  if (!slot?.ok) return { text: number + name, spoken: (number + name).trim() };
  const date = slot.value.saved === undefined ? '' : formatDate(slot.value.saved);
  const spoken = [number + name, gameTitle(words, slot.value), words.moves(slot.value.game.movesMade), date];
  return { text: `${number}${fitText(name, NAME_LENGTH)} ${date}`, spoken: spoken.join(', ').trim() };
}

/** The first empty slot to save in, the latest to load. */
function firstChoice(slots: readonly Slot[], use: 'save' | 'load'): number {
  const dates = slots.map((slot) => (slot?.ok ? (slot.value.saved ?? 0) : -1));
  return use === 'save' ? Math.max(0, slots.indexOf(undefined)) : dates.indexOf(Math.max(...dates));
}

function showSlots(needs: Needs, use: 'save' | 'load', row?: number): void {
  const { storage, settings, layers, dialogs, note } = needs;
  const { buttons, saves } = settings.words;
  const title = use === 'save' ? saves.saveTitle : saves.loadTitle;
  const slots = SLOT_NUMBERS.map((number) => readSlot(storage, number));
  const stamps = SLOT_NUMBERS.map((number) => slotStamp(storage, number));
  const part = list({
    label: title,
    rows: slots.map((slot, index) => rowFor(settings.words, slot, index)),
    mostRows: SLOT_NUMBERS.length,
    selected: row ?? firstChoice(slots, use),
    preview: previewOf(needs, (index) => slots[index]),
  });
  const isFilled = (): boolean => slots[part.selected] !== undefined;
  const act = (): void => (use === 'save' ? saveTo(needs, part.selected + 1) : load(needs, slots[part.selected]));
  const remove = (): void => {
    const isSame = slotStamp(storage, part.selected + 1) === stamps[part.selected];
    if (isSame) clearSlot(storage, part.selected + 1);
    layers.clear();
    showSlots(needs, use, part.selected);
    if (!isSame) dialogs.message(title, saves.changedElsewhere);
  };
  const askToRemove = (): void =>
    dialogs.confirm(title, saves.remove(nameOf(settings.words, slots[part.selected])), button(buttons.remove, remove));
  dialogs.show({
    title,
    columns: 72,
    parts: [...(note ? [text(note(), true)] : []), part],
    buttons: [
      { ...button(buttons[use], act), stays: true, enabled: () => use === 'save' || isFilled() },
      { ...button(buttons.remove, askToRemove), stays: true, enabled: isFilled },
      button(buttons.cancel),
    ],
  });
}

/** They are read at the start, so as a rule the dialog opens at once, and what is typed next goes into it. */
function withSlots({ storage, input }: Needs, action: (isKnown: boolean) => void): void {
  if (!storage.has(SLOTS)) input.wait.forRecords([SLOTS], action);
  else {
    // If the site's data has been cleared, this stores again what the list shows.
    storage.load([], () => {});
    action(true);
  }
}

export function slots(needs: Needs): Feature {
  const { host, settings, session, offerFile, isOffered } = needs;
  const save = (): void => {
    const { saves } = settings.words;
    if (!host.store && offerFile) offerFile(saves.noStorage, session.current);
    else {
      // Without the list of slots, a save could overwrite one unasked.
      withSlots(needs, (isKnown) =>
        isKnown ? showSlots(needs, 'save') : offerFile?.(`${saves.notRead} ${saves.keepAsFile}`, session.current),
      );
    }
  };
  const load = (): void => withSlots(needs, (isKnown) => (isKnown ? showSlots(needs, 'load') : sayUnreadable(needs)));
  return {
    commands: [
      { id: 'save', run: save, shortcuts: ['F2'], isOffered },
      { id: 'load', run: load, shortcuts: ['F3'], isOffered },
    ],
  };
}
