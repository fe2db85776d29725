import { cardsHome } from '../../core/position';
import { Colour } from '../../gfx/colours';
import { drawText, type Font, GLYPH_HEIGHT } from '../../gfx/font';
import { type Rect, rect } from '../../gfx/geometry';
import { fill, type Surface } from '../../gfx/surface';
import { givenMovesOf } from '../../saves/origin';
import { NAME_LENGTH, type Save } from '../../saves/save-file';
import type { Slot } from '../../saves/slots';
import { MINIATURE, paintMiniature } from '../../table/miniature';
import { type Button, button, type ListPart, text } from '../../widgets/dialog';
import { fitText } from '../../widgets/text';
import type { App } from '../app';
import { dealTitle, formatSeconds, gameWords } from '../format';
import { showDialog, showMessage } from '../layers/dialog';
import { faultText } from './files';
import { wordsOf } from './saves-words';

// What the lists of stored games have in common.

const DETAIL_LINES = 4;

export function nameOf(app: App, slot: Slot): string {
  const { saves, deal } = wordsOf(app);
  if (!slot) return saves.empty;
  if (!slot.ok) return slot.fault.code === 'newer-version' ? saves.newer : saves.damaged;
  const { name, game } = slot.value;
  const title = `${gameWords(app, game.rules.variant).shortName} ${deal(game.deal)}`;
  // A deal number is of use only whole.
  return name || (title.length <= NAME_LENGTH ? title : deal(game.deal));
}

function detailsOf(app: App, save: Save): string[] {
  const words = wordsOf(app);
  const { game, seconds } = save;
  const time = seconds === undefined ? [] : [formatSeconds(seconds)];
  const moves = words.moves(game.movesMade - givenMovesOf(save));
  // Large text has room for no more, and the row beside it names the game.
  if (app.device.touchLayout) return [moves, ...time];
  return [
    gameWords(app, game.rules.variant).shortName,
    dealTitle(app, game.deal, save.origin),
    [moves, ...time].join(', '),
    words.games.home(cardsHome(game.position)),
  ];
}

function paintPreview(app: App, surface: Surface, area: Rect, save: Save, font: Font): void {
  const { rules, position } = save.game;
  paintMiniature(surface, { ...area, x: area.x + 5, y: area.y + 2 }, rules, position);
  const top = area.y + area.height - DETAIL_LINES * GLYPH_HEIGHT - 8;
  fill(surface, rect(area.x, top, area.width, area.y + area.height - top), Colour.navy);
  detailsOf(app, save).forEach((line, row) => {
    const shown = fitText(line, Math.floor(area.width / font.width));
    drawText(surface, shown, area.x + 2, top + 4 + row * font.height, Colour.white, font);
  });
}

/** A picture of the selected row's game. */
export const previewOf = (app: App, gameAt: (row: number) => Slot): ListPart['preview'] => ({
  width: MINIATURE.width + 10,
  height: MINIATURE.height + (DETAIL_LINES + 1) * GLYPH_HEIGHT,
  paint: (surface, area, row, font) => {
    const slot = gameAt(row);
    if (slot?.ok) paintPreview(app, surface, area, slot.value, font);
  },
});

/** Asks before something is discarded. Enter alone says no. */
export function confirm(app: App, title: string, question: string, yes: Button): void {
  const buttons = [yes, button(wordsOf(app).buttons.cancel)];
  showDialog(app, { title, columns: 48, parts: [text(question, true)], buttons, focusCancel: true });
}

/** Returns whether the game is unreadable, in which case the player has been told why. */
export function explainIfUnreadable(app: App, title: string, slot: Slot): boolean {
  if (slot?.ok === false) showMessage(app, title, `${faultText(app, slot.fault)}\n\n${wordsOf(app).saves.kept}`);
  return slot?.ok === false;
}
