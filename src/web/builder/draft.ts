import * as v from 'valibot';
import { VARIANTS } from '../../games/variants';
import { type Exhibit, SCENE_NAMES, writeExhibit } from '../../shell/index';
import { LANGUAGES } from '../../words/languages';

const STORAGE_KEY = 'kosynka-builder-draft';

const texts = v.record(v.string(), v.string());
const names = v.array(v.string());

/** The form's contents as they were typed, mistakes and all. Only the game's reader judges them. */
const draftSchema = v.object({
  title: texts,
  pages: v.array(texts),
  pictures: v.array(v.object({ image: v.string(), caption: texts })),
  scenes: v.array(v.object({ name: v.picklist(SCENE_NAMES), isOn: v.boolean() })),
  variants: names,
  languages: names,
  options: texts,
  locked: names,
  slots: v.boolean(),
  idleSeconds: v.string(),
  home: v.string(),
  staffPin: v.string(),
});

export type Draft = v.InferOutput<typeof draftSchema>;

export type Texts = Draft['title'];

export function draftOf(exhibit: Exhibit): Draft {
  const scenes = exhibit.scenes ?? SCENE_NAMES;
  return {
    title: { ...exhibit.title },
    pages: (exhibit.pages ?? []).map((page) => ({ ...page })),
    pictures: (exhibit.pictures ?? []).map(({ image, caption }) => ({ image, caption: { ...caption } })),
    scenes: [
      ...scenes.map((name) => ({ name, isOn: true })),
      ...SCENE_NAMES.filter((name) => !scenes.includes(name)).map((name) => ({ name, isOn: false })),
    ],
    variants: [...(exhibit.variants ?? VARIANTS)],
    languages: [...(exhibit.languages ?? LANGUAGES)],
    options: Object.fromEntries(Object.entries(exhibit.options ?? {}).map(([name, value]) => [name, String(value)])),
    locked: [...(exhibit.locked ?? [])],
    slots: exhibit.slots ?? true,
    idleSeconds: String(exhibit.idleSeconds ?? ''),
    home: exhibit.home ?? '',
    staffPin: exhibit.staffPin ?? '',
  };
}

const withoutBlanks = (given: Texts): Texts =>
  Object.fromEntries(Object.entries(given).filter(([, text]) => text.trim() !== ''));

/** Leaving a list out keeps the exhibit open to the games, languages and scenes of later versions. */
const unlessUsual = (chosen: readonly string[], usual: readonly string[]) =>
  chosen.join() === usual.join() ? undefined : chosen;

/** The curator's file. An empty page stays in it, so that the reader counts the pages as the form does. */
export function fileOf(draft: Draft): Uint8Array {
  const { idleSeconds, home, staffPin } = draft;
  const scenes = draft.scenes.filter(({ isOn }) => isOn).map(({ name }) => name);
  const options = withoutBlanks(draft.options);
  const file = writeExhibit({
    title: withoutBlanks(draft.title),
    pages: draft.pages.length > 0 ? draft.pages.map(withoutBlanks) : undefined,
    pictures:
      draft.pictures.length > 0
        ? draft.pictures.map(({ image, caption }) => ({ image, caption: withoutBlanks(caption) }))
        : undefined,
    scenes: unlessUsual(scenes, SCENE_NAMES),
    variants: unlessUsual(draft.variants, VARIANTS),
    languages: unlessUsual(draft.languages, LANGUAGES),
    options: Object.keys(options).length > 0 ? options : undefined,
    locked: unlessUsual(draft.locked, []),
    slots: draft.slots && undefined,
    ...withoutBlanks({ idleSeconds, home, staffPin }),
  });
  return new TextEncoder().encode(file);
}

export function loadDraft(): Draft {
  try {
    return v.parse(draftSchema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ''));
  } catch {
    return draftOf({});
  }
}

/** Returns whether the browser has kept it. */
export function storeDraft(draft: Draft): boolean {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
