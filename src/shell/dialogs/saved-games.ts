import { andThen } from '../../core/outcome';
import { isUnfinished, NAME_LENGTH, playSave } from '../../saves/save-file';
import { isUnchanged, readShelf, SHELF_SIZE, type ShelfMark, unshelve } from '../../saves/shelf';
import { clearSlot, readSlot, SLOT_NUMBERS, type Slot, slotStamp, writeSlot } from '../../saves/slots';
import { button, field } from '../../widgets/dialog';
import { fitText } from '../../widgets/text';
import type { App } from '../app';
import { say } from '../feedback';
import { showDialog, showMessage } from '../layers/dialog';
import { faultText, offerFile } from './files';
import { confirm, nameOf, showGameList } from './game-list';

// Save game, Load game and Unfinished games: three uses of one list.

/** Whether the slot is unreadable, in which case the player has been told why. */
function explainIfUnreadable(app: App, title: string, slot: Slot): boolean {
  if (slot?.ok === false) showMessage(app, title, `${faultText(app, slot.fault)}\n\n${app.words.saves.kept}`);
  return slot?.ok === false;
}

function load(app: App, title: string, slot: Slot, entry?: ShelfMark): void {
  if (explainIfUnreadable(app, title, slot) || !slot?.ok) return;
  app.session.load({ session: slot.value, entry });
  say(app, app.words.saves.loaded);
}

function store(app: App, number: number, name: string): void {
  app.layers.clear();
  const { saves } = app.words;
  if (writeSlot(app.storage, number, { ...app.session.current, name, saved: app.host.now() }))
    say(app, saves.saved(number));
  else offerFile(app, saves.notSaved);
}

/** Another tab may fill the slot while the name is being typed, or while the question is open. */
function storeOrAsk(app: App, number: number, name: string): void {
  const { saves, buttons } = app.words;
  const stamp = slotStamp(app.storage, number);
  const current = readSlot(app.storage, number);
  const overwrite = (): void => (slotStamp(app.storage, number) === stamp ? store : storeOrAsk)(app, number, name);
  if (explainIfUnreadable(app, saves.saveTitle, current)) return;
  if (!current) store(app, number, name);
  else confirm(app, saves.saveTitle, saves.overwrite(nameOf(app, current)), button(buttons.overwrite, overwrite));
}

function saveTo(app: App, number: number): void {
  const { saves, buttons } = app.words;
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

const readSlots = (app: App): Slot[] => SLOT_NUMBERS.map((number) => readSlot(app.storage, number));

function slotRemover({ storage }: App): (row: number) => boolean {
  const stamps = SLOT_NUMBERS.map((number) => slotStamp(storage, number));
  return (row) => {
    const isSame = slotStamp(storage, row + 1) === stamps[row];
    if (isSame) clearSlot(storage, row + 1);
    return isSame;
  };
}

export function showSave(app: App, row?: number): void {
  const { saves, buttons } = app.words;
  if (!app.host.store && !app.kiosk) {
    offerFile(app, saves.noStorage);
    return;
  }
  const slots = readSlots(app);
  showGameList(app, {
    title: saves.saveTitle,
    slots,
    numbered: true,
    selected: row ?? Math.max(0, slots.indexOf(undefined)),
    action: buttons.save,
    canActOnEmpty: true,
    act: (chosen) => saveTo(app, chosen + 1),
    remove: slotRemover(app),
    reopen: (chosen) => showSave(app, chosen),
  });
}

export function showLoad(app: App, row?: number): void {
  const { saves, buttons } = app.words;
  const slots = readSlots(app);
  const dates = slots.map((slot) => (slot?.ok ? (slot.value.saved ?? 0) : -1));
  showGameList(app, {
    title: saves.loadTitle,
    slots,
    numbered: true,
    selected: row ?? dates.indexOf(Math.max(...dates)),
    action: buttons.load,
    canActOnEmpty: false,
    act: (chosen) => load(app, saves.loadTitle, slots[chosen]),
    remove: slotRemover(app),
    reopen: (chosen) => showLoad(app, chosen),
  });
}

export function showUnfinished(app: App, row = 0): void {
  const { saves, buttons } = app.words;
  const entries = readShelf(app.storage)
    .filter((entry) => !app.session.holds(entry))
    .map((entry) => ({ ...entry, slot: andThen(entry.fields, playSave) }))
    .filter(({ slot }) => !slot.ok || slot.value.name || isUnfinished(slot.value.game));
  if (entries.length === 0) {
    showMessage(app, saves.unfinishedTitle, saves.noneUnfinished);
    return;
  }
  const slots = entries.map(({ slot }) => slot);
  showGameList(app, {
    title: saves.unfinishedTitle,
    note: saves.shelfSize(SHELF_SIZE),
    slots,
    numbered: false,
    selected: Math.min(row, entries.length - 1),
    action: buttons.play,
    canActOnEmpty: false,
    // A game with a name is a slot that found no room in an import, and so stays, as a slot would.
    act: (chosen) => {
      const slot = slots[chosen];
      load(app, saves.unfinishedTitle, slot, slot?.ok && slot.value.name ? undefined : entries[chosen]);
    },
    remove: (chosen) => {
      const entry = entries[chosen];
      const isSame = entry !== undefined && isUnchanged(app.storage, entry);
      if (isSame) unshelve(app.storage, entry.key);
      return isSame;
    },
    reopen: (chosen) => showUnfinished(app, chosen),
  });
}
