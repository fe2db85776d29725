import { GLYPH_HEIGHT } from '../../gfx/font';
import type { Point } from '../../gfx/geometry';
import type { Input, PointerInput } from '../../input/input';
import { keyFrom, type RawKey } from '../../input/keys';
import { OWN_PAGE } from '../page/own-script';

export interface InputTarget {
  /** Whether the game has used it. */
  readonly send: (input: Input) => boolean;
  readonly toGame: (event: PointerEvent) => Point;
  readonly wantsTouch: (point: Point) => boolean;
  readonly takeFocus: () => void;
  /** Whether enough of the game can be seen to play by the keys. */
  readonly isInSight: () => boolean;
  /** The title picture leaves the page every key that it does not use. */
  readonly showsTitle: () => boolean;
  readonly dropFile: (file: File) => void;
}

export const isInTextField = (event: Event): boolean => event.composedPath()[0] instanceof HTMLInputElement;

/** A pen counts as a finger on a phone or a tablet, and as a mouse on a desk. */
const isFinger = ({ pointerType }: PointerEvent): boolean =>
  pointerType === 'touch' || (pointerType === 'pen' && matchMedia('(pointer: coarse)').matches);

export const hasFocusWithin = (root: HTMLElement): boolean => (root.getRootNode() as ShadowRoot).activeElement !== null;

function rawKey(event: KeyboardEvent): RawKey {
  const { key = '', code, altKey, ctrlKey, metaKey, shiftKey, repeat } = event;
  // A Mac reports its Option key as AltGr as well as Alt.
  const altGraph = event.getModifierState?.('AltGraph') && !/Mac|iP/.test(navigator.platform);
  return { key, code, altKey, ctrlKey, metaKey, shiftKey, repeat, altGraph };
}

function listenToKeys(root: HTMLElement, target: InputTarget, signal: AbortSignal): void {
  // A reader who has scrolled on means the keys for the page. The focus goes too, or the same key would make a move as
  // soon as it had scrolled the game back into sight.
  const leaveIfUnseen = ({ target: focused, key }: KeyboardEvent): void => {
    if (key === 'Tab' || key === 'Shift' || !(focused instanceof HTMLElement) || target.isInSight()) return;
    focused.blur();
    // Space does not scroll the page around a frame that has the focus.
    if (OWN_PAGE) parent.focus();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!hasFocusWithin(root)) return;
    const key = event.isComposing ? undefined : keyFrom(rawKey(event));
    const isUsed = key !== undefined && target.send(key);
    // These would scroll the host's page from under the player.
    const scrolls = /^(Page|Arrow|Home|End| $)/.test(event.key) && !event.altKey && !event.ctrlKey && !event.metaKey;
    if (isUsed || (scrolls && !isInTextField(event) && !target.showsTitle())) event.preventDefault();
    if (isUsed) event.stopPropagation();
  };
  root.addEventListener('keydown', leaveIfUnseen, { signal, capture: true });
  root.addEventListener('keydown', onKey, { signal });
}

/** Returns a function that ends the press in progress, as when the picture changes its size under it. */
function listenToPointers(root: HTMLElement, target: InputTarget, signal: AbortSignal): () => void {
  let active: { readonly id: number; readonly touch: boolean; readonly claimed: boolean } | undefined;
  const send = (phase: PointerInput['phase'], event: PointerEvent): void => {
    const point = target.toGame(event);
    target.send({
      kind: 'pointer',
      phase,
      ...point,
      touch: isFinger(event),
      secondary: event.button === 2,
    });
  };
  const cancel = (): void => {
    const ended = active;
    active = undefined;
    if (ended) target.send({ kind: 'pointer', phase: 'cancel', x: 0, y: 0, touch: ended.touch });
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => root.addEventListener(type, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    const touch = isFinger(event);
    // A second finger is ignored while the first is playing, but takes over from a hand that only rests on the glass.
    // A first one means that the end of the last press was missed.
    if ((active?.claimed && touch && !event.isPrimary) || (event.button !== 0 && event.button !== 2)) return;
    cancel();
    const claimed = !touch || target.wantsTouch(target.toGame(event));
    active = { id: event.pointerId, touch, claimed };
    if (claimed) target.takeFocus();
    if (event.isTrusted && !isInTextField(event)) root.setPointerCapture(event.pointerId);
    send('down', event);
  });
  on('pointermove', (event) => {
    if (active ? event.pointerId === active.id : !isFinger(event)) send('move', event);
  });
  on('pointerup', (event) => {
    if (event.pointerId !== active?.id) return;
    active = undefined;
    target.takeFocus();
    send('up', event);
  });
  for (const type of ['pointercancel', 'lostpointercapture'] as const) {
    on(type, (event) => event.pointerId === active?.id && cancel());
  }
  on('pointerleave', (event) => !active && !isFinger(event) && send('leave', event));
  // Only a touch that is playing keeps the page from scrolling.
  on('touchstart', (event) => active?.claimed && event.cancelable && !isInTextField(event) && event.preventDefault());
  for (const type of ['mousedown', 'contextmenu', 'selectstart'] as const) {
    on(type, (event) => isInTextField(event) || event.preventDefault());
  }
  return cancel;
}

function listenToWheel(root: HTMLElement, target: InputTarget, signal: AbortSignal): void {
  let remainder = 0;
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    remainder += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / (2 * GLYPH_HEIGHT) : event.deltaY;
    const rows = Math.trunc(remainder);
    remainder -= rows;
    if (target.send({ kind: 'wheel', rows })) event.preventDefault();
  };
  root.addEventListener('wheel', onWheel, { signal, passive: false });
}

function listenToDrops(root: HTMLElement, target: InputTarget, signal: AbortSignal): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.type === 'drop' ? event.dataTransfer.files[0] : undefined;
    if (file) target.dropFile(file);
  };
  root.addEventListener('dragover', onDrag, { signal });
  root.addEventListener('drop', onDrag, { signal });
}

/** Listens on the game's own root alone, never on the host's page. Returns a function that ends a press. */
export function listenToInput(root: HTMLElement, target: InputTarget, signal: AbortSignal): () => void {
  listenToKeys(root, target, signal);
  listenToWheel(root, target, signal);
  listenToDrops(root, target, signal);
  return listenToPointers(root, target, signal);
}
