/** The old libraries' own throws if the element has no parent. */
export const remove = (element: Node): void => void element.parentNode?.removeChild(element);
