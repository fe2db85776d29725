import { playText } from '../core/game';
import { type Intent, parseMove, parsePile } from '../core/moves';
import { cardsIn } from '../core/position';
import type { Result, View } from '../core/public-types';
import { viewOf } from '../core/view';
import { parseDealOrName } from '../deals/grades';
import { isVariant, VARIANTS } from '../games/variants';
import type { Rect } from '../gfx/geometry';
import { readSaveFile, writeSaveFile } from '../saves/save-file';
import { topPlace, uncoveredArea } from '../table/layout';
import { excerpt } from '../words/common';
import type { App } from './app';
import { say } from './feedback';
import { badDealText, refusalText } from './format';
import { dealGame, repeatGame } from './session/games';
import { playIntent, redo, undo } from './session/moves';

const refused = (code: string, message: string): Result<View> => ({ ok: false, code, message });

/** What a page's script may do with the game. A call that is refused changes nothing. */
export class Remote {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  view(): View {
    return viewOf(this.#app.session.game);
  }

  newGame(variant: unknown, deal: unknown): Result<View> {
    const app = this.#app;
    const chosen = variant ?? app.options.variant;
    if (!isVariant(chosen)) return refused('bad-variant', app.words.badVariant(variant, VARIANTS));
    const number = parseDealOrName(deal);
    if (deal !== undefined && deal !== null && number === undefined)
      return refused('bad-deal', badDealText(app.words, deal));
    return this.#perform(() => {
      if (chosen !== app.options.variant) app.settings.choose('variant', chosen);
      dealGame(app, chosen, number);
    });
  }

  play(move: unknown): Result<View> {
    const app = this.#app;
    const text = typeof move === 'string' ? move : `<${excerpt(move)}>`;
    const tried = playText(app.session.game, text);
    if (tried.ok) return this.#perform(() => playIntent(app, parseMove(text) as Intent));
    say(app, refusalText(app, tried.fault));
    return refused(tried.fault.code, app.words.refusal(tried.fault, app.words.cardName));
  }

  /** Unlike the player's Undo, it never leaves the game for an earlier one. */
  undo(): Result<View> {
    return this.#performIf(this.#app.session.canUndo, undo);
  }

  redo(): Result<View> {
    return this.#performIf(this.#app.session.game.future !== undefined, redo);
  }

  repeat(): Result<View> {
    return this.#performIf(this.#app.session.canUndo, repeatGame);
  }

  save(): string {
    return writeSaveFile(this.#app.session.current);
  }

  load(file: string | Uint8Array): Result<View> {
    const { words, session } = this.#app;
    const save = readSaveFile(file);
    if (!save.ok) return refused(save.fault.code, words.fileFault(save.fault, words.cardName));
    return this.#perform(() => session.load({ session: save.value }));
  }

  locate(name: string, index: number | undefined): Rect {
    const { position, layout } = this.#app.table;
    const pile = parsePile(name);
    if (pile === undefined || !position.piles[pile]) throw new RangeError(`This game has no pile "${excerpt(name)}".`);
    if (index === undefined) return uncoveredArea(layout, topPlace(layout, pile));
    const cards = cardsIn(position, pile);
    if (cards[Number(index)] !== undefined) return uncoveredArea(layout, { pile, index: Number(index) });
    throw new RangeError(`The pile ${name} has no card ${excerpt(index)}: it holds ${cards.length}.`);
  }

  #perform(action: (app: App) => void): Result<View> {
    const app = this.#app;
    app.kiosk?.noteInput();
    app.layers.clear();
    action(app);
    return { ok: true, value: this.view() };
  }

  /** With nothing to do, it does not even close the player's dialog. */
  #performIf(isPossible: boolean, action: (app: App) => void): Result<View> {
    return isPossible ? this.#perform(action) : { ok: true, value: this.view() };
  }
}
