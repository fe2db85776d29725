import { clamp, contains, grow } from '../gfx/geometry';
import { isSoonAfter, staysOn, targetAt } from '../input/gestures';
import type { Input, PointerInput } from '../input/input';
import { isBrowserKey, type Key } from '../input/keys';
import {
  type Button,
  buttonId,
  type ChoicePart,
  controlsOf,
  type Dialog,
  isEnabled,
  type ListPart,
  type OpenDialog,
  partId,
  rowId,
  type ScrollingPart,
} from './dialog';
import { choiceArrows, type DialogLayout, layoutDialog, type Scroller, topRow } from './dialog-layout';
import { cellAt, pressGridKey, selectCell } from './grid';
import type { ScreenStyle } from './screen-style';
import { isHotKey } from './text';

/** `passed`: the input is the browser's, such as a key that edits the text field. */
export type DialogReply = Button | 'cancel' | 'taken' | 'passed';

const scrollerOf = (layout: DialogLayout, part: ScrollingPart): Scroller =>
  layout.parts.find((placed) => placed.part === part)?.scroller as Scroller;

/** The first part that has more than it shows. */
const overflowingPart = (layout: DialogLayout): ScrollingPart | undefined =>
  layout.parts.find(({ scroller }) => scroller?.bar)?.part as ScrollingPart | undefined;

function turn(part: ChoicePart, step: number): DialogReply {
  part.selected = (part.selected + step + part.values.length) % part.values.length;
  part.onSelect(part.selected);
  return 'taken';
}

function scroll(part: ScrollingPart, scroller: Scroller, top: number): void {
  part.top = topRow({ ...part, top }, scroller);
  // The selection stays in view, so that a button never acts on a row that cannot be seen.
  if (part.kind === 'list') mark(part, clamp(part.selected, part.top, part.top + scroller.visible - 1));
}

function mark(part: ListPart, row: number): void {
  if (row === part.selected) return;
  part.selected = row;
  part.onSelect?.(row);
}

function select(part: ListPart, scroller: Scroller, row: number): void {
  const selected = clamp(row, 0, Math.max(0, part.rows.length - 1));
  mark(part, selected);
  scroll(part, scroller, clamp(part.top, selected - scroller.visible + 1, selected));
}

export function openDialog(dialog: Dialog, style: ScreenStyle): OpenDialog {
  for (const { part, scroller } of layoutDialog(dialog, style).parts) {
    if (part.kind === 'list' && scroller) select(part, scroller, part.selected);
  }
  const first = dialog.focusCancel ? dialog.buttons.at(-1) : controlsOf(dialog).find(isEnabled);
  return { dialog, focus: dialog.focus ?? first };
}

const pressIfEnabled = (button: Button | undefined): DialogReply => (button && isEnabled(button) ? button : 'taken');

function moveFocus(open: OpenDialog, step: number): DialogReply {
  const controls = controlsOf(open.dialog).filter((control) => isEnabled(control) || control === open.focus);
  open.focus = controls.at(((open.focus ? controls.indexOf(open.focus) : 0) + step) % controls.length);
  return 'taken';
}

function rowsForKey(name: string, { visible, total }: Scroller): number | undefined {
  const steps = { ArrowUp: -1, ArrowDown: 1, PageUp: 1 - visible, PageDown: visible - 1, Home: -total, End: total };
  return new Map(Object.entries(steps)).get(name);
}

const CHOICE_STEPS = new Map(Object.entries({ ArrowLeft: -1, ArrowRight: 1, ' ': 1 }));

function pressKey(open: OpenDialog, layout: DialogLayout, key: Key): DialogReply {
  const { focus, dialog } = open;
  const isTyping = focus?.kind === 'field';
  if (key.ctrl || isBrowserKey(key)) return 'passed';
  if (key.name === 'Escape' || (key.name === 'Backspace' && !isTyping)) return 'cancel';
  if (key.name === 'Tab') return moveFocus(open, key.shift ? -1 : 1);
  const step = focus?.kind === 'choice' ? CHOICE_STEPS.get(key.name) : undefined;
  if (focus?.kind === 'choice' && step) return turn(focus, step);
  if (key.name === 'Enter' || (key.name === ' ' && !isTyping)) {
    if (key.alt) return 'passed';
    // A key that is still held down must not answer the question that it has just brought up.
    return key.repeat ? 'taken' : pressIfEnabled(focus?.kind === 'button' ? focus : dialog.buttons[0]);
  }
  if (isTyping && !key.alt) return 'passed';
  const hot = dialog.buttons.find((button) => isHotKey(button.label, key));
  if (hot) return key.repeat ? 'taken' : pressIfEnabled(hot);
  if (focus?.kind === 'grid' && pressGridKey(focus, key.name)) return 'taken';
  const part = focus?.kind === 'list' || focus?.kind === 'page' ? focus : overflowingPart(layout);
  if (part && (part === focus || part.kind !== 'list')) {
    const scroller = scrollerOf(layout, part);
    const rows = rowsForKey(key.name, scroller);
    if (rows !== undefined) {
      if (part.kind === 'list') select(part, scroller, part.selected + rows);
      else scroll(part, scroller, topRow(part, scroller) + rows);
      return 'taken';
    }
  }
  if (key.name === 'ArrowLeft' || key.name === 'ArrowUp') return moveFocus(open, -1);
  if (key.name === 'ArrowRight' || key.name === 'ArrowDown') return moveFocus(open, 1);
  if (dialog.dismissOnAnyKey && !key.repeat) return 'cancel';
  return key.alt ? 'passed' : 'taken';
}

function dragBar(part: ScrollingPart, scroller: Scroller, y: number): void {
  const { bar, total, visible } = scroller;
  if (!bar) return;
  const share = (y - bar.y - bar.width) / Math.max(1, bar.height - 2 * bar.width);
  scroll(part, scroller, Math.round(share * total - visible / 2));
}

function press(open: OpenDialog, layout: DialogLayout, pointer: PointerInput): void {
  const button = targetAt(layout.buttons, pointer)?.button;
  open.grip = button && isEnabled(button) ? { kind: 'button', button, inside: true } : undefined;
  const placed = layout.parts.find(({ area }) => contains(area, pointer));
  if (!placed || placed.part.kind === 'picture') return;
  const { part, area, scroller } = placed;
  if (part.kind !== 'text' && part.kind !== 'table') {
    open.focus = part;
    open.grip = undefined;
  }
  if (part.kind === 'choice') turn(part, contains(grow(choiceArrows(area, layout.font)[0], 8), pointer) ? -1 : 1);
  if (part.kind === 'grid' && selectCell(part, cellAt(part, area, pointer, layout.font))) {
    open.grip = { kind: 'cell', index: part.selected };
  }
  if (part.kind === 'field' || part.kind === 'choice' || part.kind === 'grid' || !scroller) return;
  const { bar, rows } = scroller;
  const top = topRow(part, scroller);
  if (contains(rows, pointer)) open.grip = { kind: 'rows', part, y: pointer.y, top, scrolled: false };
  if (!bar || !contains(bar, pointer)) return;
  const step = part.kind === 'list' ? 1 : Math.min(3, scroller.visible - 1);
  if (pointer.y < bar.y + bar.width) scroll(part, scroller, top - step);
  else if (pointer.y >= bar.y + bar.height - bar.width) scroll(part, scroller, top + step);
  else {
    open.grip = { kind: 'scrollbar', part };
    dragBar(part, scroller, pointer.y);
  }
}

function drag(open: OpenDialog, layout: DialogLayout, pointer: PointerInput): void {
  const { grip } = open;
  if (grip?.kind === 'button') {
    const inside = layout.buttons.some(({ button, area }) => button === grip.button && staysOn(area, pointer));
    open.grip = { ...grip, inside };
  } else if (grip?.kind === 'scrollbar') {
    dragBar(grip.part, scrollerOf(layout, grip.part), pointer.y);
  } else if (grip?.kind === 'rows') {
    const scroller = scrollerOf(layout, grip.part);
    scroll(grip.part, scroller, grip.top + Math.round((grip.y - pointer.y) / scroller.rowHeight));
    if (topRow(grip.part, scroller) !== grip.top) open.grip = { ...grip, scrolled: true };
  }
}

/** A second click on a row or a cell presses the first button. */
function click(open: OpenDialog, row: number, time: number): DialogReply {
  const isDouble = open.lastClick?.row === row && isSoonAfter(open.lastClick.time, time);
  open.lastClick = isDouble ? undefined : { row, time };
  return isDouble ? pressIfEnabled(open.dialog.buttons[0]) : 'taken';
}

function release(open: OpenDialog, layout: DialogLayout, time: number): DialogReply {
  const { grip } = open;
  open.grip = undefined;
  if (grip?.kind === 'button') return grip.inside ? pressIfEnabled(grip.button) : 'taken';
  if (grip?.kind === 'cell') return click(open, grip.index, time);
  if (grip?.kind !== 'rows' || grip.part.kind !== 'list' || grip.scrolled) return 'taken';
  const scroller = scrollerOf(layout, grip.part);
  const row = grip.top + Math.floor((grip.y - scroller.rows.y) / scroller.rowHeight);
  if (row >= scroller.total) return 'taken';
  select(grip.part, scroller, row);
  return click(open, row, time);
}

function activate(open: OpenDialog, layout: DialogLayout, id: string): DialogReply {
  layout.parts.forEach(({ part, scroller }, index) => {
    if (part.kind === 'choice' && partId(index) === id) {
      open.focus = part;
      turn(part, 1);
    }
    if (
      part.kind === 'grid' &&
      selectCell(
        part,
        part.cells.findIndex((_, cell) => rowId(index, cell) === id),
      )
    )
      open.focus = part;
    if (part.kind !== 'list' || !scroller) return;
    const row = part.rows.findIndex((_, candidate) => rowId(index, candidate) === id);
    if (row < 0) return;
    open.focus = part;
    select(part, scroller, row);
  });
  return pressIfEnabled(open.dialog.buttons.find((_, index) => buttonId(index) === id));
}

export function handleDialog(open: OpenDialog, input: Input, style: ScreenStyle, time: number): DialogReply {
  const layout = layoutDialog(open.dialog, style);
  if (input.kind === 'key') return pressKey(open, layout, input);
  if (input.kind === 'activate') return activate(open, layout, input.id);
  if (input.kind === 'text') {
    const part = open.dialog.parts.find((candidate) => candidate.kind === 'field');
    if (part) Object.assign(part, { value: input.value.slice(0, part.maxLength), start: input.start, end: input.end });
  } else if (input.kind === 'wheel') {
    const part = overflowingPart(layout);
    if (!part) return 'passed';
    const scroller = scrollerOf(layout, part);
    scroll(part, scroller, topRow(part, scroller) + input.rows);
  } else if (input.phase === 'down') {
    press(open, layout, input);
    if (open.dialog.dismissOnAnyKey && !open.grip) return 'cancel';
  } else if (input.phase === 'move' || input.phase === 'up') {
    drag(open, layout, input);
    if (input.phase === 'up') return release(open, layout, time);
  } else {
    open.grip = undefined;
  }
  return 'taken';
}
