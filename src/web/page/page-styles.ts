const PAGE_CSS = `
html, body, main { height: 100%; margin: 0; background: #000; overflow: hidden }
h1 { position: absolute; margin: 0; font-size: 1px; clip-path: inset(50%) }
kosynka-game { margin: auto }
`;

export function stylePage(): void {
  const sheet = new CSSStyleSheet();
  // In a frame, the wheel, a finger and the keys must still reach the page around it.
  sheet.replaceSync(window === window.top ? `${PAGE_CSS}html, body, main { overscroll-behavior: none }` : PAGE_CSS);
  document.adoptedStyleSheets = [sheet];
}
