import { contains, grow } from '../../gfx/geometry';
import type { TouchControls } from '../../shell/index';
import type { ButtonArea } from './arrangement';
import { lettering } from './lettering';

type Button = TouchControls['buttons'][number];

/** A finger that slides further than this off a button, in CSS pixels, has thought better of it. */
const SLIDE = 16;

const div = (className: string): HTMLElement => Object.assign(document.createElement('div'), { className });

/** Two panels share the buttons out, and each has the main one, for whichever thumb is free. */
function shareOf(kind: ButtonArea['kind'], isTwin: boolean, buttons: readonly Button[]): Button[] {
  const main = buttons.filter(({ isMain }) => isMain);
  const rest = buttons.filter(({ isMain }) => !isMain);
  const half = Math.ceil(rest.length / 2);
  if (!isTwin) return [...rest, ...main];
  return [...(kind === 'left' ? rest.slice(0, half) : rest.slice(half)), ...main];
}

/** Real buttons and the counts, beside or below the picture. */
export class ButtonPanel {
  readonly element: HTMLElement;
  readonly #kind: ButtonArea['kind'];
  readonly #isTwin: boolean;
  readonly #press: (id: string) => void;
  readonly #counts = div('counts');
  #shown = { buttons: '', counters: '' };

  constructor(kind: ButtonArea['kind'], isTwin: boolean, press: (id: string) => void) {
    this.#kind = kind;
    this.#isTwin = isTwin;
    this.#press = press;
    this.element = div(`panel ${kind}`);
  }

  #createButton({ id, label, urgent, disabled, isMain }: Button, letters: number): HTMLElement {
    const button = Object.assign(document.createElement('button'), { type: 'button', tabIndex: -1 });
    button.setAttribute('aria-label', label);
    if (disabled) button.setAttribute('aria-disabled', 'true');
    // A screen reader meets the main button once.
    if (isMain && this.#kind === 'left') button.setAttribute('aria-hidden', 'true');
    button.classList.toggle('main', isMain === true);
    button.classList.toggle('urgent', urgent);
    button.append(lettering(label, letters));
    // Touches are taken as they are: a browser makes no click of one that slides, or while another finger is down.
    const onTouch = (event: TouchEvent): void => {
      const touch = [...event.changedTouches].find(({ target }) => button.contains(target as Node));
      if (event.cancelable) event.preventDefault();
      button.classList.toggle('pressed', event.type === 'touchstart');
      if (event.type !== 'touchend' || !touch) return;
      const { x, y, width, height } = button.getBoundingClientRect();
      if (contains(grow({ x, y, width, height }, SLIDE), { x: touch.clientX, y: touch.clientY })) this.#press(id);
    };
    for (const type of ['touchstart', 'touchend', 'touchcancel'] as const) {
      button.addEventListener(type, onTouch, { passive: false });
    }
    // The table must not take the press for a near miss of a card as well.
    button.addEventListener('pointerdown', (event) => event.stopPropagation());
    button.addEventListener('click', () => this.#press(id));
    return button;
  }

  /** Leaves alone what has not changed, so that a finger or a screen reader keeps its button. */
  update({ buttons, counters }: TouchControls): void {
    const own = shareOf(this.#kind, this.#isTwin, buttons);
    const shown = { buttons: JSON.stringify(own), counters: counters.join('  ') };
    const hasCounts = this.#kind !== 'left';
    if (shown.buttons !== this.#shown.buttons) {
      const letters = Math.max(...buttons.map(({ label }) => label.length));
      const elements = own.map((button) => this.#createButton(button, letters));
      this.element.style.setProperty('--across', String(Math.max(1, own.filter(({ isMain }) => !isMain).length)));
      this.element.replaceChildren(...(hasCounts ? [this.#counts] : []), ...elements);
    }
    if (hasCounts && shown.counters !== this.#shown.counters) {
      const lines = ['below', 'row'].includes(this.#kind) && counters.length > 0 ? [shown.counters] : counters;
      const letters = Math.max(...lines.map((line) => line.length));
      this.#counts.replaceChildren(...lines.map((line) => lettering(line, letters)));
    }
    this.#shown = shown;
  }
}
