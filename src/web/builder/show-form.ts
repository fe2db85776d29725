import { CAPTION_COLUMNS, CAPTION_LINES } from '../../scenes/picture';
import { MOST_PAGES, MOST_PICTURES } from '../../shell/index';
import { LANGUAGES } from '../../words/languages';
import { create } from '../keepers/page';
import { button, checkbox, type Editor, group, hint, previewing, row, section, textField } from './controls';
import type { Texts } from './draft';
import { PHOTOGRAPH_LIMITS } from './photograph';
import type { Subject } from './preview';

// The parts of the form that make the show.

const PAGE_ROWS = 5;

/** A field for each language on offer. A text in another language stays in sight, as the show may fall back on it. */
function textsFor(editor: Editor, texts: Texts, field: string, name: string, subject: Subject, rows: number): Node[] {
  const { draft, words } = editor;
  return LANGUAGES.filter((language) => draft.languages.includes(language) || texts[language]).map((language) => {
    const label = words.inLanguage[language];
    const set = (text: string): void => {
      texts[language] = text;
    };
    const given = {
      field: `${field}.${language}`,
      label,
      context: name,
      rows,
      value: texts[language] ?? '',
      set,
    };
    return previewing(editor, { ...subject, language }, name, textField(editor, given));
  });
}

function moveButtons<Item>(
  { words, rebuild }: Editor,
  items: Item[],
  list: string,
  index: number,
  name: string,
): Node[] {
  const move = (way: 'up' | 'down', to: number): HTMLElement => {
    const run = (): void => {
      items.splice(to, 0, ...items.splice(index, 1));
      rebuild(`${list}:${to}:${way}`);
    };
    return button(`${list}:${index}:${way}`, words[way], to in items ? run : undefined, name);
  };
  return [move('up', index - 1), move('down', index + 1)];
}

function listItem(editor: Editor, list: 'pages' | 'pictures', index: number, name: string, parts: Node[]): HTMLElement {
  const items: unknown[] = editor.draft[list];
  const remove = (): void => editor.remove(name, () => items.splice(index, 1));
  const buttons = row(
    ...moveButtons(editor, items, list, index, name),
    button(`${list}:${index}:remove`, editor.words.remove, remove, name),
  );
  return previewing(editor, { scene: list, index }, name, group(name, ...parts, buttons));
}

export function titleSection(editor: Editor): HTMLElement {
  const { draft, words } = editor;
  const fields = textsFor(editor, draft.title, 'title', words.title.heading, { scene: 'title' }, 1);
  return section(words.title.heading, hint(words.title.note), ...fields);
}

export function pagesSection(editor: Editor): HTMLElement {
  const { draft, words } = editor;
  const items = draft.pages.map((page, index) => {
    const name = words.pages.name(index + 1);
    const fields = textsFor(editor, page, `pages[${index + 1}]`, name, { scene: 'pages', index }, PAGE_ROWS);
    return listItem(editor, 'pages', index, name, fields);
  });
  const add = (): void => {
    const language = LANGUAGES.find((each) => draft.languages.includes(each));
    editor.rebuild(`pages[${draft.pages.push({})}].${language}`);
  };
  const adder = button('pages:add', words.pages.add, items.length < MOST_PAGES ? add : undefined);
  return section(words.pages.heading, hint(words.pages.note(MOST_PAGES)), ...items, row(adder));
}

export function picturesSection(editor: Editor): HTMLElement {
  const { draft, words } = editor;
  const items = draft.pictures.map(({ image, caption }, index) => {
    const name = words.pictures.name(index + 1);
    const field = `pictures[${index + 1}].caption`;
    const fields = textsFor(editor, caption, field, name, { scene: 'pictures', index }, 2);
    const note = hint(words.pictures.caption(CAPTION_LINES, CAPTION_COLUMNS));
    return listItem(editor, 'pictures', index, name, [create('img', { src: image, alt: name }), note, ...fields]);
  });
  const adder = button(
    'pictures:add',
    words.pictures.add,
    items.length < MOST_PICTURES ? editor.addPhotographs : undefined,
  );
  const faults = create('p', { id: 'pictures:faults', className: 'faults', role: 'alert' });
  const note = hint(words.pictures.note(MOST_PICTURES, PHOTOGRAPH_LIMITS));
  return section(words.pictures.heading, note, ...items, row(adder), faults);
}

export function scenesSection(editor: Editor): HTMLElement {
  const { draft, words, fields } = editor;
  const rows = draft.scenes.map((scene, index) => {
    const name = words.scenes.names[scene.name];
    const { label } = checkbox(`scenes:${index}`, name, scene.isOn, (isOn) => Object.assign(scene, { isOn }));
    return row(label, ...moveButtons(editor, draft.scenes, 'scenes', index, name));
  });
  const faults = fields.place('scenes', words.scenes.heading, rows[0]?.querySelector('input') as HTMLElement);
  return previewing(editor, {}, '', section(words.scenes.heading, hint(words.scenes.note), ...rows, faults));
}
