import { parseDeal } from '../core/deal';
import { playMove, type Steps } from '../core/game';
import { parseMove, parsePile } from '../core/moves';
import { cardsIn } from '../core/position';
import type { Result, View } from '../core/public-types';
import { viewOf } from '../core/view';
import { isVariant } from '../games/variants';
import type { Rect } from '../gfx/geometry';
import { readSaveFile } from '../saves/save-file';
import { topPlace, uncoveredArea } from '../table/layout';
import { excerpt } from '../words/shared';
import type { App } from './app';
import { say } from './feedback';
import { noteVisitor } from './kiosk';
import { playIntent, redo, refusalText, undo } from './play';
import { chooseOption } from './settings';
import { clearTheWay, dealGame, loadSession, repeatGame } from './sittings';

// What a page's script may do with the game. A call that is refused changes nothing.

const refused = (code: string, message: string): Result<View> => ({ ok: false, code, message });

function perform(app: App, action: () => void): Result<View> {
  noteVisitor(app);
  clearTheWay(app);
  action();
  return { ok: true, value: viewOf(app.session.game) };
}

export function remoteNewGame(app: App, variant: unknown, deal: unknown): Result<View> {
  const chosen = variant ?? app.options.variant;
  if (!isVariant(chosen)) return refused('bad-variant', app.words.badVariant(variant));
  const number = parseDeal(deal);
  if (deal !== undefined && deal !== null && number === undefined) return refused('bad-deal', app.words.badDeal(deal));
  return perform(app, () => {
    if (chosen !== app.options.variant) chooseOption(app, 'variant', chosen);
    dealGame(app, chosen, number);
  });
}

export function remotePlay(app: App, move: unknown): Result<View> {
  const text = typeof move === 'string' ? move : `<${excerpt(move)}>`;
  const intent = parseMove(text);
  const tried = intent
    ? playMove(app.session.game, intent)
    : ({ ok: false, fault: { code: 'bad-move', text } } as const);
  if (tried.ok) return perform(app, () => intent && playIntent(app, intent));
  say(app, refusalText(app, tried.fault));
  return refused(tried.fault.code, app.words.refusal(tried.fault, app.words.cardName));
}

/** With nothing to do, it does not even close the player's dialog. */
const performIf = (app: App, steps: Steps, action: (app: App) => void): Result<View> =>
  steps ? perform(app, () => action(app)) : { ok: true, value: viewOf(app.session.game) };

/** Unlike the player's Undo, it never leaves the game for an earlier one. */
export const remoteUndo = (app: App): Result<View> => performIf(app, app.session.game.past, undo);

export const remoteRedo = (app: App): Result<View> => performIf(app, app.session.game.future, redo);

export const remoteRepeat = (app: App): Result<View> => performIf(app, app.session.game.past, repeatGame);

export function remoteLoad(app: App, file: string | Uint8Array): Result<View> {
  const save = readSaveFile(file);
  if (!save.ok) return refused(save.fault.code, app.words.fileFault(save.fault, app.words.cardName));
  return perform(app, () => loadSession(app, { session: save.value }));
}

export function locateCard({ table: { position, layout } }: App, name: string, index: number | undefined): Rect {
  const pile = parsePile(name);
  if (pile === undefined || !position.piles[pile]) throw new RangeError(`This game has no pile "${excerpt(name)}".`);
  if (index === undefined) return uncoveredArea(layout, topPlace(layout, pile));
  const cards = cardsIn(position, pile);
  if (cards[Number(index)] !== undefined) return uncoveredArea(layout, { pile, index: Number(index) });
  throw new RangeError(`The pile ${name} has no card ${excerpt(index)}: it holds ${cards.length}.`);
}
