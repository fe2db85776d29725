import * as v from 'valibot';
import type { Result, Variant } from '../../core/public-types';
import { excerpt } from '../../words/common';
import type { KosynkaGameElement } from '../element/public-element';

const EVENTS = ['change', 'end', 'idle', 'visit', 'error'] as const;

type Call = (game: KosynkaGameElement, args: readonly unknown[]) => Result<unknown>;

const done = (value: unknown): Result<unknown> => ({ ok: true, value });

// The element checks each argument itself, and names what is wrong with it.
const CALLS = new Map<string, Call>([
  ['view', (game) => done(game.view())],
  ['newGame', (game, [variant, deal]) => game.newGame(variant as Variant, deal as string)],
  ['play', (game, [move]) => game.play(move as string)],
  ['undo', (game) => game.undo()],
  ['redo', (game) => game.redo()],
  ['repeat', (game) => game.repeat()],
  ['save', (game) => done(game.save())],
  ['load', (game, [file]) => game.load(file as string)],
  ['pause', (game) => done(game.pause())],
  ['resume', (game) => done(game.resume())],
]);

const callSchema = v.object({
  kosynka: v.literal(1),
  id: v.union([v.string(), v.number()]),
  call: v.string(),
  args: v.optional(v.array(v.unknown()), []),
});

/** The origin that the text names, if it names one and no more. */
export function parseOrigin(text: string): string | undefined {
  try {
    const { origin, protocol, href } = new URL(text);
    return /^https?:$/.test(protocol) && href === `${origin}/` ? origin : undefined;
  } catch {
    return undefined;
  }
}

function answerTo(game: KosynkaGameElement, data: unknown): Result<unknown> {
  const parsed = v.safeParse(callSchema, data);
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    const cause = field ? `Its "${field}" is missing or wrong.` : 'This is not an object.';
    return { ok: false, code: 'bad-message', message: `A call is { kosynka: 1, id, call, args }. ${cause}` };
  }
  const { call, args } = parsed.output;
  const message = `There is no call "${excerpt(call)}". Use one of: ${[...CALLS.keys()].join(', ')}.`;
  return CALLS.get(call)?.(game, args) ?? { ok: false, code: 'unknown-call', message };
}

/** Talks to the parent window at that origin, and to no one else. Whatever anyone else sends is not even answered. */
export function openBridge(game: KosynkaGameElement, origin: string, ready: Promise<void>): void {
  // All goes out in order, behind the `ready` event.
  const queue = ready.then(() =>
    parent.postMessage({ kosynka: 1, event: 'ready', detail: { view: game.view() } }, origin),
  );
  const post = (message: object): void => void queue.then(() => parent.postMessage({ kosynka: 1, ...message }, origin));
  for (const event of EVENTS) game.addEventListener(`kosynka-${event}`, ({ detail }) => post({ event, detail }));
  addEventListener('message', ({ source, origin: sender, data }: MessageEvent<unknown>) => {
    if (source !== parent || sender !== origin) return;
    const fields: { id?: unknown; call?: unknown; ok?: unknown; event?: unknown } = Object(data);
    // A parent that echoes what it hears must not start an endless exchange.
    if (fields.call === undefined && (fields.ok !== undefined || fields.event !== undefined)) return;
    const id = typeof fields.id === 'string' || typeof fields.id === 'number' ? fields.id : null;
    void queue.then(() => post({ id, ...answerTo(game, data) }));
  });
}
