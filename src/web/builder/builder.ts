import { type Exhibit, MOST_PICTURES, readExhibit, writeExhibit } from '../../shell/index';
import { BUILDER_WORDS, type BuilderWords } from '../../words/builder';
import { type Language, WORDS, type Words } from '../../words/languages';
import { download } from '../files/file-io';
import { create, linksToOtherLanguages } from '../keepers/page';
import { button, type Editor, row } from './controls';
import { type Draft, draftOf, fileOf, loadDraft, storeDraft } from './draft';
import { exhibitPage, openExhibit, PAGE_MEGABYTES } from './exhibit-page';
import { Fields } from './fields';
import { ditherPhotograph } from './photograph';
import { Preview, type Subject } from './preview';
import { kioskSection, offerSection, optionsSection } from './settings-form';
import { pagesSection, picturesSection, scenesSection, titleSection } from './show-form';

const SECTIONS = [
  titleSection,
  pagesSection,
  picturesSection,
  scenesSection,
  offerSection,
  optionsSection,
  kioskSection,
];
/** The draft is checked, stored and shown after this much rest in the typing. */
const REST_MS = 200;
const MOST_LISTED = 5;

/** Scrolls far enough to show the message beneath it too. */
function focus(control: HTMLElement | null | undefined): void {
  control?.focus();
  control?.scrollIntoView({ block: 'nearest' });
}

const focusOn = (id: string): void => focus(document.getElementById(id));

/** A chooser of files, which a button opens. The same file can be chosen twice in a row. */
function fileInput(properties: Partial<HTMLInputElement>, take: (files: File[]) => Promise<void>): HTMLInputElement {
  const input = create('input', { type: 'file', hidden: true, ...properties });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    void take(files);
  });
  return input;
}

/** Owns the draft, and keeps the form, the preview and the browser's copy in step with it. */
export class Builder {
  readonly elements: readonly HTMLElement[];
  readonly #words: BuilderWords;
  readonly #gameWords: Words;
  readonly #form = create('form', { onsubmit: (event) => event.preventDefault() });
  readonly #status = create('p', { role: 'status' });
  readonly #faults = create('p', { className: 'faults', role: 'alert' });
  readonly #showing = create('span', { className: 'hint' });
  readonly #photographs = fileInput({ id: 'photographs', accept: 'image/*', multiple: true }, (files) =>
    this.#addPhotographs(files),
  );
  readonly #preview: Preview;
  #draft = loadDraft();
  #fields = new Fields();
  #subject: { readonly subject: Subject; readonly name: string } = { subject: {}, name: '' };
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The draft as the browser has it. A tab that has changed nothing must not write over another's work. */
  #stored = JSON.stringify(this.#draft);

  constructor(language: Language) {
    const words = BUILDER_WORDS[language];
    this.#words = words;
    this.#gameWords = WORDS[language];
    this.#preview = new Preview(words.preview.title, (isBackwards) =>
      focusOn(isBackwards ? 'save-file' : 'whole-show'),
    );
    const opener = fileInput({ id: 'file', accept: '.html,.htm,.json' }, ([file]) => this.#open(file));
    const clear = (): void => this.#replace(draftOf({}), words.cleared);
    const header = create(
      'header',
      {},
      create('h1', {}, words.heading),
      create('p', {}, words.introduction),
      row(
        button('open', words.open, () => opener.click()),
        button('clear', words.clear, clear),
        ...linksToOtherLanguages(language),
      ),
    );
    const savePage = button('save-page', words.savePage, () =>
      this.#save('exhibit.html', exhibitPage, words.savedPage),
    );
    const saveFile = button('save-file', words.saveFile, () => this.#save('exhibit.json', String, words.savedFile));
    const wholeShow = button('whole-show', words.preview.playAll, () => {
      this.#preview.forget();
      this.#showInPreview({}, '');
    });
    savePage.className = 'primary';
    const stage = create('div', { className: 'stage' }, row(savePage, saveFile), this.#faults, this.#status);
    stage.append(this.#preview.frame, row(wholeShow, this.#showing));
    this.elements = [header, this.#form, stage, opener, this.#photographs];
    this.#form.addEventListener('input', () => {
      // Undo would now take back more than it says.
      this.#status.replaceChildren();
      this.#updateSoon();
    });
    addEventListener('pagehide', () => this.#store());
    this.#rebuild();
  }

  #rebuild(focusId?: string): void {
    this.#fields = new Fields();
    this.#status.replaceChildren();
    const editor: Editor = {
      draft: this.#draft,
      words: this.#words,
      gameWords: this.#gameWords,
      fields: this.#fields,
      rebuild: (id) => this.#rebuild(id),
      remove: (name, action) => {
        const before = structuredClone(this.#draft);
        action();
        this.#replace(this.#draft, this.#words.removed(name), before);
      },
      addPhotographs: () => this.#photographs.click(),
      showInPreview: (subject, name) => this.#showInPreview(subject, name),
    };
    this.#form.replaceChildren(...SECTIONS.map((section) => section(editor)));
    if (focusId) focusOn(focusId);
    this.#update();
  }

  /** Whatever takes work away can be undone, until the next change. */
  #replace(draft: Draft, report: string, before = this.#draft): void {
    const { id } = document.activeElement ?? document.body;
    const change = (next: Draft, focusId?: string): void => {
      this.#draft = next;
      this.#subject = { subject: {}, name: '' };
      this.#rebuild(focusId);
    };
    change(draft);
    this.#status.append(
      `${report} `,
      button('undo', this.#words.undo, () => change(before, id)),
    );
    // The button that was pressed may have gone with what it has removed.
    if (document.activeElement === document.body) focusOn(id.replace(/:.*/, ':add'));
  }

  #showInPreview(subject: Subject, name: string): void {
    this.#subject = { subject, name };
    this.#updateSoon();
  }

  #updateSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#update(), REST_MS);
  }

  /** Returns whether the browser has the draft. */
  #store(): boolean {
    const text = JSON.stringify(this.#draft);
    if (text !== this.#stored && !storeDraft(this.#draft)) return false;
    this.#stored = text;
    return true;
  }

  /** Returns the exhibit if it has no mistakes, and the first control that has one. */
  #update(): { exhibit: Exhibit | undefined; first: HTMLElement | undefined } {
    clearTimeout(this.#timer);
    const { exhibit, faults } = readExhibit(fileOf(this.#draft));
    const { first, others } = this.#fields.show(faults, this.#gameWords);
    const general = [...others, ...(this.#store() ? [] : [this.#words.notKept])].join('\n');
    if (this.#faults.textContent !== general) this.#faults.textContent = general;
    const { subject, name } = this.#subject;
    const { showing, showingAll } = this.#words.preview;
    if (this.#preview.show(this.#draft, subject)) this.#showing.textContent = name ? showing(name) : showingAll;
    return { exhibit: faults.length === 0 ? exhibit : undefined, first };
  }

  #refuse(message: string): void {
    this.#status.replaceChildren(create('span', { className: 'faults' }, message));
  }

  #save(name: string, contentsFor: (json: string) => string, report: (name: string) => string): void {
    const { exhibit, first } = this.#update();
    if (exhibit) {
      download(name, contentsFor(writeExhibit(exhibit)));
      this.#status.textContent = report(name);
    } else this.#refuse(this.#words.notSaved);
    focus(first);
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    const words = this.#words;
    const reading = await openExhibit(file).catch(() => 'unreadable' as const);
    if (typeof reading === 'string') {
      this.#refuse(words.notOpened(file.name, words.openFault(reading, PAGE_MEGABYTES)));
      return;
    }
    const messages = reading.faults.map(this.#gameWords.exhibitFault);
    const listed = [...messages.slice(0, MOST_LISTED), ...(messages.length > MOST_LISTED ? ['…'] : [])].join('\n');
    if (!reading.exhibit) this.#refuse(words.notOpened(file.name, listed));
    else
      this.#replace(draftOf(reading.exhibit), listed ? words.openedInPart(file.name, listed) : words.opened(file.name));
  }

  async #addPhotographs(files: File[]): Promise<void> {
    const words = this.#words;
    const refusals: string[] = [];
    const isFull = (): boolean => this.#draft.pictures.length >= MOST_PICTURES;
    for (const file of files) {
      this.#status.textContent = words.pictures.working(file.name);
      const image = isFull() ? undefined : await ditherPhotograph(file);
      if (typeof image === 'object') refusals.push(words.pictures.refused(file.name, image));
      else if (!image || isFull())
        refusals.push(words.pictures.refused(file.name, { code: 'full', most: MOST_PICTURES }));
      else {
        const count = this.#draft.pictures.push({ image, caption: {} });
        this.#rebuild(`pictures[${count}].caption.${this.#draft.languages[0]}`);
      }
    }
    this.#status.replaceChildren();
    const faults = document.getElementById('pictures:faults');
    faults?.replaceChildren(refusals.join('\n'));
    if (refusals.length > 0) faults?.scrollIntoView({ block: 'nearest' });
  }
}
