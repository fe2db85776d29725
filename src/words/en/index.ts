import type { Script } from '../../gfx/title-picture';
import { excerpt } from '../common';
import * as advice from './advice';
import * as deals from './deals';
import { dos } from './dos';
import { exhibitFault } from './exhibit';
import { counted, faults } from './faults';
import { help } from './help';
import { keepers } from './keepers';
import { kiosk } from './kiosk';
import { lesson } from './lesson';
import * as options from './options';
import * as results from './results';
import * as saves from './saves';
import { variants } from './variants';

/** A menu item's label, with `&` before its hot letter, and what the status line says of it. */
const item = (label: string, help: string): { label: string; help: string } => ({ label, help });

/** Every word that a player reads or hears. Its shape is the type that each other language must fill. */
export const en = {
  ...faults,
  ...advice,
  ...deals,
  ...results,
  ...saves,
  ...options,
  dos,
  exhibitFault,
  help,
  keepers,
  kiosk,
  lesson,
  variants,

  /** The language's own name, as a button's label. */
  language: '&English',
  /** The script in which the title picture spells the game's name. */
  script: 'latin' as Script,
  title: { play: 'Play', subtitle: 'The two-pack solitaire. Moscow, 1992' },
  frontDoor: { play: '&Play', learn: '&Learn', today: "&Today's deal" },
  name: 'Kosynka, the two-pack solitaire',
  deal: (deal: string): string => `#${deal}`,
  moves: (count: number): string => counted(count, 'move'),
  cards: (count: number): string => counted(count, 'card'),

  menus: { game: '&Game', options: '&Options', solver: '&Solver', help: '&Help' },
  commands: {
    newGame: item('&New Game', 'Deal another game. This one is kept, and Undo returns to it.'),
    repeat: item('&Repeat Game', 'Start this deal over.'),
    chooseGame: item('&Choose a game…', 'Pick the game, and an easy, a hard or a short deal, or one by its number.'),
    daily: item('&Deal of the day…', 'One winnable deal a day, the same for everyone, and your calendar of wins.'),
    kosynkaLesson: item('&Lesson: Kosynka', 'Learn by playing, in about a minute. Your own game is left alone.'),
    thievesLesson: item('Lesson: &Forty Thieves', 'Learn what an empty column is worth. Your own game is left alone.'),
    games: item('&Games…', 'Resume, review, share or delete your games; export or import them all.'),
    save: item('&Save game…', 'Keep this game in one of ten slots.'),
    load: item('&Load game…', 'Carry on with a game from a slot.'),
    share: item('S&hare…', 'Share a link to this deal or position, or export the game as a file.'),
    undo: item('&Undo', 'Take back one move.'),
    redo: item('R&edo', 'Replay the move that you took back.'),
    finish: item('&Finish the game', 'Send all the cards home, once nothing is left to decide.'),
    waste: item('Look through the &waste…', 'See every card of the waste.'),
    hint: item('&Hint', 'Show a good move. It never looks at hidden cards by itself.'),
    review: item('&Review: can I win?', 'Can this game be won, and which move lost it? It looks at the hidden cards.'),
    demo: item('&Demo', 'The computer plays a copy of this game. Yours then counts as assisted.'),
    statistics: item('St&atistics…', 'Your wins, streaks and records, by game and by grade.'),
    clock: item('Show the &clock', 'Show the playing time in the status line.'),
    oneTap: item('&One click plays a card', 'When off, click a card and then its place.'),
    autoHome: item('Cards go &home by themselves', 'Cards go home by themselves when that can do no harm.'),
    markTargets: item('&Mark where a card can go', 'Mark the piles that take the card in your hand.'),
    markTwin: item('Mark its &twin', 'Mark the face-up twin of the card in your hand.'),
    looks: item('Loo&ks…', 'Colours, card backs, large print, animation, the monitor and full screen.'),
    volume: item('&Sound…', 'How loud the PC speaker is.'),
    language: item('&Language / Язык…', 'English or Russian.'),
    fullScreen: item('F&ull screen', 'Fill the display, or stop filling it.'),
    mode: item('Pla&y as in 1992', 'Two menus, any deal at all, and no help. The status line has the way back.'),
    rules: item('&Rules', 'How each game is played.'),
    keys: item('&Keys', 'The keyboard, the mouse and touch.'),
    readTable: item('Read out the &table', 'Have your screen reader read every pile.'),
    story: item('The &story', 'Who made the game of 1992, and how it was sold.'),
    about: item('&About', 'The version, the sources and the licence.'),
    exit: item('E&xit to DOS', 'Leave the table. One press brings you back to it.'),
    welcome: item('&Welcome…', 'Choose a language, the lesson, a short game or an easy one.'),
    takeHome: item('&Take it home…', 'Show a code that opens this game on your phone.'),
    visits: item('&Visits…', 'How many people have played at this kiosk, day by day.'),
  },
  buttons: {
    ok: '&OK',
    cancel: '&Cancel',
    close: '&Close',
    newGame: '&New Game',
    repeat: '&Repeat Game',
    undo: '&Undo',
    play: '&Play',
    save: '&Save',
    load: '&Load',
    remove: 'Dele&te',
    overwrite: '&Overwrite',
    exportGame: 'Export &game',
    exportAll: 'Export &all',
    importFile: '&Import',
    turn: '&Turn it over',
    linkDeal: 'This dea&l',
    linkPosition: 'This &position',
    stillHere: 'I am &here',
  },

  status: {
    help: 'Help',
    menu: 'Menu',
    undo: 'Undo',
    hint: 'Hint',
    finish: 'Finish',
    stop: 'Stop',
    pack: (count: number): string => `Pack ${count}`,
    pass: (pass: number, allowed: number): string => (pass > allowed ? `Pass ${pass}` : `Pass ${pass}/${allowed}`),
    moves: (count: number): string => `Moves ${count}`,
    unsaved: 'Not saved',
    bar: 'Arrows choose a menu, Enter opens it, Esc leaves.',
    reading: 'Reading your games… Esc cancels.',
    nothingToUndo: 'There is no move to take back.',
    nothingToRedo: 'There is no move to replay.',
    noMovesYet: 'No move has been made yet.',
    cannotFinish: 'There are still decisions to make.',
    canFinish: 'Nothing is left to decide.',
    wasteEmpty: 'The waste is empty.',
    gameLeft: 'A new game. Undo returns to the one that you left.',
    repeated: 'The same deal again. Undo returns to where you were.',
    returned: 'You are back in the game that you left.',
    nextGame: (variant: string): string => `The next New Game will be ${variant}.`,
    won: 'This game is won.',
    finished: 'Every card is home, after an extra pass.',
    readOut: 'The table has been sent to your screen reader.',
    noFullScreen: 'The browser does not allow full screen here.',
    recovered: 'Something went wrong, but your game is safe.',
    noSolver: 'The solver has not arrived. Check the connection.',
    recoveries: {
      'worker-died': 'The solver stopped, and has been started again.',
      'context-lost': 'The browser lost the picture. Your game is safe.',
    },
    badSetting: (name: string, value: string, allowed: string): string =>
      `${name}="${excerpt(value)}" is not valid. Use: ${allowed}.`,
  },

  classic: {
    entered: 'The game as it was in 1992.',
    left: 'The modern game.',
    wayBack: 'Modern game',
    instructions: 'Arrows move, Enter picks up and puts down, Space sends a card to a foundation, F10 opens the menu.',
  },

  extraTurn: {
    title: 'Turn the pack again?',
    text: 'The rules allow one turn of the pack. You may turn it again and play to the end, but there will be no congratulations.',
  },
  waste: { title: 'The waste', text: 'From the bottom card to the top one:' },

  table: {
    draw: 'Draw',
    turn: 'Turn',
    close: 'Close',
    packEnded: 'That was the last card of the pack.',
    inDoubt: 'That was between two cards. Tap again.',
    needsCard: (card: string, onto: readonly string[]): string => `The ${card} needs a free ${onto.join(' or ')}.`,
    needsColumn: (card: string): string => `The ${card} needs an empty column.`,
    hasColumn: (card: string): string => `The ${card} already heads a column.`,
  },
  /** What a gamepad's buttons do. */
  pad: {
    play: 'Play',
    choose: 'Choose',
    back: 'Back',
    next: 'Next',
    switch: 'Switch',
    step: 'Step',
    button: 'Button',
    change: 'Change',
    add: 'Add',
    erase: 'Erase',
    /** What the stick can spell a name with. */
    letters: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ ',
  },

  speech: {
    instructions:
      'Arrows move, Enter picks up and puts down, P plays a card to its best place, R reads out the table, F1 lists the keys, F10 opens the menu.',
    menuBar: 'Menu bar',
    table: 'Card table',
    empty: 'empty',
    faceDown: (count: number): string => `${count} face down`,
    covered: (count: number): string => `under ${counted(count, 'card')}`,
    run: (card: string, more: number): string => (more === 0 ? card : `${card} and ${more} more`),
    holding: (cards: string): string => `Holding ${cards}.`,
    canGo: (piles: string): string => `It can go to ${piles}.`,
    nowhere: 'It has nowhere to go.',
    fits: 'It fits here.',
    putBack: 'Put back.',
    backAtGame: 'Back at your game.',
    moved: (cards: string, from: string, to: string): string => `Moved ${cards} from ${from} to ${to}.`,
    drew: (card: string): string => `Drew ${card}.`,
    turned: (pass: number): string => `The pack is turned over. Pass ${pass}.`,
    turnedUp: (card: string): string => `Turned up ${card}.`,
    wasteShows: (card: string): string => `The waste shows ${card}.`,
    moreHome: (count: number): string => `Then ${counted(count, 'card')} went home.`,
    undone: 'Taken back:',
    switched: (option: string, on: boolean): string => `${option}: ${on ? 'on' : 'off'}.`,
  },
};

export type Words = typeof en;
