import { createApp, type Setup } from './app';
import type { Host } from './kernel/host';
import { Shell } from './shell';

// The one door for `web/` and `cli/`.

export {
  EXHIBIT_BYTES,
  EXHIBIT_MEGABYTES,
  type Exhibit,
  type FetchedExhibit,
  IDLE_SECONDS,
  MOST_PAGES,
  MOST_PICTURES,
  SCENE_NAMES,
  type SceneName,
} from './common/exhibit';
export { type ExhibitReading, readExhibit, writeExhibit } from './features/exhibit/exhibit-file';
export { badDealText, titleOf } from './kernel/format';
export type { Host, PlaceMemory, ShellEvent } from './kernel/host';
export type { TouchControls } from './kernel/layers/bars';
export { OPTION_VALUES, type OptionName, type Options } from './kernel/options/options';
export type { Frame, Shell } from './shell';

export const startShell = (host: Host, setup: Setup): Shell => new Shell(createApp(host, setup));
