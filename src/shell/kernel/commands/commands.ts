import type { Variant } from '../../../core/public-types';
import { isVariant } from '../../../games/variants';
import { type Key, matchesShortcut } from '../../../input/keys';
import { type Button, button } from '../../../widgets/dialog';
import type { Menu, MenuItem } from '../../../widgets/menu-layout';
import type { StatusButton } from '../../../widgets/status-line';
import type { VariantWords } from '../../../words/common';
import type { Words } from '../../../words/languages';
import type { Feedback } from '../feedback';
import type { Options } from '../options/options';
import type { Settings } from '../options/settings';

export interface Command {
  /** A command that changes one option has that option's name, and is not offered while the option is locked. */
  readonly id: string;
  readonly run: () => void;
  /** The menu shows the first. */
  readonly shortcuts?: readonly string[];
  /** Whether a key that is held down repeats it. */
  readonly repeats?: () => boolean;
  /** Its shortcut works on every layer. */
  readonly worksAnywhere?: boolean;
  /** Why it cannot be used just now. */
  readonly obstacle?: () => string | false | undefined;
  readonly mark?: () => MenuItem['mark'];
  /** Whether it is there at all just now. */
  readonly isOffered?: () => boolean;
  /** How it looks in the status line. Undefined while it gives its place to another. */
  readonly button?: () => StatusButton | undefined;
}

/** A command that has the words of a menu item. */
type ItemId = keyof Words['commands'] | Variant;

/** Where the commands stand. One that no feature brings is left out. */
export interface CommandLayout {
  /** Each menu is a list of groups. */
  readonly menus: Readonly<Partial<Record<keyof Words['menus'], readonly (readonly ItemId[])[]>>>;
  /** Each place in the status line goes to the first of its commands that has a button just now. */
  readonly buttons: Readonly<Record<'mouse' | 'touch', readonly (readonly string[])[]>>;
  /** If it is given, there are no shortcuts but these, and no commands but those that stand here. */
  readonly onlyShortcuts?: readonly string[];
}

export type CommandLayouts = Readonly<Record<Options['mode'], CommandLayout>>;

const standsIn = ({ menus, buttons }: CommandLayout, id: string): boolean =>
  [menus, buttons].some((places) => Object.values(places).flat(2).includes(id));

interface Needs {
  readonly settings: Settings;
  readonly feedback: Feedback;
}

const wordsOf = (words: Words, id: ItemId): VariantWords['menuItem'] =>
  isVariant(id) ? words.variants[id].menuItem : words.commands[id];

/** The one table behind the menus, the shortcuts, the status line and the screen reader. */
export class Commands {
  readonly #needs: Needs;
  readonly #layouts: CommandLayouts;
  readonly #commands: Command[] = [];

  constructor(needs: Needs, layouts: CommandLayouts) {
    this.#needs = needs;
    this.#layouts = layouts;
  }

  get #layout(): CommandLayout {
    return this.#layouts[this.#needs.settings.options.mode];
  }

  #shortcutsOf({ shortcuts = [] }: Command): string[] {
    const { onlyShortcuts } = this.#layout;
    return shortcuts.filter((shortcut) => onlyShortcuts?.includes(shortcut) ?? true);
  }

  add(commands: readonly Command[]): void {
    this.#commands.push(...commands);
  }

  /** A menu that has no items is left out. */
  get #menuNames(): (keyof Words['menus'])[] {
    const names = Object.keys(this.#layout.menus) as (keyof Words['menus'])[];
    return names.filter((name) => this.#layout.menus[name]?.some((group) => group.some((id) => this.has(id))));
  }

  #find(matches: (command: Command) => boolean | undefined): Command | undefined {
    const layout = this.#layout;
    const isOffered = (command: Command): boolean =>
      (!layout.onlyShortcuts || standsIn(layout, command.id)) &&
      !this.#needs.settings.isLocked(command.id) &&
      (command.isOffered?.() ?? true);
    return this.#commands.find((command) => matches(command) && isOffered(command));
  }

  #get(id: string): Command | undefined {
    return this.#find((command) => command.id === id);
  }

  has(id: string): boolean {
    return this.#get(id) !== undefined;
  }

  forKey(key: Key): Command | undefined {
    return this.#find((command) => this.#shortcutsOf(command).some((shortcut) => matchesShortcut(key, shortcut)));
  }

  /** Runs the command, or says why it cannot be used. */
  run(id: string): void {
    const command = this.#get(id);
    const obstacle = command?.obstacle?.();
    if (obstacle) this.#needs.feedback.say(obstacle);
    else command?.run();
  }

  /** Returns whether the key is a shortcut. `before` runs just ahead of its command. */
  runShortcut(key: Key, before?: () => void): boolean {
    const command = this.forKey(key);
    if (command && (!key.repeat || command.repeats?.())) {
      before?.();
      this.run(command.id);
    }
    return command !== undefined;
  }

  /** What a menu's item does, or why it is greyed. */
  helpFor(id: string | undefined): string | undefined {
    const command = id === undefined ? undefined : this.#get(id);
    return command && (command.obstacle?.() || wordsOf(this.#needs.settings.words, id as ItemId).help);
  }

  menuLabels(): string[] {
    return this.#menuNames.map((name) => this.#needs.settings.words.menus[name]);
  }

  menus(): Menu[] {
    const { words } = this.#needs.settings;
    const itemFor = (command: Command, index: number): MenuItem => ({
      id: command.id,
      label: wordsOf(words, command.id as ItemId).label,
      shortcut: this.#shortcutsOf(command)[0],
      enabled: !command.obstacle?.(),
      mark: command.mark?.(),
      startsGroup: index === 0,
    });
    return this.#menuNames.map((name) => ({
      label: words.menus[name],
      items: (this.#layout.menus[name] ?? []).flatMap((group) =>
        group.flatMap((id) => this.#get(id) ?? []).map(itemFor),
      ),
    }));
  }

  statusButtons(touch: boolean): StatusButton[] {
    const buttonFor = (id: string): StatusButton[] => {
      const command = this.#get(id);
      const button = command?.button?.();
      return button ? [{ disabled: Boolean(command?.obstacle?.()), ...button }] : [];
    };
    return this.#layout.buttons[touch ? 'touch' : 'mouse'].flatMap((place) => place.flatMap(buttonFor).slice(0, 1));
  }

  /** A dialog's button that runs the command, or none if the command is not there. */
  buttonsFor(id: string, label: string, stays = false): Button[] {
    return this.has(id) ? [{ ...button(label, () => this.run(id)), stays }] : [];
  }
}
