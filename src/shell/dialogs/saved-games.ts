import { andThen } from '../../core/outcome';
import { Colour } from '../../gfx/colours';
import { drawText, GLYPH_HEIGHT, GLYPH_WIDTH } from '../../gfx/font';
import { type Rect, rect } from '../../gfx/geometry';
import { fill, type Surface } from '../../gfx/surface';
import { NAME_LENGTH, playSave, type Save } from '../../saves/save-file';
import { readShelf, unshelve } from '../../saves/shelf';
import { clearSlot, readSlot, SLOT_NUMBERS, type Slot, writeSlot } from '../../saves/slots';
import { MINIATURE, paintMiniature } from '../../table/miniature';
import { type Button, button, field, type ListRow, list } from '../../widgets/dialog';
import { fitText } from '../../widgets/text';
import type { App } from '../app';
import { closeDialogs, formatDate, formatSeconds, gameTitle, say, showDialog, showMessage } from '../feedback';
import { bankTime, loadSitting } from '../sittings';
import { faultText, offerFile } from './files';

// Save game, Load game and Unfinished games: three uses of one list.

const PREVIEW = { width: MINIATURE.width + 10, height: MINIATURE.height + 4 * GLYPH_HEIGHT };

function nameOf(app: App, slot: Slot): string {
  const { saves, shortVariants, deal } = app.words;
  if (!slot) return saves.empty;
  if (!slot.ok) return slot.fault.code === 'newer-version' ? saves.newer : saves.damaged;
  const { name, game } = slot.value;
  return name || `${shortVariants[game.rules.variant]} ${deal(game.deal)}`;
}

function detailsOf({ words }: App, { game, seconds }: Save): string[] {
  const time = seconds === undefined ? [] : [formatSeconds(seconds)];
  return [
    words.shortVariants[game.rules.variant],
    words.deal(game.deal),
    [words.moves(game.movesMade), ...time].join(', '),
  ];
}

function rowFor(app: App, slot: Slot, number: string): ListRow {
  const name = nameOf(app, slot);
  if (!slot?.ok) return { text: `${number}${name}` };
  const date = slot.value.saved === undefined ? '' : formatDate(slot.value.saved);
  const spoken = [number + name, gameTitle(app, slot.value.game), app.words.moves(slot.value.game.movesMade), date];
  return { text: `${number}${fitText(name, NAME_LENGTH)} ${date}`, spoken: spoken.join(', ').trim() };
}

function paintPreview(app: App, surface: Surface, area: Rect, slot: Slot): void {
  if (!slot?.ok) return;
  const { rules, position } = slot.value.game;
  paintMiniature(surface, { ...area, x: area.x + 5, y: area.y + 2 }, rules, position);
  const top = area.y + area.height - 3 * GLYPH_HEIGHT - 8;
  fill(surface, rect(area.x, top, area.width, area.y + area.height - top), Colour.navy);
  detailsOf(app, slot.value).forEach((line, row) => {
    const shown = fitText(line, Math.floor(area.width / GLYPH_WIDTH));
    drawText(surface, shown, area.x + 2, top + 4 + row * GLYPH_HEIGHT, Colour.white);
  });
}

interface Browser {
  readonly title: string;
  readonly slots: readonly Slot[];
  readonly numbered: boolean;
  readonly selected: number;
  readonly action: string;
  readonly canActOnEmpty: boolean;
  readonly act: (row: number) => void;
  readonly remove: (row: number) => void;
  /** Opens the dialog afresh, after a deletion. */
  readonly reopen: (row: number) => void;
}

function confirm(app: App, title: string, question: string, yes: Button): void {
  showMessage(app, title, question, [yes, button(app.words.buttons.cancel)]);
}

function showBrowser(app: App, browser: Browser): void {
  const { title, slots } = browser;
  const { buttons, saves } = app.words;
  const part = list({
    label: title,
    rows: slots.map((slot, row) => rowFor(app, slot, browser.numbered ? `${String(row + 1).padStart(2)} ` : '')),
    mostRows: SLOT_NUMBERS.length,
    selected: browser.selected,
    preview: { ...PREVIEW, paint: (surface, area, row) => paintPreview(app, surface, area, slots[row]) },
  });
  const isFilled = (): boolean => slots[part.selected] !== undefined;
  const remove = (): void => {
    browser.remove(part.selected);
    closeDialogs(app);
    browser.reopen(part.selected);
  };
  const askToRemove = (): void =>
    confirm(app, title, saves.remove(nameOf(app, slots[part.selected])), button(buttons.remove, remove));
  showDialog(app, {
    title,
    columns: 72,
    parts: [part],
    buttons: [
      {
        ...button(browser.action, () => browser.act(part.selected)),
        stays: true,
        enabled: () => browser.canActOnEmpty || isFilled(),
      },
      { ...button(buttons.remove, askToRemove), stays: true, enabled: isFilled },
      button(buttons.cancel),
    ],
  });
}

/** Whether the slot is unreadable, in which case the player has been told why. */
function explainIfUnreadable(app: App, title: string, slot: Slot): boolean {
  if (slot?.ok === false) showMessage(app, title, `${faultText(app, slot.fault)}\n\n${app.words.saves.kept}`);
  return slot?.ok === false;
}

function load(app: App, title: string, slot: Slot, key?: string): void {
  if (explainIfUnreadable(app, title, slot) || !slot?.ok) return;
  loadSitting(app, { sitting: slot.value, key });
  say(app, app.words.saves.loaded);
}

function store(app: App, number: number, name: string): void {
  closeDialogs(app);
  const { saves } = app.words;
  if (writeSlot(app.vault, number, { ...bankTime(app), name, saved: app.host.now() })) say(app, saves.saved(number));
  else offerFile(app, saves.notSaved);
}

function saveTo(app: App, number: number): void {
  const { saves, buttons } = app.words;
  const existing = readSlot(app.vault, number);
  if (explainIfUnreadable(app, saves.saveTitle, existing)) return;
  const isSameGame = existing?.ok && existing.value.id === app.sitting.id;
  const suggestion = nameOf(app, isSameGame ? existing : { ok: true, value: app.sitting });
  const name = field(saves.nameField, fitText(suggestion, NAME_LENGTH).trim(), NAME_LENGTH);
  const save = (): void => {
    // Read again, as another tab may have filled the slot while the name was being typed.
    const current = readSlot(app.vault, number);
    const write = (): void => store(app, number, name.value.trim());
    if (explainIfUnreadable(app, saves.saveTitle, current)) return;
    if (current) confirm(app, saves.saveTitle, saves.overwrite(nameOf(app, current)), button(buttons.overwrite, write));
    else write();
  };
  showDialog(app, {
    title: saves.saveTitle,
    columns: 30,
    parts: [name],
    buttons: [button(buttons.save, save), button(buttons.cancel)],
  });
}

const readSlots = (app: App): Slot[] => SLOT_NUMBERS.map((number) => readSlot(app.vault, number));

export function showSave(app: App, row?: number): void {
  const { saves, buttons } = app.words;
  if (!app.host.store && !app.kiosk) {
    offerFile(app, saves.noStorage);
    return;
  }
  const slots = readSlots(app);
  showBrowser(app, {
    title: saves.saveTitle,
    slots,
    numbered: true,
    selected: row ?? Math.max(0, slots.indexOf(undefined)),
    action: buttons.save,
    canActOnEmpty: true,
    act: (chosen) => saveTo(app, chosen + 1),
    remove: (chosen) => clearSlot(app.vault, chosen + 1),
    reopen: (chosen) => showSave(app, chosen),
  });
}

export function showLoad(app: App, row?: number): void {
  const { saves, buttons } = app.words;
  const slots = readSlots(app);
  const dates = slots.map((slot) => (slot?.ok ? (slot.value.saved ?? 0) : -1));
  showBrowser(app, {
    title: saves.loadTitle,
    slots,
    numbered: true,
    selected: row ?? dates.indexOf(Math.max(...dates)),
    action: buttons.load,
    canActOnEmpty: false,
    act: (chosen) => load(app, saves.loadTitle, slots[chosen]),
    remove: (chosen) => clearSlot(app.vault, chosen + 1),
    reopen: (chosen) => showLoad(app, chosen),
  });
}

export function showUnfinished(app: App, row = 0): void {
  const { saves, buttons } = app.words;
  const entries = readShelf(app.vault).filter(
    ({ key, fields }) =>
      !app.autosave.holds(key) &&
      (!fields.ok || fields.value.name || fields.value.moves.length + fields.value.undone.length > 0),
  );
  if (entries.length === 0) {
    showMessage(app, saves.unfinishedTitle, saves.noneUnfinished);
    return;
  }
  const slots = entries.map(({ fields }) => andThen(fields, playSave));
  showBrowser(app, {
    title: saves.unfinishedTitle,
    slots,
    numbered: false,
    selected: Math.min(row, entries.length - 1),
    action: buttons.play,
    canActOnEmpty: false,
    // A game with a name is a slot that found no room in an import, and so stays, as a slot would.
    act: (chosen) => {
      const slot = slots[chosen];
      load(app, saves.unfinishedTitle, slot, slot?.ok && slot.value.name ? undefined : entries[chosen]?.key);
    },
    remove: (chosen) => unshelve(app.vault, entries[chosen]?.key ?? ''),
    reopen: (chosen) => showUnfinished(app, chosen),
  });
}
