import { TOUCH_CSS } from '../touch/styles';
import type { Configuration } from './attributes';

// An adopted sheet, as a strict content security policy forbids a style element.
// `.root::before` gives the game a width of its own, 640 or less, in a parent that shrinks to fit: WebKit takes none
// from `contain-intrinsic-size`. Its `height: 100%` ignores the host's `max-height`, which `fill-available` heeds.
const CSS = `
:host { display: block; aspect-ratio: 4 / 3; min-width: 0; min-height: 0; outline: none }
:host([hidden]) { display: none }
:host([kiosk]) {
  position: fixed !important; inset: 0 !important; z-index: 2147483647 !important; margin: 0 !important;
  width: 100% !important; height: 100% !important; max-width: none !important; max-height: none !important;
}
.root {
  all: initial; direction: ltr; visibility: inherit; display: block; position: relative; overflow: clip;
  width: 100%; height: 100%; max-height: -webkit-fill-available; background: #000;
  user-select: none; -webkit-user-select: none; -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent; touch-action: manipulation;
}
.root::before { content: ''; display: grid; grid-template-columns: minmax(0, 640px); aspect-ratio: 4 / 3 }
.root:focus-visible { outline: 2px solid Highlight }
:host([kiosk]) .root { touch-action: none; cursor: none; outline: none }
.frame { position: absolute; cursor: none }
canvas { display: block; width: 100%; height: 100% }
.aria-tree, .speech { position: absolute; inset: 0; opacity: 0; pointer-events: none; overflow: clip; color: #fff }
.speech { width: 1px; height: 1px }
.aria-tree * { position: absolute; box-sizing: border-box; outline: none }
.aria-tree [data-box] { pointer-events: auto }
.aria-tree input { cursor: none; font: 16px monospace; user-select: text; -webkit-user-select: text }
:host([kiosk]) .aria-tree input, .aria-tree [role=document] > [data-box] { pointer-events: none }
`;

const sheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * A sheet serves only the document that made it, and a host may move the element to a frame or a window of its own.
 * Any rule of the host's page outranks a `:host` rule, and so the attributes that give `size`.
 */
export function styleSheetsFor(owner: Document, size: Configuration['size']): CSSStyleSheet[] {
  const view = owner.defaultView;
  if (!view) return [];
  const sheetOf = (text: string): CSSStyleSheet => {
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  };
  const shared = sheets.get(owner) ?? sheetOf(CSS + TOUCH_CSS);
  sheets.set(owner, shared);
  const { width = 'auto', height = 'auto' } = size;
  return size.width || size.height ? [shared, sheetOf(`:host { width: ${width}; height: ${height} }`)] : [shared];
}
