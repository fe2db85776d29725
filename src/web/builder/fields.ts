import type { ExhibitFault } from '../../words/en/exhibit';
import type { Words } from '../../words/languages';
import { create } from '../keepers/page';

interface Place {
  readonly label: string;
  readonly control: HTMLElement;
  readonly messages: HTMLElement;
}

const fieldOf = (fault: ExhibitFault): string => ('field' in fault ? fault.field : '');

/** The reader speaks of a value as the file has it, and the curator knows it as the list shows it. */
function inFormTerms(fault: ExhibitFault, { label, control }: Place): ExhibitFault {
  const named = { ...fault, field: label } as ExhibitFault;
  if (named.code !== 'wrong-value' || !(control instanceof HTMLSelectElement)) return named;
  const { expected } = named;
  const textOf = (value: string): string => [...control.options].find((each) => each.value === value)?.text ?? value;
  return {
    ...named,
    value: textOf(control.value),
    expected: Array.isArray(expected) ? expected.map(textOf) : expected,
  };
}

/** Knows where each field of the curator's file is in the form, and names its mistakes there. */
export class Fields {
  readonly #places = new Map<string, Place>();

  /** `field` is as the reader names it, such as `pages[2].ru`. Returns the element for its messages. */
  place(field: string, label: string, control: HTMLElement): HTMLElement {
    const messages = create('p', { id: `${field}:faults`, className: 'faults' });
    messages.setAttribute('aria-live', 'polite');
    control.setAttribute('aria-describedby', `${control.getAttribute('aria-describedby') ?? ''} ${messages.id}`.trim());
    this.#places.set(field, { label, control, messages });
    return messages;
  }

  /** Returns the first control that has a mistake, and the messages that belong to none. */
  show(faults: readonly ExhibitFault[], words: Words): { first: HTMLElement | undefined; others: string[] } {
    let first: HTMLElement | undefined;
    for (const [field, place] of this.#places) {
      const own = faults.filter((fault) => fieldOf(fault) === field);
      const text = own.map((fault) => words.exhibitFault(inFormTerms(fault, place))).join('\n');
      // A screen reader would read an unchanged message again.
      if (place.messages.textContent !== text) place.messages.textContent = text;
      place.control.setAttribute('aria-invalid', String(text !== ''));
      if (text) first ??= place.control;
    }
    return { first, others: faults.filter((fault) => !this.#places.has(fieldOf(fault))).map(words.exhibitFault) };
  }
}
