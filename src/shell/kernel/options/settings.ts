import type { GameStorage } from '../../../saves/store/game-storage';
import { readOptions, writeOption } from '../../../saves/stored-options';
import { WORDS, type Words } from '../../../words/languages';
import type { Host } from '../host';
import { classicOptions, defaultOptions, knownOptions, type OptionName, type Options, type Preset } from './options';

/** Owns the options in effect: the defaults, under what is stored, under the host's attributes. */
export class Settings {
  readonly #host: Host;
  readonly #storage: GameStorage;
  /** The options that the player has chosen in spite of an attribute. */
  readonly #overruled = new Set<string>();
  #preset: Preset;
  #options: Options;
  /** The options as they were last worked out, without any preview. */
  #resolved: Options;

  constructor(host: Host, storage: GameStorage, preset: Preset) {
    this.#host = host;
    this.#storage = storage;
    this.#preset = preset;
    this.#resolved = this.#resolve();
    this.#options = this.#resolved;
    storage.subscribe(() => this.#follow());
  }

  /** Takes on what the database, another tab or an import has changed. A preview of any other option stays. */
  #follow(): void {
    const before = this.#resolved;
    this.#resolved = this.#resolve();
    const changed = Object.entries(this.#resolved).filter(([name, value]) => value !== before[name as OptionName]);
    if (changed.length > 0) this.preview(Object.fromEntries(changed));
  }

  get options(): Options {
    return this.isClassic ? classicOptions(this.#options, this.#preset) : this.#options;
  }

  /** It is the game of 1992, which shows no figures. */
  get isClassic(): boolean {
    return this.#options.mode === '1992';
  }

  get words(): Words {
    return WORDS[this.#options.language];
  }

  get preset(): Preset {
    return this.#preset;
  }

  #resolve(): Options {
    const standing = Object.entries(this.#preset.options).filter(([name]) => !this.#overruled.has(name));
    const stored = knownOptions(readOptions(this.#storage));
    return { ...defaultOptions(this.#host), ...stored, ...Object.fromEntries(standing) };
  }

  isLocked(name: string): boolean {
    return this.#preset.locked.includes(name as OptionName);
  }

  /** Puts options into effect without storing them, until `refresh`. */
  preview(options: Partial<Options>): void {
    this.#options = { ...this.#options, ...options };
    if (this.#options.volume === 'off') this.#host.stopSounds();
  }

  refresh(): void {
    this.#resolved = this.#resolve();
    this.preview(this.#resolved);
  }

  choose<Name extends OptionName>(name: Name, value: Options[Name]): void {
    if (this.isLocked(name)) return;
    this.#overruled.add(name);
    writeOption(this.#storage, name.toLowerCase(), String(value));
    this.#resolved = { ...this.#resolved, [name]: value };
    this.preview({ [name]: value });
  }

  /** An attribute that has changed or is locked holds again, whatever the player had chosen. */
  setPreset(preset: Preset): void {
    for (const name of Object.keys(this.#options) as OptionName[]) {
      const hasChanged = preset.options[name] !== this.#preset.options[name];
      if (hasChanged || preset.locked.includes(name)) this.#overruled.delete(name);
    }
    this.#preset = preset;
    this.refresh();
  }
}
