import { createApp, type Setup } from './app';
import type { Host } from './kernel/host';
import { Shell } from './shell';

// The one door for `web/` and `cli/`.

export { EXHIBIT_BYTES, EXHIBIT_MEGABYTES, type FetchedExhibit, IDLE_SECONDS } from './common/exhibit';
export { readExhibit } from './features/exhibit/exhibit-file';
export { badDealText } from './kernel/format';
export type { Host, ShellEvent } from './kernel/host';
export type { TouchControls } from './kernel/layers/bars';
export type { Options } from './kernel/options/options';
export type { Frame, Shell } from './shell';

export const startShell = (host: Host, setup: Setup): Shell => new Shell(createApp(host, setup));
