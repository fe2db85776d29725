// The whole program in Node, with a host that records what it is asked and a clock that the test turns.

import { PNG } from 'pngjs';
import { formatMove, parsePile } from '../../src/core/moves';
import { viewOf } from '../../src/core/view';
import { SCREEN, UPRIGHT_SCREEN } from '../../src/gfx/geometry';
import { createFramebuffer } from '../../src/gfx/surface';
import { isNear } from '../../src/input/gestures';
import { keyFrom } from '../../src/input/keys';
import { memoryStore } from '../../src/saves/store/store';
import { createApp, type Setup } from '../../src/shell/app';
import { Advisor } from '../../src/shell/common/advisor';
import type { Host } from '../../src/shell/kernel/host';
import { GUARD_MS } from '../../src/shell/kernel/input/router';
import { statusLineOf } from '../../src/shell/kernel/layers/bars';
import { paintScreen } from '../../src/shell/kernel/layers/painter';
import { Shell } from '../../src/shell/shell';
import { finish } from '../../src/solver/index';
import { jobFor } from '../../src/solver/questions';
import { topPlace, uncoveredArea } from '../../src/table/layout';
import deadEnds from '../fixtures/dead-ends.json';
import wins from '../fixtures/wins.json';
import { handPath } from './hand';
import { later, runTasks, withTasks } from './later';

export const winningLine = (variant: string) => wins.find(({ game }) => game === variant) as (typeof wins)[number];

let seeds = 0;

/** Noon, local time, so that a date on the screen is the same in every time zone. */
const START = new Date(1992, 9, 12, 12, 0).getTime();

/** The services of whoever is playing now, with short names for what the tests read most. */
function servicesOf({ kernel }) {
  const shortNames = {
    options: () => kernel().settings.options,
    words: () => kernel().settings.words,
    table: () => kernel().view.table,
    advisor: () => kernel().features.find((feature) => feature instanceof Advisor),
  };
  const get = (_, name) => {
    // A test that calls a service itself has no door to run the tasks behind it.
    runTasks();
    return name in shortNames ? shortNames[name]() : kernel()[name];
  };
  return new Proxy({}, { get });
}

export function startShell(setup: Setup & { upright?: boolean } = {}, overrides: Partial<Host> = {}, seed = ++seeds) {
  const log = { events: [], sounds: [], speech: [], downloads: [], copied: [] };
  const questions = new Set<() => void>();
  let state = seed;
  let now = START;
  let lastChosen;
  const host: Host = {
    store: memoryStore(later),
    memory: { seat: '0', returnTo: undefined, others: () => [], remember: () => {}, rememberLesson: () => {} },
    later: (task) => later(() => door.change(task)),
    language: () => 'en',
    prefersReducedMotion: () => false,
    canShowTube: () => true,
    now: () => now,
    random: () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    },
    emit: (event) => log.events.push(event),
    ask: (question, reply) => {
      // A clock that counts its own readings keeps every answer the same on any machine.
      let readings = 0;
      const answer = () => reply(finish(jobFor(question, () => 10 * readings++)));
      questions.add(answer);
      return () => questions.delete(answer);
    },
    decodePng: (png, { width, height }, reply) => {
      const whole = PNG.sync.read(Buffer.from(png));
      const sourceOf = (pixel: number) =>
        Math.floor((Math.floor(pixel / width) * whole.height) / height) * whole.width +
        Math.floor(((pixel % width) * whole.width) / width);
      const rgba = new Uint8ClampedArray(4 * width * height).map(
        (_, at) => whole.data[4 * sourceOf(at >> 2) + (at & 3)],
      );
      questions.add(() => reply(rgba));
    },
    playSound: (name) => log.sounds.push(name),
    stopSounds: () => {},
    announce: (text) => log.speech.push(text),
    download: (name, text) => log.downloads.push({ name, text }),
    pickFile: () => {},
    linkTo: (code) => `https://example.org/#kosynka=${code}`,
    share: (_, unavailable) => unavailable(),
    copy: (text, done) => done(log.copied.push(text) > 0),
    toggleFullScreen: () => {},
    ...overrides,
  };
  const program = createApp(host, setup);
  const door = withTasks(new Shell(program), ['remote', 'inbox']);
  runTasks();
  const app = servicesOf(program);
  if (setup.upright)
    door.setScreen({ screen: UPRIGHT_SCREEN, hasTallBox: true, hasTouchButtons: setup.touch === true });
  const nodes = (list = app.layers.top.describe().nodes) =>
    list.flatMap((node) => [node, ...nodes(node.children ?? [])]);
  const middle = ({ x, y, width, height }) => ({ x: x + (width >> 1), y: y + (height >> 1) });

  const shell = {
    app,
    door,
    host,
    log,
    questions,
    nodes,
    view: () => viewOf(app.session.game),
    /** The move that the table points out, if any. */
    hint: () => app.table.ghosts[0] && formatMove(app.table.ghosts[0].move),
    status: () => statusLineOf(app).message,
    dialog: () => nodes().find(({ role }) => role === 'dialog'),
    dialogText: () => shell.dialog()?.aria?.description,
    wait(ms: number) {
      now += ms;
      door.advance(ms);
    },
    /** A moment's rest, after which a click is no double click and a layer that came up by itself takes input. */
    pause: () => shell.wait(GUARD_MS),
    /** The class of the top layer, without its ending: `Table`, `Menu`, `Dialog`. */
    layer: () => app.layers.top.constructor.name.replace(/Layer$/, ''),
    /** Lets time pass as the browser would, until nothing moves or `limit` is up. */
    settle(limit = 60_000) {
      for (let passed = 0, due = door.wakeIn(); due !== undefined && passed < limit; due = door.wakeIn()) {
        const step = Math.min(Math.max(due, 16), limit - passed);
        shell.wait(step);
        passed += step;
      }
    },
    /** Answers every open question to the solver or the decoder, and those that the answers lead to. */
    think() {
      for (const answer of questions) {
        questions.delete(answer);
        door.change(answer);
      }
    },
    /** `press('Alt+g', 'n')`. Returns whether the game took the last key. */
    press(...chords: string[]) {
      const taken = chords.map((chord) => {
        const parts = chord.split('+');
        const [altKey, ctrlKey, shiftKey] = ['Alt', 'Ctrl', 'Shift'].map((name) => parts.includes(name));
        return door.handleInput(keyFrom({ key: parts.at(-1), altKey, ctrlKey, shiftKey }));
      });
      return taken.at(-1);
    },
    type: (value: string) => door.handleInput({ kind: 'text', value, start: value.length, end: value.length }),
    pointer: (phase, point, touch = false) => door.handleInput({ kind: 'pointer', phase, ...point, touch }),
    click(point, touch = false) {
      shell.pointer('down', point, touch);
      shell.pointer('up', point, touch);
    },
    moveHand(from, to, touch = false, ms = undefined) {
      for (const step of handPath(from, to, ms)) {
        shell.wait(step.ms);
        shell.pointer('move', step.point, touch);
      }
    },
    drag(from, to, touch = false, ms = undefined) {
      shell.pointer('down', from, touch);
      shell.moveHand(from, to, touch, ms);
      shell.pointer('up', to, touch);
    },
    /** Clicks menu titles, items, rows and buttons by the start of their labels. */
    choose(...labels: string[]) {
      for (const label of labels) {
        const node = nodes().find(
          (each) => /^(menuitem|button|option|slider)/.test(each.role) && each.label.startsWith(label),
        );
        if (!node) throw new Error(`Nothing on the screen is labelled "${label}"`);
        const point = middle(node.area);
        // Straight after a click on the same spot, it would be half of a double click.
        if (lastChosen && isNear(lastChosen, { ...point, touch: true })) shell.pause();
        lastChosen = point;
        shell.click(point, app.device.touchLayout);
      }
    },
    /** The middle of the uncovered part of the card that is `count` from the top of a pile. */
    at(name: string, count = 1) {
      const { pile, index } = topPlace(app.table.layout, parsePile(name));
      return middle(uncoveredArea(app.table.layout, { pile, index: index + 1 - count }));
    },
    play(moves: string[]) {
      for (const move of moves) {
        const result = door.remote.play(move);
        if (!result.ok) throw new Error(`${move}: ${result.message}`);
      }
    },
    load: (file: string) => door.remote.load(file),
    /** Turns the screen: from wide to upright, or back. */
    turn: () => door.setScreen({ screen: app.device.screen === SCREEN ? UPRIGHT_SCREEN : SCREEN }),
    picture() {
      const surface = createFramebuffer(app.device.screen);
      paintScreen(app, surface);
      return surface;
    },
  };
  return shell;
}

/** A shell that has played the first `count` moves of a game's known winning line. Negative: all but that many. */
export function shellAlongWin(variant: string, count: number, setup: Setup = {}, overrides: Partial<Host> = {}) {
  const { number, moves } = winningLine(variant);
  const shell = startShell({ ...setup, preset: { variant, ...setup.preset }, deal: number }, overrides, 1);
  shell.play(moves.slice(0, count));
  if (setup.idleSeconds === undefined) shell.settle();
  return { ...shell, rest: moves.slice(count) };
}

/** A game that has run into trouble, named as `kosynka-9 6`. */
export function shellAtDeadEnd(name: string, setup: Setup = {}, overrides: Partial<Host> = {}) {
  const [variant, deal] = name.split(' ');
  const shell = startShell({ ...setup, preset: { variant, ...setup.preset }, deal }, overrides, 1);
  shell.play(deadEnds[name].split(' '));
  shell.app.advisor.stop();
  shell.settle();
  return shell;
}
