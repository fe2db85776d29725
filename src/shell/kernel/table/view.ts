import { type Game, stepBack } from '../../../core/game';
import { isFoundation } from '../../../core/position';
import { isUpright } from '../../../gfx/geometry';
import { isMonochrome } from '../../../gfx/palettes';
import type { Surface } from '../../../gfx/surface';
import type { SoundName } from '../../../sound/tunes';
import type { CardLook } from '../../../table/card-look';
import { DEFAULT_FELT, type Felt } from '../../../table/layout';
import { advanceTable, animateMoves, isMoving, resetTable, setFelt } from '../../../table/motion';
import { paintTable } from '../../../table/paint';
import { createTable, type Table } from '../../../table/table';
import { barHeight } from '../../../widgets/menu-layout';
import { statusArea } from '../../../widgets/status-line';
import type { Device } from '../device';
import type { Feedback } from '../feedback';
import type { Settings } from '../options/settings';
import { describeSteps } from '../speech';

/** Beyond this many steps at once, the cards go straight to where they end. */
const MOST_STEPS_SHOWN = 200;

interface Needs {
  readonly device: Device;
  readonly settings: Settings;
  readonly feedback: Feedback;
}

type LookNeeds = Pick<Needs, 'device' | 'settings'>;

const isLargePrint = ({ settings: { options }, device }: LookNeeds): boolean =>
  isUpright(device.screen) || (options.print === 'auto' ? device.isSmall : options.print === 'large');

/** In the wide pack, which the scenes use on both screens. `lookOn` gives the table's. */
export function lookOf(needs: LookNeeds): CardLook {
  const { russianIndices, fourColours, palette, back } = needs.settings.options;
  return {
    style: { largePrint: isLargePrint(needs), russianIndices, fourColours, hollowPips: isMonochrome(palette) },
    back,
  };
}

function soundOfStep({ past }: Game): SoundName {
  const move = past?.step.move;
  if (move?.kind !== 'transfer') return 'draw';
  return isFoundation(move.to) ? 'foundation' : 'drop';
}

/** The games after each step between two of one line, in the order that the table goes through them. */
function stepsBetween(from: Game, to: Game): Game[] {
  const count = Math.abs(to.movesMade - from.movesMade);
  if (count === 0 || count > MOST_STEPS_SHOWN) return [to];
  const isForward = to.movesMade > from.movesMade;
  const steps = [isForward ? to : stepBack(from)];
  while (steps.length < count) steps.push(stepBack(steps.at(-1) as Game));
  // A game whose last move has been replaced lies beside the line, and not on it.
  return isForward ? steps.reverse() : [...steps.slice(0, -1), to];
}

/** A game laid out on a table. Each layer that shows cards has its own, so none can disturb the player's. */
export class TableView {
  readonly #needs: Needs;
  readonly #table: Table;
  readonly #bottom: () => number;
  #game: Game;

  /** `bottom` is the lower edge of the felt. */
  constructor(needs: Needs, game: Game, bottom = () => statusArea(needs.device).y) {
    this.#bottom = bottom;
    this.#needs = needs;
    this.#game = game;
    this.#table = createTable(game.rules, game.position, DEFAULT_FELT);
  }

  get #felt(): Felt {
    const needs = this.#needs;
    return {
      screen: needs.device.screen,
      top: barHeight(needs.device.touchLayout),
      bottom: this.#bottom(),
      largePrint: isLargePrint(needs),
    };
  }

  get game(): Game {
    return this.#game;
  }

  /** Brought up to date with the time, the device and the options, so that none of those has to tell it. */
  get table(): Table {
    const table = this.#table;
    const { device } = this.#needs;
    const { options } = this.#needs.settings;
    setFelt(table, this.#felt);
    table.oneTap = options.oneTap;
    table.showsCounts = !this.#needs.settings.isClassic;
    table.keyboard = device.keyboard;
    table.animated = options.animation && !device.paused;
    if (!table.animated) table.flights.clear();
    if (table.time !== device.time) advanceTable(table, device.time);
    return table;
  }

  get isMoving(): boolean {
    return isMoving(this.table);
  }

  /** `game` lies before or after the one shown, on one line of play. Returns the games that it goes through. */
  animateTo(game: Game): Game[] {
    const steps = stepsBetween(this.#game, game);
    animateMoves(
      this.table,
      steps.map((step) => step.position),
    );
    this.#game = game;
    return steps;
  }

  /** As `animateTo`, with the sound and the speech. */
  present(game: Game): void {
    const { feedback, settings } = this.#needs;
    const before = this.#game;
    const steps = this.animateTo(game);
    feedback.sound(game.movesMade < before.movesMade ? 'draw' : soundOfStep(game));
    feedback.announce(describeSteps(settings.words, before, steps));
  }

  jumpTo(game: Game): void {
    resetTable(this.table, game.rules, game.position);
    this.#game = game;
  }

  /** `mark` paints on the cards at rest, under those in flight. */
  paint(surface: Surface, mark?: () => void): void {
    paintTable(surface, this.table, lookOf(this.#needs), mark);
  }
}
