// A notch matters only where the game has the whole screen. A page of its own is kept clear of one by the browser.
// On a large screen the buttons and their labels grow with the picture's pixels, of which its shorter side has 480.
export const TOUCH_CSS = `
.room, .stage { position: absolute; inset: 0 }
:host(:is(:fullscreen, [kiosk])) .room {
  inset: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
}
.room { container-type: size; --pixel: max(1px, 100cqmin / 480) }
.felt { background: var(--felt) }
.panel { position: absolute; box-sizing: border-box; display: flex; gap: 10px; padding: 6px; color: var(--white) }
.panel svg { display: block; width: 100%; height: calc(24 * var(--pixel)); max-height: 100%; fill: currentColor }
.panel button {
  all: unset; box-sizing: border-box; display: flex; align-items: center; flex: 1 1 0; min-width: 44px; min-height: 44px;
  padding: 0 5px; color: var(--black); background: var(--silver); border: 1px solid var(--black);
  --light: var(--white); --dark: var(--slate);
  box-shadow: inset 2px 2px var(--light), inset -2px -2px var(--dark);
}
.panel .urgent { color: var(--white); background: var(--navy); --light: var(--sky); --dark: var(--black) }
.panel [aria-disabled] { color: var(--slate) }
.panel .pressed { box-shadow: inset 2px 2px var(--dark), inset -2px -2px var(--light); padding: 2px 4px 0 6px }
.panel .main { flex-grow: 2 }
.left, .right { flex-direction: column; justify-content: end; padding: 6px 6px 12px }
.left button, .right button { max-height: calc(80 * var(--pixel)) }
.left button { margin-right: calc(20% - 10px) }
.right button, .right .counts { margin-left: calc(20% - 10px) }
.left .main, .right .main { max-height: calc(150 * var(--pixel)) }
.right .counts { display: flex; flex-direction: column; justify-content: end; min-height: 0 }
.right .counts svg { flex: 0 1 auto; min-height: 0 }
.strip { gap: 6px; align-items: center }
.strip button { height: 100%; max-height: 80px }
.strip .main { flex-grow: 1.3 }
.strip .counts { flex: 1.2 1 0; min-width: 0 }
.strip .counts svg { height: 15px }
.row { flex-wrap: wrap; align-content: space-evenly; gap: 0 6px; padding: 0 max(6px, 50% - 300px) }
.row .counts { flex: 0 0 100%; height: 20px }
.row .counts svg { height: 20px }
.row button { height: 52% }
.row .main { flex-grow: 1.4 }
.below {
  display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 0 10px;
  grid-template-rows: auto minmax(54px, 2fr) minmax(44px, 1fr); padding: 0 max(10px, 50% - 300px) min(4%, 24px);
}
.below button { grid-row: 3 }
.below .counts { grid-area: 1 / 1 / auto / span var(--across); padding: min(4%, 16px) 0 }
.below .main { grid-area: 2 / 1 / auto / span var(--across); margin-bottom: 12px }
.below .main svg { height: calc(48 * var(--pixel)) }
.below:not(:has(.main)) button { grid-row: 2 }
`;
