import { VARIANTS } from '../../games/variants';
import { IDLE_SECONDS, OPTION_VALUES, type OptionName, titleOf } from '../../shell/index';
import { LANGUAGES } from '../../words/languages';
import { create } from '../keepers/page';
import { checkbox, type Editor, group, hint, previewing, section, setMember, textField } from './controls';

// The parts of the form that set what a visitor is offered.

/** The other two are what the game remembers of a player at home. */
type FormOption = Exclude<OptionName, 'winnableOnly' | 'newcomer'>;

interface OptionWords {
  readonly label: string;
  readonly values: Readonly<Record<string, string>>;
}

const namesOf = <Name extends string>(names: readonly Name[], nameOf: (name: Name) => string) =>
  Object.fromEntries(names.map((name) => [name, nameOf(name)]));

/** In the game's own words, where it has them. */
function optionWords({ words, gameWords }: Editor): Record<FormOption, OptionWords> {
  const toggle = (name: Parameters<typeof titleOf>[1]): OptionWords => ({
    label: titleOf(gameWords, name),
    values: gameWords.looks.options.animation.values,
  });
  const kinds = OPTION_VALUES.dealKind.filter((kind) => kind !== 'unchosen' && kind !== 'random');
  return {
    variant: { label: words.options.variant, values: namesOf(VARIANTS, (name) => gameWords.variants[name].name) },
    language: { label: words.options.language, values: words.languageNames },
    dealKind: { label: gameWords.chooser.deal, values: namesOf(kinds, (kind) => gameWords.chooser.kinds[kind].name) },
    volume: { label: titleOf(gameWords, 'volume'), values: gameWords.volumes },
    ...gameWords.looks.options,
    oneTap: toggle('oneTap'),
    autoHome: toggle('autoHome'),
    markTargets: toggle('markTargets'),
    markTwin: toggle('markTwin'),
    clock: toggle('clock'),
    mode: words.options.mode,
  };
}

function optionRow({ draft, words, fields }: Editor, name: string, { label, values }: OptionWords): HTMLElement {
  const id = `options.${name}`;
  const chosen = draft.options[name] ?? '';
  // A file that was opened may have a value that is of use only outside a kiosk.
  const choices = { '': words.options.usual, ...values, ...(chosen && !values[chosen] && { [chosen]: chosen }) };
  const select: HTMLSelectElement = create(
    'select',
    { id, oninput: () => Object.assign(draft.options, { [name]: select.value }) },
    ...Object.entries(choices).map(([value, text]) => new Option(text, value, false, value === chosen)),
  );
  const setLock = (isOn: boolean): void => setMember(draft.locked, name, isOn);
  const lock = checkbox(`locked.${name}`, words.options.lock, draft.locked.includes(name), setLock, label);
  const parts = [create('label', { htmlFor: id }, label), select, lock.label, fields.place(id, label, select)];
  return create('div', { className: 'option' }, ...parts);
}

export function optionsSection(editor: Editor): HTMLElement {
  const { heading, note } = editor.words.options;
  const rows = Object.entries(optionWords(editor)).map(([name, words]) => optionRow(editor, name, words));
  return previewing(editor, { scene: 'game' }, editor.words.scenes.names.game, section(heading, hint(note), ...rows));
}

export function offerSection(editor: Editor): HTMLElement {
  const { draft, words, fields } = editor;
  const options = optionWords(editor);
  const choices = (list: 'variants' | 'languages', all: readonly string[], { values }: OptionWords): HTMLElement => {
    const boxes = all.map((name) =>
      checkbox(`${list}.${name}`, values[name] ?? name, draft[list].includes(name), (isOn) => {
        draft[list] = all.filter((each) => (each === name ? isOn : draft[list].includes(each)));
        // Each language has its own fields for text.
        if (list === 'languages') editor.rebuild(`${list}.${name}`);
      }),
    );
    const faults = fields.place(list, words.offer[list], boxes[0]?.box as HTMLElement);
    return group(words.offer[list], ...boxes.map(({ label }) => label), faults);
  };
  const slots = checkbox('slots', words.offer.slots, draft.slots, (isOn) => Object.assign(draft, { slots: isOn }));
  const parts = [choices('languages', LANGUAGES, options.language), choices('variants', VARIANTS, options.variant)];
  return previewing(editor, {}, '', section(words.offer.heading, ...parts, slots.label));
}

export function kioskSection(editor: Editor): HTMLElement {
  const { draft, words } = editor;
  const text = (field: 'idleSeconds' | 'home' | 'staffPin', placeholder: string): HTMLElement => {
    const set = (typed: string): unknown => Object.assign(draft, { [field]: typed });
    return textField(editor, { field, ...words.kiosk[field], placeholder, value: draft[field], set });
  };
  const fields = [text('idleSeconds', String(IDLE_SECONDS.usual)), text('staffPin', ''), text('home', 'https://')];
  return previewing(editor, {}, '', section(words.kiosk.heading, ...fields));
}
