/** For each element that shows its title picture, the work that waits for Play. */
const waiting = new WeakMap<Element, (() => void)[]>();

export function noteTitle(element: Element, isShown: boolean): void {
  const work = waiting.get(element) ?? [];
  if (isShown) waiting.set(element, work);
  else if (waiting.delete(element)) for (const action of work) action();
}

/** For work that stores or costs something. It runs at once unless the element shows its title picture. */
export function afterTitle(element: Element, action: () => void): void {
  const work = waiting.get(element);
  if (work) work.push(action);
  else action();
}

export const showsTitle = (element: Element): boolean => waiting.has(element);
