import type { BuilderWords } from '../../words/builder';
import type { Words } from '../../words/languages';
import { create } from '../keepers/page';
import type { Draft } from './draft';
import type { Fields } from './fields';
import type { Subject } from './preview';

/** What the parts of the form are handed. A control writes to the draft as it is changed. */
export interface Editor {
  readonly draft: Draft;
  readonly words: BuilderWords;
  readonly gameWords: Words;
  readonly fields: Fields;
  /** Builds the form again after a change to a list, and gives the focus to the control of that id. */
  readonly rebuild: (focus: string) => void;
  /** Removes something by `action`, and offers to undo that. */
  readonly remove: (name: string, action: () => void) => void;
  readonly addPhotographs: () => void;
  readonly showInPreview: (subject: Subject, name: string) => void;
}

export const hint = (text: string): HTMLElement => create('p', { className: 'hint' }, text);

export const row = (...children: (Node | string)[]): HTMLElement => create('div', { className: 'row' }, ...children);

export const section = (title: string, ...children: Node[]): HTMLElement =>
  create('section', {}, create('h2', {}, title), ...children);

export const group = (legend: string, ...children: Node[]): HTMLElement =>
  create('fieldset', {}, create('legend', {}, legend), ...children);

/** `context` tells it from others of its name, for a screen reader. Without `onclick` it is greyed, but keeps the focus. */
export function button(id: string, text: string, onclick: (() => void) | undefined, context?: string): HTMLElement {
  const element = create('button', { id, type: 'button', onclick: onclick ?? null }, text);
  if (context) element.setAttribute('aria-label', `${text}: ${context}`);
  if (!onclick) element.setAttribute('aria-disabled', 'true');
  return element;
}

export function checkbox(id: string, text: string, checked: boolean, set: (isOn: boolean) => void, context?: string) {
  const box = create('input', { id, type: 'checkbox', checked, oninput: () => set(box.checked) });
  if (context) box.setAttribute('aria-label', `${text}: ${context}`);
  return { box, label: create('label', { className: 'flag' }, box, text) };
}

/** Adds the name to the list, or takes it out. */
export function setMember(list: string[], name: string, isMember: boolean): void {
  list.splice(0, list.length, ...list.filter((each) => each !== name), ...(isMember ? [name] : []));
}

export interface TextField {
  /** As the reader names it. */
  readonly field: string;
  readonly label: string;
  /** What it is part of, where the label alone would not tell a screen reader. */
  readonly context?: string;
  readonly note?: string;
  readonly placeholder?: string;
  /** With more than one, it takes line breaks. */
  readonly rows?: number;
  readonly value: string;
  readonly set: (text: string) => void;
}

export function textField({ fields }: Editor, given: TextField): HTMLElement {
  const { field: id, label, context, note, placeholder = '', rows = 1, value, set } = given;
  const properties = { id, value, placeholder, autocomplete: 'off', oninput: () => set(control.value) } as const;
  const control: HTMLTextAreaElement | HTMLInputElement =
    rows > 1 ? create('textarea', { ...properties, rows }) : create('input', properties);
  const notes = note ? [Object.assign(hint(note), { id: `${id}:note` })] : [];
  if (note) control.setAttribute('aria-describedby', `${id}:note`);
  if (context) control.setAttribute('aria-label', `${context}: ${label}`);
  const parts = [
    create('label', { htmlFor: id }, label),
    control,
    fields.place(id, context ?? label, control),
    ...notes,
  ];
  return create('div', { className: 'field' }, ...parts);
}

/** While the focus is in the element, the preview shows that subject. */
export function previewing(editor: Editor, subject: Subject, name: string, element: HTMLElement): HTMLElement {
  // On the way down, so that the innermost element has the last word.
  element.addEventListener('focusin', () => editor.showInPreview(subject, name), { capture: true });
  return element;
}
