/** A real click follows its release within this time. */
const CLICK_DELAY_MS = 700;

/** A mouse is over what it presses. Assistive technology presses from afar, or with a pointer of no kind or size. */
function isRealPress({ isTrusted, pointerType, width, target }: PointerEvent): boolean {
  if (!isTrusted || width === 0 || !(target instanceof HTMLElement)) return false;
  // In quirks mode a bare `:hover` matches only links.
  const isHovered = target.matches(`${target.localName}:hover`);
  return pointerType === 'touch' || pointerType === 'pen' || (pointerType === 'mouse' && isHovered);
}

/**
 * The ARIA tree lies over the picture and takes part in hit testing, so that a screen reader finds what is under a finger
 * or the mouse. Real presses therefore land on its nodes too. They go on to the game, by their place. Only a press by
 * assistive technology goes to `press`, by its node.
 */
export function listenToAssistivePresses(
  root: HTMLElement,
  isNode: (event: Event) => boolean,
  press: (event: Event) => void,
  signal: AbortSignal,
): void {
  /** When the latest press, if it was a real one, began or ended. */
  let realTime: number | undefined;
  const onPointer = (event: PointerEvent): void => {
    const isReal = event.type === 'pointerdown' ? !isNode(event) || isRealPress(event) : realTime !== undefined;
    realTime = isReal ? event.timeStamp : undefined;
    // Browsers send a press and a release before the click, which the game must not play as well.
    if (!isReal && isNode(event)) event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    const isReal = realTime !== undefined && event.detail > 0 && event.timeStamp - realTime < CLICK_DELAY_MS;
    if (!isReal) press(event);
  };
  root.addEventListener('pointerdown', onPointer, { signal, capture: true });
  root.addEventListener('pointerup', onPointer, { signal, capture: true });
  root.addEventListener('click', onClick, { signal });
}
