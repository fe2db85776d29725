import { type Rect, SCREEN } from '../../gfx/geometry';
import type { AccessibleNode, AccessibleTree } from '../../input/accessible';
import type { Input } from '../../input/input';
import { keyFrom } from '../../input/keys';
import { hasFocusWithin } from '../input/dom-input';
import { listenToAssistivePresses } from './assistive-press';

const TEXT_ROLES = new Set(['paragraph', 'heading']);
const PRESSABLE_ROLES = /^(button|option|menuitem.*)$/;
const FOCUSABLE_ROLES = /^(button|option|menuitem.*|listbox|slider|document|dialog)$/;

function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** An unseen copy of the picture in real elements, for screen readers and for a phone's keyboard. */
export class AriaTree {
  readonly #root: HTMLElement;
  readonly #layer = document.createElement('div');
  readonly #send: (input: Input) => void;
  readonly #ids = new WeakMap<EventTarget, string>();
  #elements = new Map<string, HTMLElement>();
  #focus: HTMLElement | undefined;
  #instructions: string | undefined;
  /**
   * The latest node that went while it had the focus. Orca names the dialog or menu that the focus enters only if the
   * element that it comes from still exists, so that element stays until the focus is back at the table.
   */
  #lastLeft: Element | null = null;

  /** `root` has the focus whenever no node does. */
  constructor(root: HTMLElement, frame: HTMLElement, send: (input: Input) => void, signal: AbortSignal) {
    this.#root = root;
    this.#send = send;
    this.#layer.className = 'aria-tree';
    frame.append(this.#layer);
    const isNode = (event: Event): boolean => this.#idOf(event) !== undefined;
    listenToAssistivePresses(root, isNode, (event) => this.#activate(event), signal);
    this.#layer.addEventListener('keydown', (event) => this.#pressKey(event), { signal });
    for (const type of ['input', 'select', 'selectionchange', 'keyup', 'click']) {
      this.#layer.addEventListener(type, (event) => this.#sendText(event), { signal });
    }
    root.addEventListener('focus', () => this.#focus?.focus({ preventScroll: true }), { signal });
    // The instructions are for whoever enters the game, and not for each return from a menu or a dialog.
    const noteLeaving = ({ relatedTarget }: FocusEvent): void => {
      const staysInGame = relatedTarget instanceof Node && root.contains(relatedTarget);
      setAttribute(root, 'aria-description', staysInGame ? undefined : this.#instructions);
    };
    root.addEventListener('blur', noteLeaving, { signal });
  }

  setInstructions(text: string): void {
    const isWithheld = this.#instructions !== undefined && !this.#root.hasAttribute('aria-description');
    this.#instructions = text;
    if (!isWithheld) this.#root.setAttribute('aria-description', text);
  }

  #idOf({ target }: Event): string | undefined {
    return target && !(target instanceof HTMLInputElement) ? this.#ids.get(target) : undefined;
  }

  #activate(event: Event): void {
    const id = this.#idOf(event);
    if (id) this.#send({ kind: 'activate', id, byKey: event.type === 'keydown' });
  }

  /** A screen reader may put the focus on any node. Enter and Space then press that one; other keys take it back. */
  #pressKey(event: KeyboardEvent): void {
    const { target, key, repeat } = event;
    if (target === this.#focus || !this.#idOf(event) || !keyFrom({ key }) || !hasFocusWithin(this.#root)) return;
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
      if (node.id === pass.focusId) {
        // Whatever its role, or the focus would stay behind and the screen reader say nothing.
        element.tabIndex = -1;
        pass.focus = element;
      }
      // A gamepad's stick edits the text without the browser.
      if (node.field && element instanceof HTMLInputElement && element.value !== node.field.value) {
        element.value = node.field.value;
      }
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
      // Where nodes overlap, a finger finds the smaller one.
      const order = Math.round(SCREEN.width * SCREEN.height - width * height);
      const box = `left:${left};top:${top};width:${across};height:${down};z-index:${order}`;
      if (element.dataset.box !== box) {
        element.dataset.box = box;
        element.style.cssText = box;
      }
      if (node.children) this.#place(element, key, node.area, node.children, pass);
      return element;
    });
    const isCurrent = (child: Element): boolean => elements.includes(child as HTMLElement);
    for (const child of [...parent.children].filter((each) => !isCurrent(each))) {
      if (child.contains(pass.active)) this.#lastLeft = pass.active;
      if (pass.focusId !== undefined && child.contains(this.#lastLeft)) this.#hollowOut(child);
      else child.remove();
    }
    let next = parent.firstElementChild;
    for (const element of elements) {
      while (next && !isCurrent(next)) next = next.nextElementSibling;
      if (next === element) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
    }
  }

  /** Leaves only the way to `#lastLeft`, with no size and, but for a text field, no name or role. */
  #hollowOut(element: Element): void {
    const kept = element instanceof HTMLInputElement ? /^(tabindex|aria-label)$/ : /^tabindex$/;
    for (const name of element.getAttributeNames()) if (!kept.test(name)) element.removeAttribute(name);
    this.#ids.delete(element);
    for (const child of [...element.childNodes]) {
      if (child instanceof HTMLElement && child.contains(this.#lastLeft)) this.#hollowOut(child);
      else child.remove();
    }
  }

  /** It moves the focus only if the game has it already. */
  update({ nodes, focus }: AccessibleTree, screen: Rect, mayType: boolean): void {
    const shadow = this.#root.getRootNode() as ShadowRoot;
    const active = shadow.activeElement;
    const pass: Pass = { elements: new Map(), focusId: focus, focus: undefined, active, mayType };
    this.#place(this.#layer, '', screen, nodes, pass);
    const hasMoved = pass.focus !== this.#focus;
    this.#elements = pass.elements;
    this.#focus = pass.focus;
    const hasGone = active !== this.#root && active !== null && (!active.isConnected || active === this.#lastLeft);
    if (active && (hasMoved || hasGone)) this.takeFocus();
  }

  takeFocus(): void {
    (this.#focus ?? this.#root).focus({ preventScroll: true });
  }
}

interface Pass {
  readonly elements: Map<string, HTMLElement>;
  readonly focusId: string | undefined;
  focus: HTMLElement | undefined;
  readonly active: Element | null;
  readonly mayType: boolean;
}
