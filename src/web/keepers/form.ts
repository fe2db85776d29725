import { DEAL_NAMES } from '../../deals/grades';
import { VARIANTS } from '../../games/variants';
import { PALETTE_NAMES } from '../../gfx/palettes';
import { LANGUAGES, type Words } from '../../words/languages';
import { create } from './page';
import type { Choices } from './snippets';

type Name = keyof Words['keepers']['labels'];

/** A control for each attribute that suits a game within a page. The values are shown as they are written. */
export function createForm(words: Words['keepers']): HTMLFormElement {
  const labelled = (name: Name, control: HTMLElement): HTMLElement => create('label', {}, words.labels[name], control);
  const select = (name: Name, options: Readonly<Record<string, string>>): HTMLElement =>
    labelled(
      name,
      create('select', { name }, ...Object.entries(options).map(([value, text]) => new Option(text, value))),
    );
  const choice = (name: Name, values: readonly string[]): HTMLElement =>
    select(name, { '': words.playersChoice, ...Object.fromEntries(values.map((value) => [value, value])) });
  const text = (name: Name, placeholder: string, value = ''): HTMLElement =>
    labelled(name, create('input', { name, placeholder, value, autocomplete: 'off', spellcheck: false }));
  const flag = (name: Name): HTMLElement =>
    create('label', { className: 'flag' }, create('input', { name, type: 'checkbox', value: '' }), words.labels[name]);
  const deal = text('deal', words.anyDeal);
  deal.lastElementChild?.setAttribute('list', 'deals');
  return create(
    'form',
    { ariaLabel: words.settings },
    choice('variant', VARIANTS),
    deal,
    create('datalist', { id: 'deals' }, ...DEAL_NAMES.map((name) => new Option(name))),
    select('start', words.starts),
    choice('mode', ['modern', '1992']),
    choice('lang', LANGUAGES),
    choice('palette', PALETTE_NAMES),
    choice('monitor', ['flat', 'crt']),
    choice('scaling', ['sharp', 'fill']),
    text('storage', 'kosynka'),
    text('width', '100%', '640'),
    text('height', words.fromWidth),
    flag('muted'),
    flag('no-storage'),
  );
}

/** What differs from the defaults. */
export function readForm(form: HTMLFormElement): Choices {
  const controls = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]')];
  const isSet = (control: (typeof controls)[number]): boolean =>
    'checked' in control && control.type === 'checkbox' ? control.checked : control.value.trim() !== '';
  return controls.filter(isSet).map(({ name, value }) => [name, value.trim()]);
}
