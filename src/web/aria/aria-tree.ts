import { SCREEN } from '../../gfx/geometry';
import type { AccessibleNode, AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { keyFrom } from '../../input/keys';

const TEXT_ROLES = new Set(['paragraph', 'heading']);
const PRESSABLE_ROLES = /^(button|option|menuitem.*)$/;
const FOCUSABLE_ROLES = /^(button|option|menuitem.*|listbox|document|dialog)$/;

function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** An unseen copy of the picture in real elements, for screen readers and for a phone's keyboard. */
export class AriaTree {
  readonly #root: HTMLElement;
  readonly #layer = document.createElement('div');
  readonly #speech = document.createElement('div');
  readonly #send: (input: Input) => void;
  readonly #ids = new WeakMap<EventTarget, string>();
  #elements = new Map<string, HTMLElement>();
  #focus: HTMLElement | undefined;

  /** `root` has the focus whenever no node does. */
  constructor(root: HTMLElement, frame: HTMLElement, send: (input: Input) => void, signal: AbortSignal) {
    this.#root = root;
    this.#send = send;
    this.#layer.className = 'mirror';
    this.#speech.className = 'speech';
    this.#speech.setAttribute('aria-live', 'polite');
    this.#speech.setAttribute('aria-atomic', 'true');
    frame.append(this.#layer, this.#speech);
    // Real pointers pass through the ARIA tree, so a click on it comes from assistive technology.
    this.#layer.addEventListener('click', (event) => this.#activate(event), { signal });
    // Browsers send a press and a release before such a click, which the table must not play as well.
    for (const type of ['pointerdown', 'pointerup']) {
      this.#layer.addEventListener(type, (event) => this.#idOf(event) && event.stopPropagation(), { signal });
    }
    this.#layer.addEventListener('keydown', (event) => this.#pressKey(event), { signal });
    for (const type of ['input', 'select', 'selectionchange', 'keyup', 'click']) {
      this.#layer.addEventListener(type, (event) => this.#sendText(event), { signal });
    }
    root.addEventListener('focus', () => this.#focus?.focus({ preventScroll: true }), { signal });
  }

  #idOf({ target }: Event): string | undefined {
    return target && !(target instanceof HTMLInputElement) ? this.#ids.get(target) : undefined;
  }

  #activate(event: Event): void {
    const id = this.#idOf(event);
    if (id) this.#send({ kind: 'activate', id });
  }

  /** A screen reader may put the focus on any node. Enter and Space then press that one; other keys take it back. */
  #pressKey(event: KeyboardEvent): void {
    const { target, key, repeat } = event;
    if (target === this.#focus || !this.#idOf(event) || !keyFrom({ key })) return;
    const isPressable = target instanceof HTMLElement && PRESSABLE_ROLES.test(target.getAttribute('role') ?? '');
    if (!isPressable || event.altKey || (key !== 'Enter' && key !== ' ')) {
      this.takeFocus();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (!repeat) this.#activate(event);
  }

  #sendText({ target }: Event): void {
    if (!(target instanceof HTMLInputElement) || !target.isConnected) return;
    const { value, selectionStart, selectionEnd } = target;
    this.#send({ kind: 'text', value, start: selectionStart ?? value.length, end: selectionEnd ?? value.length });
  }

  #create({ id, role, field }: AccessibleNode, mayType: boolean): HTMLElement {
    const element = document.createElement(field ? 'input' : 'div');
    this.#ids.set(element, id);
    if (field && element instanceof HTMLInputElement) {
      const inputMode = mayType ? (field.numeric ? 'numeric' : 'text') : 'none';
      const { value, maxLength } = field;
      Object.assign(element, { value, maxLength, inputMode, autocomplete: 'off', spellcheck: false, tabIndex: -1 });
      element.setSelectionRange(0, value.length);
    } else {
      element.setAttribute('role', role);
      if (FOCUSABLE_ROLES.test(role)) element.tabIndex = -1;
    }
    return element;
  }

  #place(
    parent: HTMLElement,
    scope: string,
    within: AccessibleNode['area'],
    nodes: readonly AccessibleNode[],
    pass: Pass,
  ): void {
    const elements = nodes.map((node) => {
      // Dialogs reuse the ids of their parts, but a new dialog must have new elements, or it is not read out.
      const key = `${scope}/${node.id}`;
      const element = this.#elements.get(key) ?? this.#create(node, pass.mayType);
      pass.elements.set(key, element);
      if (node.id === pass.focusId) pass.focus = element;
      if (!TEXT_ROLES.has(node.role)) setAttribute(element, 'aria-label', node.label);
      else if (element.textContent !== node.label) element.textContent = node.label;
      for (const [name, value] of Object.entries(node.aria ?? {})) {
        setAttribute(element, `aria-${name}`, value === undefined ? undefined : String(value));
      }
      const { x, y, width, height } = node.area;
      const shares = [
        (x - within.x) / within.width,
        (y - within.y) / within.height,
        width / within.width,
        height / within.height,
      ];
      const [left, top, across, down] = shares.map((share) => `${(100 * share).toFixed(2)}%`);
      const box = `left:${left};top:${top};width:${across};height:${down}`;
      if (element.dataset.box !== box) {
        element.dataset.box = box;
        element.style.cssText = box;
      }
      if (node.children) this.#place(element, key, node.area, node.children, pass);
      return element;
    });
    for (const child of [...parent.children]) if (!elements.includes(child as HTMLElement)) child.remove();
    elements.forEach((element, index) => {
      if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    });
  }

  /** It moves the focus only if the game has it already. */
  update({ nodes, focus }: AccessibleTree, mayType: boolean): void {
    const shadow = this.#root.getRootNode() as ShadowRoot;
    const active = shadow.activeElement;
    const pass: Pass = { elements: new Map(), focusId: focus, focus: undefined, mayType };
    this.#place(this.#layer, '', SCREEN, nodes, pass);
    const hasMoved = pass.focus !== this.#focus;
    this.#elements = pass.elements;
    this.#focus = pass.focus;
    if (active && (hasMoved || !active.isConnected)) this.takeFocus();
  }

  takeFocus(): void {
    (this.#focus ?? this.#root).focus({ preventScroll: true });
  }

  /** A new element each time, so that the same words are read twice. */
  announce(text: string): void {
    this.#speech.replaceChildren(Object.assign(document.createElement('div'), { textContent: text }));
  }
}

interface Pass {
  readonly elements: Map<string, HTMLElement>;
  readonly focusId: string | undefined;
  focus: HTMLElement | undefined;
  readonly mayType: boolean;
}
