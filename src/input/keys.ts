export interface Key {
  readonly kind: 'key';
  /** As `KeyboardEvent.key`: `Enter`, `F10`, `ArrowUp`, or a character. */
  readonly name: string;
  /** The Latin letter or the digit that the key stands for in a shortcut, on any layout. */
  readonly latin: string;
  /** The same for Russian hot letters. */
  readonly cyrillic: string;
  readonly alt: boolean;
  /** Ctrl or Cmd. */
  readonly ctrl: boolean;
  readonly shift: boolean;
  readonly repeat: boolean;
}

export interface RawKey {
  readonly key: string;
  readonly code?: string;
  readonly altKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly metaKey?: boolean;
  readonly shiftKey?: boolean;
  readonly altGraph?: boolean;
  readonly repeat?: boolean;
}

const MODIFIERS = new Set(['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'NumLock', 'Insert']);

/** The Russian letters on the keys A to Z. */
const RUSSIAN_KEYS = 'фисвуапршолдьтщзйкыегмцчня';
const RUSSIAN_EDGE_KEYS: Readonly<Record<string, string>> = {
  BracketLeft: 'х',
  BracketRight: 'ъ',
  Semicolon: 'ж',
  Quote: 'э',
  Comma: 'б',
  Period: 'ю',
};

/** Undefined for a modifier alone, and for AltGr, which types characters and gives no commands. */
export function keyFrom(raw: RawKey): Key | undefined {
  const ctrl = Boolean(raw.ctrlKey || raw.metaKey);
  if (MODIFIERS.has(raw.key) || raw.altGraph || (raw.altKey && ctrl)) return undefined;
  const typed = raw.key.toLowerCase();
  const code = raw.code ?? '';
  // The letter on the key's cap wins; its place on the board stands in where it has no such letter.
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? '';
  const russianPlace = RUSSIAN_EDGE_KEYS[code] ?? RUSSIAN_KEYS[place.charCodeAt(0) - 'a'.charCodeAt(0)] ?? '';
  return {
    kind: 'key',
    name: raw.key,
    latin: /^[a-z\d]$/.test(typed) ? typed : place,
    cyrillic: /^[а-яё]$/.test(typed) ? typed : russianPlace,
    alt: Boolean(raw.altKey),
    ctrl,
    shift: Boolean(raw.shiftKey),
    repeat: Boolean(raw.repeat),
  };
}

export const isPlain = (key: Key): boolean => !key.alt && !key.ctrl;

/** Keys that stay the browser's whatever is open. */
export function isBrowserKey({ name, latin, alt, ctrl }: Key): boolean {
  if (alt) return name.startsWith('Arrow') || name === 'Home' || name === 'F4' || ['d', 'e', 'f'].includes(latin);
  return ctrl ? latin !== 'z' && latin !== 'y' : /^F([4-9]|1[1-9])$/.test(name);
}

/** Matches a shortcut as the menus write it: `F2`, `H`, `Alt+U`, `Ctrl+Shift+Z`. */
export function matchesShortcut(key: Key, shortcut: string): boolean {
  const parts = shortcut.split('+');
  const name = parts.at(-1) ?? '';
  const isLetter = name.length === 1;
  const shiftMatters = !isLetter || key.ctrl;
  return (
    key.alt === parts.includes('Alt') &&
    key.ctrl === parts.includes('Ctrl') &&
    (!shiftMatters || key.shift === parts.includes('Shift')) &&
    (isLetter ? key.latin === name.toLowerCase() : key.name === name)
  );
}
