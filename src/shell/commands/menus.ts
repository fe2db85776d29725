import { statusOf } from '../../core/game';
import { cardsIn, WASTE } from '../../core/position';
import type { Variant } from '../../core/public-types';
import { VARIANTS } from '../../games/variants';
import type { App } from '../app';
import type { ChoiceName } from '../dialogs/choices';
import { announce, say } from '../feedback';
import { gameWords, titleOf } from '../format';
import { hasSlots, TAKE_HOME, VISITS, WELCOME } from '../kiosk/commands';
import type { OptionName, Options } from '../options/options';
import { inPart } from '../parts/part-loader';
import { dealGame, newGame, repeatGame } from '../session/games';
import { finishGame, redo, undo } from '../session/moves';
import { describeTable } from '../speech';
import type { Command, CommandId, MenuTable } from './commands';

// What the menus hold. None has more than twelve items, and those of 1992 come first, in their order.

type SwitchName = { [Name in OptionName]: Options[Name] extends boolean ? Name : never }[OptionName];

const unlessPlaying = (app: App): string | false =>
  statusOf(app.session.game) !== 'playing' && app.words.refusal({ code: 'game-over' }, app.words.cardName);

const unlessMoved = ({ session, words }: App): string | false => !session.canUndo && words.status.noMovesYet;

function readTable(app: App): void {
  app.messages.setMessage(app.words.status.readOut);
  announce(app, describeTable(app));
}

const choice = (id: ChoiceName): Command => ({
  id,
  run: (app) => app.parts.use('dialogs', (part) => part.showChoice(app, id)),
});

function toggle(id: SwitchName & CommandId): Command {
  const run = (app: App): void => {
    app.settings.choose(id, !app.options[id]);
    announce(app, app.words.speech.switched(titleOf(app, id), app.options[id]));
  };
  return { id, run, mark: (app) => ({ kind: 'checkbox', on: app.options[id] }) };
}

const lesson = (id: CommandId, ...variants: Variant[]): Command => ({
  id,
  run: (app) => app.parts.use('lesson', (part) => part.startLesson(app, variants[0])),
  isOffered: (app) => variants.some((variant) => app.exhibit.variants.includes(variant)),
});

function variantChoice(variant: Variant): Command {
  const run = (app: App): void => {
    const { hasMoves, game } = app.session;
    app.settings.choose('variant', variant);
    if (hasMoves) say(app, app.words.status.nextGame(gameWords(app, variant).name));
    else if (game.rules.variant !== variant) dealGame(app, variant);
  };
  return {
    id: variant,
    words: (app) => gameWords(app, variant).menuItem,
    run,
    mark: (app) => ({ kind: 'radio', on: app.options.variant === variant }),
    isOffered: ({ exhibit: { variants } }) => variants.length > 1 && variants.includes(variant),
  };
}

export const MENUS: MenuTable = {
  game: [
    [
      { id: 'newGame', run: newGame },
      { id: 'repeat', run: repeatGame, obstacle: unlessMoved },
      { id: 'save', run: inPart('slots', (part) => part.showSave), shortcuts: ['F2'], isOffered: hasSlots },
      { id: 'load', run: inPart('slots', (part) => part.showLoad), shortcuts: ['F3'], isOffered: hasSlots },
      {
        id: 'undo',
        run: undo,
        shortcuts: ['Alt+U', 'Ctrl+Z'],
        // Holding it stops at the deal, rather than running on into the game that was left.
        repeats: ({ session }) => session.canUndo,
        obstacle: ({ session, words }) => !session.canUndo && !session.hasPrevious && words.status.nothingToUndo,
      },
      {
        id: 'redo',
        run: redo,
        shortcuts: ['Ctrl+Y', 'Ctrl+Shift+Z'],
        repeats: () => true,
        obstacle: ({ session, words }) => !session.game.future && words.status.nothingToRedo,
      },
    ],
    [
      { id: 'chooseGame', run: inPart('chooser', (part) => part.showChooser), needs: 'keepsRecords' },
      { id: 'daily', run: inPart('chooser', (part) => part.showCalendar), needs: 'keepsRecords' },
    ],
    [
      { id: 'games', run: inPart('games', (part) => part.showGames) },
      { id: 'share', run: inPart('files', (part) => part.showShare), needs: 'canLeave' },
      { id: 'statistics', run: inPart('statistics', (part) => part.showStatistics), needs: 'keepsRecords' },
    ],
    [WELCOME, TAKE_HOME],
  ],
  options: [
    VARIANTS.map(variantChoice),
    [toggle('oneTap'), toggle('autoHome'), toggle('markTargets'), toggle('markTwin'), toggle('clock')].map(
      (command) => ({ ...command, needs: 'keepsRecords' }),
    ),
    [
      { id: 'looks', run: inPart('dialogs', (part) => part.showLooks) },
      choice('volume'),
      { ...choice('language'), isOffered: (app) => app.exhibit.languages.length > 1 },
      {
        id: 'fullScreen',
        run: (app) => app.host.toggleFullScreen(() => say(app, app.words.status.noFullScreen)),
        shortcuts: ['Alt+Enter'],
        worksAnywhere: true,
        needs: 'canLeave',
      },
    ],
  ],
  solver: [
    [
      { id: 'hint', run: inPart('hint', (part) => part.giveHint), shortcuts: ['H'], obstacle: unlessPlaying },
      { id: 'review', run: inPart('review', (part) => part.showReview), shortcuts: ['V'] },
      { id: 'demo', run: inPart('demo', (part) => part.startDemo), obstacle: unlessPlaying },
    ],
    [
      {
        id: 'finish',
        run: finishGame,
        shortcuts: ['F'],
        obstacle: (app) => unlessPlaying(app) || (!app.advisor.ending && app.words.status.cannotFinish),
      },
    ],
  ],
  help: [
    [lesson('kosynkaLesson', 'kosynka-10', 'kosynka-9'), lesson('thievesLesson', 'forty-thieves')],
    [
      { id: 'rules', run: inPart('help', (part) => part.showRules) },
      { id: 'keys', run: inPart('help', (part) => part.showKeys), shortcuts: ['F1'] },
    ],
    [
      {
        id: 'waste',
        run: (app) => app.parts.use('dialogs', (part) => part.showWaste(app, app.session.game.position)),
        shortcuts: ['L'],
        obstacle: ({ session, words }) => cardsIn(session.game.position, WASTE).length === 0 && words.status.wasteEmpty,
      },
      { id: 'readTable', run: readTable, shortcuts: ['R'] },
    ],
    [VISITS, { id: 'about', run: inPart('help', (part) => part.showAbout) }],
  ],
};
