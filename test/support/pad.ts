// A player with an arcade stick. No browser can be sent a pad's input, so the page's list of pads is replaced.
import type { Page } from 'puppeteer';

export interface FakePad {
  polls: number;
  readonly connect: (connects: boolean) => void;
  /** Needs the fake clock, which runs the frames. */
  readonly press: (...presses: string[]) => void;
}

declare global {
  var fakePad: FakePad;
}

/** Runs in the page, before the game. */
export function installPad() {
  const pad = {
    id: '',
    index: 0,
    mapping: '',
    axes: [0, 0],
    buttons: Array.from({ length: 5 }, () => ({ pressed: false })),
  };
  const tilts: Record<string, number[]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
  const names = ['play', 'undo', 'draw', 'hint', 'menu'];
  let isConnected = false;
  globalThis.fakePad = {
    polls: 0,
    connect(connects: boolean) {
      isConnected = connects;
      dispatchEvent(Object.assign(new Event(connects ? 'gamepadconnected' : 'gamepaddisconnected'), { gamepad: pad }));
    },
    press(...presses: string[]) {
      for (const press of presses.flatMap((each) => [each, 'nothing'])) {
        pad.axes = tilts[press] ?? [0, 0];
        pad.buttons = names.map((name) => ({ pressed: name === press }));
        fakeClock.pass(40, 40);
      }
    },
  };
  navigator.getGamepads = () => {
    fakePad.polls++;
    return [isConnected ? (pad as unknown as Gamepad) : null, null];
  };
}

export const connectPad = (page: Page, connects = true) => page.evaluate((value) => fakePad.connect(value), connects);

export const pressPad = (page: Page, ...presses: string[]) => page.evaluate((list) => fakePad.press(...list), presses);
