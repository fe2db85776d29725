import { App } from './app';
import type { Host } from './host';
import type { Setup } from './setup';
import { Shell } from './shell';

// The one door for `web/`.

export { badDealText } from './format';
export type { Host, ShellEvent } from './host';
export type { Options } from './options/options';
export type { Frame, Shell } from './shell';

export const startShell = (host: Host, setup: Setup): Shell => new Shell(new App(host, setup));
export type { TouchControls } from './layers/bars';
