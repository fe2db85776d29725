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
import { badDealText, refusalText } from './kernel/format';
import type { Services } from './kernel/services';
import { playIntent } from './kernel/session/moves';

type Needs = Pick<Services, 'settings' | 'feedback' | 'session' | 'dealer' | 'view' | 'layers' | 'input'>;

const refused = (code: string, message: string): Result<View> => ({ ok: false, code, message });

/** What a page's script may do with the game. A call that is refused changes nothing. */
export class Remote {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  view(): View {
    return viewOf(this.#needs.session.game);
  }

  newGame(variant: unknown, deal: unknown): Result<View> {
    const { settings, dealer } = this.#needs;
    const chosen = variant ?? settings.options.variant;
    if (!isVariant(chosen)) return refused('bad-variant', settings.words.badVariant(variant, VARIANTS));
    const number = parseDealOrName(deal);
    if (deal !== undefined && deal !== null && number === undefined)
      return refused('bad-deal', badDealText(settings.words, deal));
    return this.#perform(() => {
      if (chosen !== settings.options.variant) settings.choose('variant', chosen);
      dealer.deal(chosen, number);
    });
  }

  play(move: unknown): Result<View> {
    const { session, settings, feedback } = this.#needs;
    const text = typeof move === 'string' ? move : `<${excerpt(move)}>`;
    const tried = playText(session.game, text);
    if (tried.ok) return this.#perform(() => playIntent(this.#needs, parseMove(text) as Intent));
    feedback.say(refusalText(settings, tried.fault));
    return refused(tried.fault.code, settings.words.refusal(tried.fault, settings.words.cardName));
  }

  /** Unlike the player's Undo, it never leaves the game for an earlier one. */
  undo(): Result<View> {
    return this.#performIf(this.#needs.session.canUndo, () => this.#needs.session.undo());
  }

  redo(): Result<View> {
    return this.#performIf(this.#needs.session.game.future !== undefined, () => this.#needs.session.redo());
  }

  repeat(): Result<View> {
    return this.#performIf(this.#needs.session.canUndo, () => this.#needs.dealer.repeat());
  }

  save(): string {
    return writeSaveFile(this.#needs.session.current);
  }

  load(file: string | Uint8Array): Result<View> {
    const { session } = this.#needs;
    const { words } = this.#needs.settings;
    const save = readSaveFile(file);
    if (!save.ok) return refused(save.fault.code, words.fileFault(save.fault, words.cardName));
    return this.#perform(() => session.load({ session: save.value }));
  }

  locate(name: string, index: number | undefined): Rect {
    const { position, layout } = this.#needs.view.table;
    const pile = parsePile(name);
    if (pile === undefined || !position.piles[pile]) throw new RangeError(`This game has no pile "${excerpt(name)}".`);
    if (index === undefined) return uncoveredArea(layout, topPlace(layout, pile));
    const cards = cardsIn(position, pile);
    if (cards[Number(index)] !== undefined) return uncoveredArea(layout, { pile, index: Number(index) });
    throw new RangeError(`The pile ${name} has no card ${excerpt(index)}: it holds ${cards.length}.`);
  }

  #perform(action: () => void): Result<View> {
    this.#needs.input.note('input');
    this.#needs.layers.clear();
    action();
    return { ok: true, value: this.view() };
  }

  /** With nothing to do, it does not even close the player's dialog. */
  #performIf(isPossible: boolean, action: () => void): Result<View> {
    return isPossible ? this.#perform(action) : { ok: true, value: this.view() };
  }
}
