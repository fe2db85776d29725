import { NAME_LENGTH } from '../../saves/save-file';
import { clearSlot, readSlot, SLOT_NUMBERS, type Slot, slotStamp, writeSlot } from '../../saves/slots';
import { button, field, type ListRow, list } from '../../widgets/dialog';
import { fitText } from '../../widgets/text';
import type { App } from '../app';
import { say } from '../feedback';
import { formatDate, gameTitle } from '../format';
import { visitNote } from '../kiosk/visit-note';
import { showDialog, showMessage } from '../layers/dialog';
import { offerFile } from './files';
import { confirm, explainIfUnreadable, nameOf, previewOf } from './game-preview';
import { wordsOf } from './saves-words';

// Save game and Load game: two uses of one list of ten slots.

function load(app: App, slot: Slot): void {
  if (explainIfUnreadable(app, wordsOf(app).saves.loadTitle, slot) || !slot?.ok) return;
  app.session.load({ session: slot.value });
  say(app, wordsOf(app).saves.loaded);
}

function store(app: App, number: number, name: string): void {
  const { saves } = wordsOf(app);
  const save = { ...app.session.current, name, saved: app.host.now() };
  app.layers.clear();
  writeSlot(app.storage, number, save, (slot) => {
    if (slot === undefined) return offerFile(app, saves.notSaved, save);
    const saved = SLOT_NUMBERS.includes(slot) ? saves.saved(slot) : saves.savedUnderGames;
    if (app.kiosk) return say(app, `${saved} ${app.words.kiosk.forThisVisit}`);
    if (app.host.storageLife !== 'session') return say(app, saved);
    return offerFile(app, `${saved} ${saves.storageLife.session}`, save, saves.saveTitle);
  });
}

/** Another tab may fill the slot while the name is being typed, or while the question is open. */
function storeOrAsk(app: App, number: number, name: string): void {
  const { saves, buttons } = wordsOf(app);
  const stamp = slotStamp(app.storage, number);
  const current = readSlot(app.storage, number);
  const overwrite = (): void => (slotStamp(app.storage, number) === stamp ? store : storeOrAsk)(app, number, name);
  if (explainIfUnreadable(app, saves.saveTitle, current)) return;
  if (!current) store(app, number, name);
  else confirm(app, saves.saveTitle, saves.overwrite(nameOf(app, current)), button(buttons.overwrite, overwrite));
}

function saveTo(app: App, number: number): void {
  const { saves, buttons } = wordsOf(app);
  const existing = readSlot(app.storage, number);
  if (explainIfUnreadable(app, saves.saveTitle, existing)) return;
  const isSameGame = existing?.ok && existing.value.id === app.session.current.id;
  const suggestion = nameOf(app, isSameGame ? existing : { ok: true, value: app.session.current });
  const name = field(saves.nameField, fitText(suggestion, NAME_LENGTH).trim(), NAME_LENGTH);
  const save = (): void => storeOrAsk(app, number, name.value.trim());
  showDialog(app, {
    title: saves.saveTitle,
    columns: 30,
    parts: [name],
    buttons: [button(buttons.save, save), button(buttons.cancel)],
  });
}

function rowFor(app: App, slot: Slot, row: number): ListRow {
  const number = `${String(row + 1).padStart(2)} `;
  const name = nameOf(app, slot);
  if (!slot?.ok) return { text: number + name, spoken: (number + name).trim() };
  const date = slot.value.saved === undefined ? '' : formatDate(slot.value.saved);
  const spoken = [
    number + name,
    gameTitle(app, slot.value.game, slot.value.origin),
    wordsOf(app).moves(slot.value.game.movesMade),
    date,
  ];
  return { text: `${number}${fitText(name, NAME_LENGTH)} ${date}`, spoken: spoken.join(', ').trim() };
}

/** The first empty slot to save in, the latest to load. */
function firstChoice(slots: readonly Slot[], use: 'save' | 'load'): number {
  const dates = slots.map((slot) => (slot?.ok ? (slot.value.saved ?? 0) : -1));
  return use === 'save' ? Math.max(0, slots.indexOf(undefined)) : dates.indexOf(Math.max(...dates));
}

function showSlots(app: App, use: 'save' | 'load', row?: number): void {
  const { storage } = app;
  const { buttons, saves } = wordsOf(app);
  const title = use === 'save' ? saves.saveTitle : saves.loadTitle;
  const slots = SLOT_NUMBERS.map((number) => readSlot(storage, number));
  const stamps = SLOT_NUMBERS.map((number) => slotStamp(storage, number));
  const part = list({
    label: title,
    rows: slots.map((slot, index) => rowFor(app, slot, index)),
    mostRows: SLOT_NUMBERS.length,
    selected: row ?? firstChoice(slots, use),
    preview: previewOf(app, (index) => slots[index]),
  });
  const isFilled = (): boolean => slots[part.selected] !== undefined;
  const act = (): void => (use === 'save' ? saveTo(app, part.selected + 1) : load(app, slots[part.selected]));
  const remove = (): void => {
    const isSame = slotStamp(storage, part.selected + 1) === stamps[part.selected];
    if (isSame) clearSlot(storage, part.selected + 1);
    app.layers.clear();
    showSlots(app, use, part.selected);
    if (!isSame) showMessage(app, title, saves.changedElsewhere);
  };
  const askToRemove = (): void =>
    confirm(app, title, saves.remove(nameOf(app, slots[part.selected])), button(buttons.remove, remove));
  showDialog(app, {
    title,
    columns: 72,
    parts: [...visitNote(app), part],
    buttons: [
      { ...button(buttons[use], act), stays: true, enabled: () => use === 'save' || isFilled() },
      { ...button(buttons.remove, askToRemove), stays: true, enabled: isFilled },
      button(buttons.cancel),
    ],
  });
}

export function showSave(app: App): void {
  if (!app.host.store && !app.kiosk) offerFile(app, wordsOf(app).saves.noStorage);
  else app.storage.whenOpen(() => showSlots(app, 'save'));
}

export const showLoad = (app: App): void => app.storage.whenOpen(() => showSlots(app, 'load'));
