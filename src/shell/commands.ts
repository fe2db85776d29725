import { statusOf } from '../core/game';
import { cardsIn, WASTE } from '../core/position';
import type { Variant } from '../core/public-types';
import type { Menu, MenuItem } from '../widgets/menu-layout';
import type { Words } from '../words/en';
import { askCanWin, askWhereLost, giveHint } from './advice';
import type { App, Profile } from './app';
import { searchForSpareDeal } from './deals';
import { type ChoiceName, showChoice, showChooseDeal } from './dialogs/choices';
import { showFiles, showLinks } from './dialogs/files';
import { showAbout, showKeys, showRules } from './dialogs/help';
import { showLoad, showSave, showUnfinished } from './dialogs/saved-games';
import { showStatistics } from './dialogs/statistics';
import { showWaste } from './dialogs/waste';
import { announce, say, titleOf } from './feedback';
import type { OptionName, Options } from './options';
import { finishGame, redo, undo } from './play';
import { startDemo, startReplay } from './playback';
import { chooseOption } from './settings';
import { dealGame, newGame, repeatGame } from './sittings';
import { describeTable } from './speech';

// The one table behind the menus, the shortcuts, the status line and the screen reader.

export type CommandId = keyof Words['commands'];

export interface Command {
  readonly id: CommandId;
  readonly run: (app: App) => void;
  /** The menu shows the first. */
  readonly shortcuts?: readonly string[];
  /** A key that is held down repeats it. */
  readonly repeats?: boolean;
  /** Why it cannot be used just now. */
  readonly obstacle?: (app: App) => string | false | undefined;
  readonly mark?: (app: App) => MenuItem['mark'];
  readonly needs?: keyof Profile;
}

type SwitchName = { [Name in OptionName]: Options[Name] extends boolean ? Name : never }[OptionName];

const unlessPlaying = (app: App): string | false =>
  statusOf(app.session.game) !== 'playing' && app.words.refusal({ code: 'game-over' }, app.words.cardName);

const unlessMoved = ({ session, words }: App): string | false => !session.game.past && words.status.noMovesYet;

function readTable(app: App): void {
  app.message = app.words.status.readOut;
  announce(app, describeTable(app));
}

const choice = (id: ChoiceName): Command => ({ id, run: (app) => showChoice(app, id) });

function toggle(id: SwitchName, then?: (app: App) => void): Command {
  const run = (app: App): void => {
    chooseOption(app, id, !app.options[id]);
    announce(app, app.words.speech.switched(titleOf(app, id), app.options[id]));
    then?.(app);
  };
  return { id, run, mark: (app) => ({ kind: 'checkbox', on: app.options[id] }) };
}

function variantChoice(id: CommandId, variant: Variant): Command {
  const run = (app: App): void => {
    const { past, future, rules } = app.session.game;
    chooseOption(app, 'variant', variant);
    if (past || future) say(app, app.words.status.nextGame(app.words.variants[variant]));
    else if (rules.variant !== variant) dealGame(app, variant);
  };
  return { id, run, mark: (app) => ({ kind: 'radio', on: app.options.variant === variant }) };
}

/** Each menu is a list of groups. */
const MENUS: Readonly<Record<keyof Words['menus'], readonly (readonly Command[])[]>> = {
  game: [
    [
      { id: 'newGame', run: newGame },
      { id: 'repeat', run: repeatGame, obstacle: unlessMoved },
      { id: 'chooseDeal', run: showChooseDeal, needs: 'typing' },
      { id: 'unfinished', run: showUnfinished },
    ],
    [
      { id: 'save', run: showSave, shortcuts: ['F2'] },
      { id: 'load', run: showLoad, shortcuts: ['F3'] },
      { id: 'files', run: showFiles, needs: 'exits' },
      { id: 'link', run: showLinks, needs: 'exits' },
    ],
    [
      {
        id: 'undo',
        run: undo,
        shortcuts: ['Alt+U', 'Ctrl+Z'],
        repeats: true,
        obstacle: ({ session, left, words }) => !session.game.past && !left && words.status.nothingToUndo,
      },
      {
        id: 'redo',
        run: redo,
        shortcuts: ['Ctrl+Y', 'Ctrl+Shift+Z'],
        repeats: true,
        obstacle: ({ session, words }) => !session.game.future && words.status.nothingToRedo,
      },
      {
        id: 'finish',
        run: finishGame,
        shortcuts: ['F'],
        obstacle: (app) => unlessPlaying(app) || (!app.ending && app.words.status.cannotFinish),
      },
      {
        id: 'waste',
        run: showWaste,
        shortcuts: ['L'],
        obstacle: ({ session, words }) => cardsIn(session.game.position, WASTE).length === 0 && words.status.wasteEmpty,
      },
      { id: 'replay', run: startReplay, obstacle: unlessMoved },
    ],
    [
      { id: 'hint', run: giveHint, shortcuts: ['H'], obstacle: unlessPlaying },
      { id: 'canWin', run: askCanWin, obstacle: unlessPlaying },
      { id: 'whereLost', run: askWhereLost, obstacle: (app) => unlessPlaying(app) || unlessMoved(app) },
      { id: 'demo', run: startDemo, obstacle: unlessPlaying },
    ],
    [{ id: 'statistics', run: showStatistics }],
  ],
  options: [
    [
      variantChoice('nineColumns', 'kosynka-9'),
      variantChoice('tenColumns', 'kosynka-10'),
      variantChoice('fortyThieves', 'forty-thieves'),
    ],
    [
      { ...toggle('winnableOnly', (app) => searchForSpareDeal(app, app.options.variant)), needs: 'anyDeal' },
      toggle('autoHome'),
      toggle('markTargets'),
      toggle('markTwin'),
    ],
    [choice('palette'), choice('back'), toggle('fourColours'), toggle('russianIndices'), toggle('animation')],
    [
      choice('volume'),
      choice('language'),
      choice('scaling'),
      {
        id: 'fullScreen',
        run: (app) => app.host.toggleFullScreen(() => say(app, app.words.status.noFullScreen)),
        shortcuts: ['Alt+Enter'],
        needs: 'exits',
      },
    ],
  ],
  help: [
    [
      { id: 'rules', run: showRules },
      { id: 'keys', run: showKeys, shortcuts: ['F1'] },
      { id: 'readTable', run: readTable, shortcuts: ['R'] },
    ],
    [{ id: 'about', run: showAbout }],
  ],
};

const MENU_NAMES = Object.keys(MENUS) as (keyof typeof MENUS)[];

const isOffered = (app: App, { needs }: Command): boolean => !needs || app.profile[needs];

export const commandsOf = (app: App): Command[] =>
  Object.values(MENUS)
    .flat(2)
    .filter((command) => isOffered(app, command));

export const findCommand = (app: App, id: string | undefined): Command | undefined =>
  commandsOf(app).find((command) => command.id === id);

export function runCommand(app: App, command: Command | undefined): void {
  const obstacle = command?.obstacle?.(app);
  if (obstacle) say(app, obstacle);
  else command?.run(app);
}

export const menuLabels = ({ words }: App): string[] => MENU_NAMES.map((name) => words.menus[name]);

export function menusOf(app: App): Menu[] {
  const itemFor = (command: Command, index: number): MenuItem => ({
    id: command.id,
    label: app.words.commands[command.id].label,
    shortcut: command.shortcuts?.[0],
    enabled: !command.obstacle?.(app),
    mark: command.mark?.(app),
    startsGroup: index === 0,
  });
  return MENU_NAMES.map((name) => ({
    label: app.words.menus[name],
    items: MENUS[name].flatMap((group) => group.filter((command) => isOffered(app, command)).map(itemFor)),
  }));
}
