import type { AccessibleNode } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { type Key, keyFrom } from '../../../input/keys';
import { type ActionButton, BUTTON_NAMES, type PadButton, type PadInput, type PadLayout } from '../../../input/pad';
import { titleId } from '../../../widgets/menu-accessible';
import type { StatusButton } from '../../../widgets/status-line';
import type { Words } from '../../../words/languages';
import type { Layer } from '../layers/layer';
import type { Settings } from '../options/settings';

// A gamepad presses keys, so whatever the keyboard can work, it can too. The status line names its buttons instead.

const DIGITS = '0123456789';

/** Away from the cards. */
const KEYS: Readonly<Record<PadButton, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  play: 'Enter',
  undo: 'Escape',
  draw: 'Tab',
  hint: 'PageDown',
  menu: 'Escape',
};

/** The buttons that may stand for each shortcut of the status line. The first that is free does. */
const STAND_INS: Readonly<Record<string, readonly ActionButton[]>> = {
  Enter: ['play'],
  'Alt+U': ['undo'],
  F: ['hint'],
  H: ['hint'],
  F10: ['menu'],
  Esc: ['undo', 'menu', 'hint'],
};

function assign(buttons: readonly StatusButton[]): Map<ActionButton, StatusButton> {
  const assigned = new Map<ActionButton, StatusButton>();
  for (const [shortcut, standIns] of Object.entries(STAND_INS)) {
    const button = buttons.find((each) => each.shortcut === shortcut);
    const free = standIns.find((name) => !assigned.has(name));
    if (button && free) assigned.set(free, button);
  }
  return assigned;
}

const isAtCards = (top: Layer): boolean => top.pointerOverlay !== undefined;

function focusedField(top: Layer): AccessibleNode['field'] {
  const { nodes, focus } = top.describe();
  return nodes.flatMap(({ children }) => children ?? []).find(({ id }) => id === focus)?.field;
}

/** As on an arcade's table of scores: up and down change the last character, right adds one, left erases one. */
function spell({ value, maxLength, numeric }: NonNullable<AccessibleNode['field']>, alphabet: string, way: PadButton) {
  const characters = [...value];
  const choices = numeric ? DIGITS : alphabet + DIGITS;
  if (way === 'right') return (value + choices.charAt(0)).slice(0, maxLength);
  const last = choices.indexOf(characters.pop()?.toUpperCase() ?? '\n');
  const next = way === 'up' ? (last + 1) % choices.length : Math.max(last, 0) - 1;
  return characters.join('') + (way === 'left' ? '' : choices.at(next));
}

function shortcutFor({ options }: Settings, top: Layer, button: PadButton): string {
  const assigned = assign(top.status?.().buttons ?? []).get(button as ActionButton);
  if (assigned) return assigned.shortcut;
  if (!isAtCards(top)) return KEYS[button];
  const atCards = {
    ...KEYS,
    play: options.oneTap ? 'P' : 'Enter',
    draw: 'D',
    undo: 'Alt+U',
    hint: 'H',
    menu: 'F10',
  };
  return atCards[button];
}

/** What the press means on the top layer. */
export function inputFromPad(settings: Settings, top: Layer, { button, repeat }: PadInput): Input {
  const field = KEYS[button].startsWith('Arrow') && !isAtCards(top) ? focusedField(top) : undefined;
  if (field) {
    const value = spell(field, settings.words.pad.letters, button);
    return { kind: 'text', value, start: value.length, end: value.length };
  }
  const shortcut = shortcutFor(settings, top, button);
  // F10 would only light the bar.
  if (shortcut === 'F10') return { kind: 'activate', id: titleId(0) };
  const key = shortcut === 'Esc' ? 'Escape' : shortcut.replace('Alt+', '');
  return keyFrom({ key, altKey: shortcut.startsWith('Alt+'), repeat }) as Key;
}

const prompt = (shortcut: string, label: string): StatusButton => ({ id: '', shortcut, label, urgent: false });

/** For a layer with no status line of its own, such as a dialog. */
export function dialogPrompts({ pad: words }: Words, top: Layer, layout: PadLayout): StatusButton[] {
  const names = BUTTON_NAMES[layout];
  const more = focusedField(top)
    ? [prompt('▲▼', words.change), prompt('►', words.add), prompt('◄', words.erase)]
    : [prompt(names.draw, words.next)];
  return [prompt(names.play, words.choose), prompt(names.undo, words.back), ...more];
}

/** A status line's buttons, under the names of the pad's. Those that it has no button for are left out. */
export function padPrompts(
  words: Words,
  top: Layer,
  layout: PadLayout,
  buttons: readonly StatusButton[],
): StatusButton[] {
  const names = BUTTON_NAMES[layout];
  const assigned = assign(buttons);
  const atCards = { play: words.pad.play, draw: words.table.draw };
  return (Object.keys(names) as ActionButton[]).flatMap((name) => {
    const button = assigned.get(name);
    if (button) return { ...button, shortcut: names[name] };
    return isAtCards(top) && (name === 'play' || name === 'draw') ? prompt(names[name], atCards[name]) : [];
  });
}
