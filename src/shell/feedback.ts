import { type Card, cardOf, rankOf, suitOf } from '../core/cards';
import type { Game } from '../core/game';
import type { SoundName } from '../sound/tunes';
import { putBack } from '../table/hand';
import type { CardLook } from '../table/paint';
import { type Button, button, type Dialog, text } from '../widgets/dialog';
import { openDialog } from '../widgets/dialog-input';
import { plainLabel } from '../widgets/text';
import type { Words } from '../words/en';
import { SUIT_SIGNS } from '../words/shared';
import type { App } from './app';
import { LOUDNESS } from './options';

// How every feature speaks to the player.

const LATIN_INDICES = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const RUSSIAN_INDICES = 'Т 2 3 4 5 6 7 8 9 10 В Д К'.split(' ');
const NOTICE_ACTIONS = 6;
const MESSAGE_COLUMNS = 48;

/** A card as its corner shows it: `7♥`. */
export function cardSign({ options }: App, card: Card): string {
  const indices = options.russianIndices ? RUSSIAN_INDICES : LATIN_INDICES;
  return `${indices[rankOf(card) - 1]}${SUIT_SIGNS[suitOf(card)]}`;
}

export function spellOutCards(words: Words, message: string): string {
  return message.replace(/(10|[2-9AJQKТВДК])([♣♠♥♦])/g, (_, index: string, suit: string) => {
    const rank = Math.max(LATIN_INDICES.indexOf(index), RUSSIAN_INDICES.indexOf(index)) + 1;
    return words.cardName(cardOf(rank, SUIT_SIGNS.indexOf(suit)));
  });
}

export const lookOf = ({ options }: App): CardLook => ({
  style: { russianIndices: options.russianIndices, fourColours: options.fourColours },
  back: options.back,
});

export const gameTitle = ({ words }: App, game: Game): string =>
  `${words.variants[game.rules.variant]} ${words.deal(game.deal)}`;

export const titleOf = (app: App, command: keyof Words['commands']): string =>
  plainLabel(app.words.commands[command].label).replace('…', '');

export const announce = (app: App, message: string): void => app.host.announce(spellOutCards(app.words, message));

export function say(app: App, message: string): void {
  app.message = message;
  announce(app, message);
}

export function postNotice(app: App, message: string): void {
  app.notice = { text: message, actionsLeft: NOTICE_ACTIONS };
  app.message = undefined;
  announce(app, message);
}

/** Tells both the player and the page. */
export function report(app: App, code: string, message: string): void {
  postNotice(app, message);
  app.host.emit({ name: 'error', detail: { code, message } });
}

export function sound(app: App, name: SoundName): void {
  const volume = LOUDNESS[app.options.volume];
  if (volume > 0 && !app.paused) app.host.playSound(name, volume);
}

export function showDialog(app: App, dialog: Dialog): void {
  putBack(app.table);
  app.menu = undefined;
  app.dialogs.push(openDialog(dialog, app.touchLayout));
  app.dialogsOpened++;
}

export function closeDialogs(app: App): void {
  for (const { dialog } of app.dialogs.splice(0)) dialog.onCancel?.();
  app.backdrop = undefined;
}

/** A few words and a row of buttons. */
export function showMessage(app: App, title: string, message: string, buttons?: readonly Button[]): void {
  showDialog(app, {
    title,
    columns: MESSAGE_COLUMNS,
    parts: [text(message, message.length <= MESSAGE_COLUMNS)],
    buttons: buttons ?? [button(app.words.buttons.close)],
  });
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function formatSeconds(seconds: number): string {
  const whole = Math.floor(seconds);
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? `${minutes}` : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(whole % 60)}`;
}

/** In local time, year first, which no reader mistakes. */
export function formatDate(time: number): string {
  const date = new Date(time);
  const day = `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
  return `${day} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}
