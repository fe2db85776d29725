import { readExhibit, writeExhibit } from '../../shell/index';
import { TAG } from '../element/page-games';
import { packedExhibitIn } from '../files/packed-exhibit';
import { create } from '../keepers/page';
import { type Draft, fileOf } from './draft';
import { exhibitPage } from './exhibit-page';

/** The part of the show that the curator is working on. Without a scene, it is the whole show. */
export interface Subject {
  readonly scene?: Draft['scenes'][number]['name'];
  /** Which page or picture. */
  readonly index?: number;
  readonly language?: string;
}

function narrowed(draft: Draft, { scene, index }: Subject): Draft {
  if (!scene) return draft;
  const only = <Item>(items: Item[]): Item[] => items.filter((_, at) => at === index);
  return { ...draft, scenes: [{ name: scene, isOn: true }], pages: only(draft.pages), pictures: only(draft.pictures) };
}

/** The live kiosk: the very page that is saved, in a frame, as a kiosk takes over the whole of its window. */
export class Preview {
  readonly frame: HTMLIFrameElement;
  #wanted = { json: writeExhibit({}), language: '' };
  #shown: string | undefined;

  /** A kiosk keeps every key to itself, so `leave` is called for Tab. */
  constructor(title: string, leave: (isBackwards: boolean) => void) {
    const srcdoc = exhibitPage(this.#wanted.json, ' no-storage');
    this.frame = create('iframe', { title, allow: "fullscreen 'none'; screen-wake-lock 'none'", srcdoc });
    this.frame.addEventListener('load', () => {
      const leaveOnTab = (event: KeyboardEvent): void => {
        if (event.key !== 'Tab') return;
        event.preventDefault();
        event.stopImmediatePropagation();
        leave(event.shiftKey);
      };
      // The game is then made anew, and so listens after this does.
      this.frame.contentWindow?.addEventListener('keydown', leaveOnTab, { capture: true });
      this.#shown = '';
      this.#renew();
    });
  }

  /** Nothing changes for a page that is empty or too long. Returns whether the subject is what it shows. */
  show(draft: Draft, subject: Subject): boolean {
    const { exhibit } = readExhibit(fileOf(narrowed(draft, subject)));
    if (!exhibit || (subject.scene && !exhibit.scenes)) return false;
    this.#wanted = { json: writeExhibit(exhibit), language: subject.language ?? '' };
    this.#renew();
    return true;
  }

  /** The next `show` starts afresh, even if it is of the same. */
  forget(): void {
    this.#shown &&= '';
  }

  #renew(): void {
    const { json, language } = this.#wanted;
    const page = this.frame.contentDocument;
    const [block, game] = [page && packedExhibitIn(page), page?.querySelector<HTMLElement>(TAG)];
    if (!block || !game || this.#shown === undefined || this.#shown === language + json) return;
    this.#shown = language + json;
    block.text = json;
    game.replaceWith(Object.assign(game.cloneNode(), { lang: language }));
  }
}
