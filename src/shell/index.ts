import { App } from './app';
import type { Host } from './host';
import { TitleLayer } from './layers/title';
import type { Setup } from './setup';
import { Shell } from './shell';

// The one door for `web/`.

export { badDealText } from './format';
export type { Host, ShellEvent } from './host';
export { EXHIBIT_BYTES, type FetchedExhibit, IDLE_SECONDS } from './kiosk/exhibit';
export type { TouchControls } from './layers/bars';
export type { Options } from './options/options';
export type { Frame, Shell } from './shell';

export function startShell(host: Host, setup: Setup): Shell {
  const app = new App(host, setup);
  if (setup.onTitleClose) app.layers.push(new TitleLayer(app, setup.onTitleClose));
  return new Shell(app);
}
