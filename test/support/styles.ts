import { SCREEN, UPRIGHT_SCREEN } from '../../src/gfx/geometry';

/** Both screens, for a mouse and for fingers. */
export const STYLES = [SCREEN, UPRIGHT_SCREEN].flatMap((screen) =>
  [false, true].map((touchLayout) => ({
    name: `${screen.width}x${screen.height}, ${touchLayout ? 'fingers' : 'mouse'}`,
    screen,
    touchLayout,
    hasTouchButtons: false,
  })),
);
