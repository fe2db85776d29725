import jsQR from 'jsqr';
import { shellAlongWin } from '../../support/shell';

export const IDLE_MS = 30_000;
export const RESET_MS = IDLE_MS + 10_000;
export const HOME = 'https://museum.example.org/kosynka/';

export const eventsNamed = (shell, wanted: string) =>
  shell.log.events.filter(({ name }) => name === wanted).map(({ detail }) => detail);

export const labels = (shell) => shell.nodes().map(({ label }) => label);

export function useExhibit(shell, fields: object) {
  const file = Buffer.from(JSON.stringify({ format: 'kosynka-exhibit', version: 1, ...fields }));
  shell.door.change(() => shell.door.useExhibit((reply) => reply(file)));
  return shell;
}

/** At the table. */
export function startKiosk(fields = {}, host = {}, moves = 5, setup = {}) {
  const shell = shellAlongWin('kosynka-10', moves, { idleSeconds: IDLE_MS / 1000, ...setup }, host);
  shell.app.layers.clear();
  return useExhibit(shell, fields);
}

export function startShow(fields = {}, host = {}) {
  const shell = startKiosk(fields, host);
  shell.settle(RESET_MS);
  return shell;
}

export function startWelcome(fields = {}, host = {}) {
  const shell = startShow(fields, host);
  shell.click({ x: 5, y: 5 }, true);
  shell.pause();
  return shell;
}

export const menuItems = ({ app }) => app.commands.menus().flatMap(({ items }) => items.map(({ id }) => id));

/** What another library reads from the screen, in the colours of the palette. */
export function scan(shell): string | undefined {
  const { framebuffer, palette } = shell.door.screenshot();
  const rgba = Uint8ClampedArray.from([...framebuffer.pixels].flatMap((colour) => [...palette[colour], 255]));
  return jsQR(rgba, framebuffer.width, framebuffer.height)?.data;
}
