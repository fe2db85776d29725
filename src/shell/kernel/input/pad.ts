import type { AccessibleNode } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { type Key, keyFrom } from '../../../input/keys';
import { type ActionButton, BUTTON_NAMES, type PadButton, type PadLayout } from '../../../input/pad';
import { titleId } from '../../../widgets/menu-accessible';
import type { StatusButton } from '../../../widgets/status-line';
import type { Layer, PadKeys } from '../layers/layer';
import type { Settings } from '../options/settings';

// A gamepad presses keys, so whatever the keyboard can work, it can too. One table says which, and names the buttons.

const DIGITS = '0123456789';

/** Unless the layer has another use for the button. */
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
  T: ['hint'],
  E: ['hint'],
  H: ['hint'],
  'Alt+M': ['hint'],
  F10: ['menu'],
  Esc: ['undo', 'menu', 'hint'],
};

function assign(buttons: readonly StatusButton[]): PadKeys {
  const assigned: PadKeys = {};
  for (const [shortcut, standIns] of Object.entries(STAND_INS)) {
    const button = buttons.find((each) => each.shortcut === shortcut);
    const free = standIns.find((name) => !assigned[name]);
    if (button && free) assigned[free] = button;
  }
  return assigned;
}

const isAtCards = (top: Layer): boolean => top.pointerOverlay !== undefined;

function focusedField(top: Layer): AccessibleNode['field'] {
  // A layer that has a status line has no field, and its description holds these prompts.
  if (top.status) return undefined;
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

/** What the buttons do on a layer, as far as it is worth saying. It follows from the layer's status line or description. */
function keysOf({ options, words }: Settings, top: Layer): PadKeys {
  const key = (shortcut: string, label: string) => ({ shortcut, label });
  if (top.padKeys) return top.padKeys();
  if (top.status) {
    const atCards = { play: key(options.oneTap ? 'P' : 'Enter', words.pad.play), draw: key('D', words.table.draw) };
    return { ...(isAtCards(top) && atCards), ...assign(top.status().buttons) };
  }
  const { nodes, focus } = top.describe();
  // With no controls in it, it is a show, which any press ends.
  if (!nodes.some(({ children }) => children)) return { play: key('Enter', words.pad.next) };
  const hasMore = nodes.some(({ children }) => children?.some(({ id, role }) => role === 'button' && id !== focus));
  return {
    play: key('Enter', words.pad.choose),
    undo: key('Esc', words.pad.back),
    ...(hasMore && !focusedField(top) && { draw: key('Tab', words.pad.switch) }),
  };
}

/** What the press means on the top layer. */
export function inputFromPad(settings: Settings, top: Layer, button: PadButton, repeat: boolean): Input {
  const field = KEYS[button].startsWith('Arrow') ? focusedField(top) : undefined;
  if (field) {
    const value = spell(field, settings.words.pad.letters, button);
    return { kind: 'text', value, start: value.length, end: value.length };
  }
  const shortcut = keysOf(settings, top)[button]?.shortcut ?? KEYS[button];
  // F10 would only light the bar.
  if (shortcut === 'F10') return { kind: 'activate', id: titleId(0) };
  const key = shortcut === 'Esc' ? 'Escape' : shortcut.replace('Alt+', '');
  return keyFrom({ key, altKey: shortcut.startsWith('Alt+'), repeat }) as Key;
}

/** What the status line says to a player with a pad: each button by its name, and what it does on the top layer. */
export function padPrompts(settings: Settings, top: Layer, layout: PadLayout): StatusButton[] {
  const { change, add, erase } = settings.words.pad;
  const spelling = { up: { label: change }, right: { label: add }, left: { label: erase } };
  const field = focusedField(top);
  const keys: Partial<Record<PadButton, { label: string }>> = { ...keysOf(settings, top), ...(field && spelling) };
  const names = { ...BUTTON_NAMES[layout], up: '▲▼', right: field ? '►' : '◄►', left: '◄' };
  return (Object.keys(names) as (keyof typeof names)[]).flatMap((name) => {
    const key = keys[name];
    return key ? { id: '', urgent: false, ...key, shortcut: names[name] } : [];
  });
}
