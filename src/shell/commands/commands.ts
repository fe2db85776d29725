import { type Key, matchesShortcut } from '../../input/keys';
import type { Menu, MenuItem } from '../../widgets/menu-layout';
import type { Words } from '../../words/en';
import type { App } from '../app';
import { say } from '../feedback';
import type { Profile } from '../setup';

export type CommandId = keyof Words['commands'];

/** A command is named in the table of words by its id, or brings its own words. */
type Named =
  | { readonly id: CommandId; readonly words?: undefined }
  | { readonly id: string; readonly words: (app: App) => Words['commands'][CommandId] };

export type Command = Named & {
  readonly run: (app: App) => void;
  /** The menu shows the first. */
  readonly shortcuts?: readonly string[];
  /** Whether a key that is held down repeats it. */
  readonly repeats?: (app: App) => boolean;
  /** Its shortcut works on every layer. */
  readonly worksAnywhere?: boolean;
  /** Why it cannot be used just now. */
  readonly obstacle?: (app: App) => string | false | undefined;
  readonly mark?: (app: App) => MenuItem['mark'];
  readonly needs?: keyof Profile;
  /** Whether it is in the menus at all, where the profile does not settle that. */
  readonly isOffered?: (app: App) => boolean;
};

/** Each menu is a list of groups. */
export type MenuTable = Readonly<Record<keyof Words['menus'], readonly (readonly Command[])[]>>;

/** The one table behind the menus, the shortcuts, the status line and the screen reader. */
export class Commands {
  readonly #app: App;
  readonly #table: MenuTable;

  constructor(app: App, table: MenuTable) {
    this.#app = app;
    this.#table = table;
  }

  get #menuNames(): (keyof MenuTable)[] {
    return Object.keys(this.#table) as (keyof MenuTable)[];
  }

  #offered(commands: readonly Command[]): Command[] {
    return commands.filter(
      ({ needs, isOffered }) => (!needs || this.#app.profile[needs]) && (isOffered?.(this.#app) ?? true),
    );
  }

  #find(matches: (command: Command) => boolean | undefined): Command | undefined {
    return this.#offered(Object.values(this.#table).flat(2)).find(matches);
  }

  #wordsOf(command: Command): Words['commands'][CommandId] {
    return command.words ? command.words(this.#app) : this.#app.words.commands[command.id];
  }

  forKey(key: Key): Command | undefined {
    return this.#find(({ shortcuts }) => shortcuts?.some((shortcut) => matchesShortcut(key, shortcut)));
  }

  canRun(id: string): boolean {
    const command = this.#find((each) => each.id === id);
    return command !== undefined && !command.obstacle?.(this.#app);
  }

  /** Runs the command, or says why it cannot be used. */
  run(id: string): void {
    const command = this.#find((each) => each.id === id);
    const obstacle = command?.obstacle?.(this.#app);
    if (obstacle) say(this.#app, obstacle);
    else command?.run(this.#app);
  }

  /** Returns whether the key is a shortcut. `before` runs just ahead of its command. */
  runShortcut(key: Key, before?: () => void): boolean {
    const command = this.forKey(key);
    if (command && (!key.repeat || command.repeats?.(this.#app))) {
      before?.();
      this.run(command.id);
    }
    return command !== undefined;
  }

  /** What the command does, or why it is greyed. */
  helpFor(id: string | undefined): string | undefined {
    const command = this.#find((each) => each.id === id);
    return command && (command.obstacle?.(this.#app) || this.#wordsOf(command).help);
  }

  menuLabels(): string[] {
    return this.#menuNames.map((name) => this.#app.words.menus[name]);
  }

  menus(): Menu[] {
    const app = this.#app;
    const itemFor = (command: Command, index: number): MenuItem => ({
      id: command.id,
      label: this.#wordsOf(command).label,
      shortcut: command.shortcuts?.[0],
      enabled: !command.obstacle?.(app),
      mark: command.mark?.(app),
      startsGroup: index === 0,
    });
    return this.#menuNames.map((name) => ({
      label: app.words.menus[name],
      items: this.#table[name].flatMap((group) => this.#offered(group).map(itemFor)),
    }));
  }
}
