import { readOptions, writeOption } from '../saves/stored-options';
import { WORDS } from '../words/languages';
import type { App } from './app';
import { defaultOptions, knownOptions, type OptionName, type Options } from './options';

type Sources = Pick<App, 'host' | 'vault' | 'preset' | 'overruled'>;

export function resolveOptions({ host, vault, preset, overruled }: Sources): Options {
  const standing = Object.entries(preset).filter(([name]) => !overruled.has(name as OptionName));
  return { ...defaultOptions(host), ...knownOptions(readOptions(vault)), ...Object.fromEntries(standing) };
}

/** Puts options into effect without storing them. */
export function useOptions(app: App, options: Options): void {
  app.options = options;
  app.words = WORDS[options.language];
  app.table.animated = options.animation && !app.paused;
  if (!app.table.animated) app.table.flights.clear();
  if (options.volume === 'off' || app.paused) app.host.stopSounds();
}

export const refreshOptions = (app: App): void => useOptions(app, resolveOptions(app));

export function chooseOption<Name extends OptionName>(app: App, name: Name, value: Options[Name]): void {
  app.overruled.add(name);
  writeOption(app.vault, name.toLowerCase(), String(value));
  useOptions(app, { ...app.options, [name]: value });
}

/** An attribute that has changed holds again, whatever the player had chosen. */
export function setPreset(app: App, preset: Partial<Options>): void {
  for (const name of app.overruled) if (preset[name] !== app.preset[name]) app.overruled.delete(name);
  app.preset = preset;
  refreshOptions(app);
}
