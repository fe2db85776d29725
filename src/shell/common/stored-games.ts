import type { Game } from '../../core/game';
import { cardsHome } from '../../core/position';
import { Colour } from '../../gfx/colours';
import { drawText, type Font, GLYPH_HEIGHT } from '../../gfx/font';
import { type Rect, rect } from '../../gfx/geometry';
import { fill, type Surface } from '../../gfx/surface';
import type { BackupFault } from '../../saves/backup';
import { givenMovesOf, type Origin } from '../../saves/origin';
import { NAME_LENGTH, type Save } from '../../saves/save-file';
import type { Slot } from '../../saves/slots';
import { MINIATURE, paintMiniature } from '../../table/miniature';
import type { ListPart } from '../../widgets/dialog';
import { fitText } from '../../widgets/text';
import type { Words } from '../../words/languages';
import { cardSign, dealTitle, formatSeconds } from '../kernel/format';
import type { Settings } from '../kernel/options/settings';
import type { Services } from '../kernel/services';

// What the lists of stored games have in common.

type Needs = Pick<Services, 'settings' | 'device'>;

/** A game to review that is not the one in hand. */
export interface StoredGame {
  readonly game: Game;
  readonly origin?: Origin | undefined;
  /** Returns false if the game is over, or was marked before. */
  readonly markAssisted: () => boolean;
  /** Makes it the game in hand. */
  readonly resume: () => void;
}

const DETAIL_LINES = 4;

export function faultText(settings: Settings, fault: BackupFault): string {
  const { words } = settings;
  const cause = words.fileFault(fault, (card) => cardSign(settings, card));
  return fault.entry ? `${words.saves.inEntry(fault.entry.list, fault.entry.number)} ${cause}` : cause;
}

export function nameOf({ saves, deal, variants }: Words, slot: Slot): string {
  if (!slot) return saves.empty;
  if (!slot.ok) return slot.fault.code === 'newer-version' ? saves.newer : saves.damaged;
  const { name, game } = slot.value;
  const title = `${variants[game.rules.variant].shortName} ${deal(game.deal)}`;
  // A deal number is of use only whole.
  return name || (title.length <= NAME_LENGTH ? title : deal(game.deal));
}

function detailsOf({ settings: { words }, device }: Needs, save: Save): string[] {
  const { game, seconds } = save;
  const time = seconds === undefined ? [] : [formatSeconds(seconds)];
  const moves = words.moves(game.movesMade - givenMovesOf(save));
  // Large text has room for no more, and the row beside it names the game.
  if (device.touchLayout) return [moves, ...time];
  return [
    words.variants[game.rules.variant].shortName,
    dealTitle(words, save),
    [moves, ...time].join(', '),
    words.games.home(cardsHome(game.position)),
  ];
}

function paintPreview(needs: Needs, surface: Surface, area: Rect, save: Save, font: Font): void {
  const { rules, position } = save.game;
  paintMiniature(surface, { ...area, x: area.x + 5, y: area.y + 2 }, rules, position);
  const top = area.y + area.height - DETAIL_LINES * GLYPH_HEIGHT - 8;
  fill(surface, rect(area.x, top, area.width, area.y + area.height - top), Colour.navy);
  detailsOf(needs, save).forEach((line, row) => {
    const shown = fitText(line, Math.floor(area.width / font.width));
    drawText(surface, shown, area.x + 2, top + 4 + row * font.height, Colour.white, font);
  });
}

/** A picture of the selected row's game. */
export const previewOf = (needs: Needs, gameAt: (row: number) => Slot): ListPart['preview'] => ({
  width: MINIATURE.width + 10,
  height: MINIATURE.height + (DETAIL_LINES + 1) * GLYPH_HEIGHT,
  paint: (surface, area, row, font) => {
    const slot = gameAt(row);
    if (slot?.ok) paintPreview(needs, surface, area, slot.value, font);
  },
});

/** Returns whether the game is unreadable, in which case the player has been told why. */
export function explainIfUnreadable(
  { dialogs, settings }: Pick<Services, 'dialogs' | 'settings'>,
  title: string,
  slot: Slot,
): boolean {
  if (slot?.ok === false) dialogs.message(title, `${faultText(settings, slot.fault)}\n\n${settings.words.saves.kept}`);
  return slot?.ok === false;
}
