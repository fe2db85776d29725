import type { Font } from '../gfx/font';
import type { Rect } from '../gfx/geometry';
import type { Surface } from '../gfx/surface';

// A dialog is a description, which layout, painting, input and the screen reader all read. Only the fields that are
// not readonly change while it is open.

export interface TextPart {
  readonly kind: 'text';
  readonly text: string;
  readonly centred?: boolean;
  /** For a screen reader, in place of the text. */
  readonly spoken?: string;
  /** The first line in view, where the screen is too small for all. */
  top?: number;
}

/** Figures in columns, which are narrowed to fit. */
export interface TablePart {
  readonly kind: 'table';
  readonly rows: readonly (readonly string[])[];
  readonly spoken: string;
  top?: number;
}

/** One of a few values, stepped through by its arrows. Two in a row stand side by side, where they fit. */
export interface ChoicePart {
  readonly kind: 'choice';
  readonly label: string;
  readonly values: readonly string[];
  readonly onSelect: (index: number) => void;
  selected: number;
}

export interface PicturePart {
  readonly kind: 'picture';
  readonly label: string;
  readonly height: number;
  /** It can be painted as low as this. If even that is too high, it is left out. */
  readonly leastHeight?: number;
  readonly paint: (surface: Surface, area: Rect, font: Font) => void;
}

export interface ListRow {
  /** It wraps, and may have line breaks. */
  readonly text: string;
  readonly spoken?: string;
}

export interface ListPart {
  readonly kind: 'list';
  readonly label: string;
  readonly rows: readonly ListRow[];
  readonly mostRows: number;
  /** A picture of the selected row, to the right of the list, if there is room. */
  readonly preview?: {
    readonly width: number;
    readonly height: number;
    readonly paint: (surface: Surface, area: Rect, row: number, font: Font) => void;
  };
  readonly onSelect?: (row: number) => void;
  selected: number;
  top: number;
}

/** Long text that scrolls. A line that starts with `# ` is a heading. */
export interface PagePart {
  readonly kind: 'page';
  readonly label: string;
  readonly text: string;
  top: number;
}

export interface FieldPart {
  readonly kind: 'field';
  readonly label: string;
  readonly maxLength: number;
  readonly numeric: boolean;
  value: string;
  /** The selection, as the browser counts it. */
  start: number;
  end: number;
}

export interface GridCell {
  readonly text: string;
  readonly spoken: string;
  readonly shaded?: boolean;
  readonly framed?: boolean;
  readonly disabled?: boolean;
}

/** Cells under headings, as in a calendar. One is selected. */
export interface GridPart {
  readonly kind: 'grid';
  readonly label: string;
  readonly headings: readonly string[];
  readonly rows: number;
  /** Row by row, with gaps. */
  cells: readonly (GridCell | undefined)[];
  selected: number;
}

export type Part = GridPart | TextPart | TablePart | PicturePart | ListPart | PagePart | FieldPart | ChoicePart;

export type ScrollingPart = TextPart | TablePart | ListPart | PagePart;

export interface Button {
  readonly kind: 'button';
  readonly label: string;
  /** Runs after the dialog has closed, unless the button `stays`. */
  readonly run?: () => void;
  readonly stays?: boolean;
  readonly enabled?: () => boolean;
}

export type Control = GridPart | ListPart | PagePart | FieldPart | ChoicePart | Button;

export interface Dialog {
  readonly title: string;
  /** The width of its content, in characters. The title and the buttons may widen it, and the screen narrow it. */
  readonly columns: number;
  readonly parts: readonly Part[];
  /** Enter presses the first. */
  readonly buttons: readonly Button[];
  /** Runs after it has closed without a button. */
  readonly onCancel?: () => void;
  /** Near the bottom of the screen, to leave the picture behind it in view. */
  readonly low?: boolean;
  /** At the very bottom, with thin margins and no title plate, to leave as much of the picture in view as can be. */
  readonly docked?: boolean;
  /** A note rather than a question: any key or click that it has no use for closes it. */
  readonly dismissOnAnyKey?: boolean;
  /** It may come up under a key that is being tapped, so the focus starts on its last button, which does no harm. */
  readonly focusCancel?: boolean;
  /** The control that has the focus at first, in place of the first one. */
  readonly focus?: Control;
  /** The Undo shortcut closes it and does its work. */
  readonly takesUndo?: boolean;
}

/** What a press has hold of. */
export type Grip =
  | { readonly kind: 'button'; readonly button: Button; readonly inside: boolean }
  | { readonly kind: 'cell'; readonly index: number }
  | { readonly kind: 'scrollbar'; readonly part: ScrollingPart }
  | {
      readonly kind: 'rows';
      readonly part: ScrollingPart;
      readonly y: number;
      readonly top: number;
      readonly scrolled: boolean;
    };

export interface OpenDialog {
  readonly dialog: Dialog;
  focus: Control | undefined;
  grip?: Grip | undefined;
  lastClick?: { readonly row: number; readonly time: number } | undefined;
}

export const button = (label: string, run?: () => void): Button => ({ kind: 'button', label, run });

export const text = (content: string, centred = false): TextPart => ({ kind: 'text', text: content, centred });

export const table = (rows: TablePart['rows'], spoken: string): TablePart => ({ kind: 'table', rows, spoken });

export const choice = (part: Omit<ChoicePart, 'kind'>): ChoicePart => ({ kind: 'choice', ...part });

export const page = (label: string, content: string): PagePart => ({ kind: 'page', label, text: content, top: 0 });

export const list = (part: Omit<ListPart, 'kind' | 'top'>): ListPart => ({ kind: 'list', top: 0, ...part });

/** Its text starts selected, so that typing replaces it. */
export function field(label: string, value: string, maxLength: number, numeric = false): FieldPart {
  return { kind: 'field', label, maxLength, numeric, value, start: 0, end: value.length };
}

export const isEnabled = (control: Control): boolean => control.kind !== 'button' || (control.enabled?.() ?? true);

export const controlsOf = ({ parts, buttons }: Dialog): Control[] => [
  ...parts.filter((part) => part.kind !== 'text' && part.kind !== 'table' && part.kind !== 'picture'),
  ...buttons,
];

export const partId = (index: number): string => `part:${index}`;
export const rowId = (part: number, row: number): string => `row:${part}:${row}`;
export const buttonId = (index: number): string => `button:${index}`;
