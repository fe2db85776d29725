import { Colour } from '../../gfx/colours';
import { drawText, GLYPH_HEIGHT, GLYPH_WIDTH } from '../../gfx/font';
import { type Rect, rect } from '../../gfx/geometry';
import { fill, type Surface } from '../../gfx/surface';
import { NAME_LENGTH, type Save } from '../../saves/save-file';
import { SLOT_NUMBERS, type Slot } from '../../saves/slots';
import { MINIATURE, paintMiniature } from '../../table/miniature';
import { type Button, button, type ListRow, list, text } from '../../widgets/dialog';
import { fitText } from '../../widgets/text';
import type { App } from '../app';
import { formatDate, formatSeconds, gameTitle, gameWords } from '../format';
import { showDialog, showMessage } from '../layers/dialog';

// A list of stored games, with a picture of the selected one.

const PREVIEW = { width: MINIATURE.width + 10, height: MINIATURE.height + 4 * GLYPH_HEIGHT };

export function nameOf(app: App, slot: Slot): string {
  const { saves, deal } = app.words;
  if (!slot) return saves.empty;
  if (!slot.ok) return slot.fault.code === 'newer-version' ? saves.newer : saves.damaged;
  const { name, game } = slot.value;
  const title = `${gameWords(app, game.rules.variant).shortName} ${deal(game.deal)}`;
  // A deal number is of use only whole.
  return name || (title.length <= NAME_LENGTH ? title : deal(game.deal));
}

function detailsOf(app: App, { game, seconds }: Save): string[] {
  const { words } = app;
  const time = seconds === undefined ? [] : [formatSeconds(seconds)];
  return [
    gameWords(app, game.rules.variant).shortName,
    words.deal(game.deal),
    [words.moves(game.movesMade), ...time].join(', '),
  ];
}

function rowFor(app: App, slot: Slot, number: string): ListRow {
  const name = nameOf(app, slot);
  if (!slot?.ok) return { text: number + name, spoken: (number + name).trim() };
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

interface GameList {
  readonly title: string;
  readonly note?: string;
  readonly slots: readonly Slot[];
  readonly numbered: boolean;
  readonly selected: number;
  readonly action: string;
  readonly canActOnEmpty: boolean;
  readonly act: (row: number) => void;
  /** Answers false, and does nothing, if the row is no longer what the list shows. */
  readonly remove: (row: number) => boolean;
  /** Opens the dialog afresh, after a deletion. */
  readonly reopen: (row: number) => void;
}

export function confirm(app: App, title: string, question: string, yes: Button): void {
  showMessage(app, title, question, [yes, button(app.words.buttons.cancel)]);
}

export function showGameList(app: App, browser: GameList): void {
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
    const isRemoved = browser.remove(part.selected);
    app.layers.clear();
    browser.reopen(part.selected);
    if (!isRemoved) showMessage(app, title, saves.changedElsewhere);
  };
  const askToRemove = (): void =>
    confirm(app, title, saves.remove(nameOf(app, slots[part.selected])), button(buttons.remove, remove));
  showDialog(app, {
    title,
    columns: 72,
    parts: browser.note ? [text(browser.note), part] : [part],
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
