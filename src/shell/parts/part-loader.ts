import type { Input } from '../../input/input';
import { isBrowserKey, type Key } from '../../input/keys';
import { PART_WORDS } from '../../words/parts';
import type { App } from '../app';
import { postNotice } from '../feedback';
import type { PartName, Parts } from './part-source';

/** Something that the player has asked for, whose part is on its way. */
interface Request {
  /** Keys pressed since, which were meant for what it opens. Undefined once the player has gone back to the pointer. */
  keys: Key[] | undefined;
}

/** Runs code from the parts that may load later, and owns what one player is waiting for. */
export class PartLoader {
  readonly #app: App;
  #requests: Request[] = [];

  constructor(app: App) {
    this.#app = app;
  }

  get #words(): (typeof PART_WORDS)['en'] {
    return PART_WORDS[this.#app.options.language];
  }

  /** For painting and the like, which must do without until it has arrived. The screen is redrawn when it does. */
  get<Name extends PartName>(name: Name): Parts[Name] | undefined {
    return this.#app.host.parts.get(name);
  }

  /** Calls back at once if the part is here, else when it arrives, or with undefined when it has failed to. */
  load<Name extends PartName>(name: Name, done: (part: Parts[Name] | undefined) => void): void {
    const app = this.#app;
    const part = this.get(name);
    if (part) done(part);
    else app.host.parts.load(name, () => app.parts === this && done(this.get(name)));
  }

  /**
   * For what the player has asked for. It runs at once if the part is here, and otherwise on its arrival, unless the
   * player has gone on to another layer. The wait and a failure are both said.
   */
  use<Name extends PartName>(name: Name, action: (part: Parts[Name]) => void): void {
    this.waitFor<Parts[Name]>((done) => this.load(name, done), action);
  }

  /** As `use`, for anything else that may take a while. `fetch` replies with undefined if it has failed. */
  waitFor<Value>(fetch: (done: (value: Value | undefined) => void) => void, action: (value: Value) => void): void {
    const app = this.#app;
    const request: Request = { keys: [] };
    const layer = app.layers.top;
    let state = 'asking' as 'asking' | 'replied' | 'waiting';
    fetch((value) => {
      const hasWaited = state === 'waiting';
      state = 'replied';
      if (hasWaited && !this.#end(request)) return;
      if (value === undefined) postNotice(app, this.#words.failed);
      else if (app.layers.top === layer) this.#resume(request, () => action(value));
    });
    if (state === 'replied') return;
    state = 'waiting';
    this.#requests.push(request);
    app.messages.setMessage(this.#words.loading);
  }

  /** Returns whether it was still wanted. */
  #end(request: Request): boolean {
    const { messages } = this.#app;
    const isWanted = this.#requests.includes(request);
    this.#requests = this.#requests.filter((other) => other !== request);
    if (this.#requests.length === 0 && messages.message === this.#words.loading) messages.setMessage(undefined);
    return isWanted;
  }

  #resume({ keys }: Request, action: () => void): void {
    const { layers, input } = this.#app;
    const before = layers.top;
    action();
    if (!keys && layers.top !== before) input.guard();
    for (const key of keys ?? []) input.route(key);
  }

  cancel(): void {
    for (const request of this.#requests) this.#end(request);
  }

  /** Returns whether the input is kept for what is on its way. The pointer never is: it aims at what can be seen. */
  holds(input: Input): boolean {
    const request = this.#requests.at(-1);
    if (!request) return false;
    if (input.kind === 'activate' || (input.kind === 'pointer' && input.phase === 'down')) request.keys = undefined;
    if (input.kind !== 'key' || !request.keys || isBrowserKey(input) || input.name === 'Tab') return false;
    if (input.name === 'Escape') this.cancel();
    else if (!input.repeat) request.keys.push(input);
    return true;
  }
}

/** The `run` of a command that lives in a part: `inPart('help', (help) => help.showRules)`. */
export const inPart =
  <Name extends PartName>(name: Name, pick: (part: Parts[Name]) => (app: App) => void) =>
  (app: App): void =>
    app.parts.use(name, (part) => pick(part)(app));
