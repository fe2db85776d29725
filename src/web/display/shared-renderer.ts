// A page may hold only about sixteen WebGL contexts, so all its games share one.
import { loadPart } from '../parts/parts';
import type { PixiRenderer } from './pixi-renderer';
import { createWebGlContext } from './webgl-support';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

export interface RendererUser {
  /** `sharedRenderer` has something else to return. */
  readonly onChange: () => void;
  readonly onContextLost: () => void;
}

const users = new Set<RendererUser>();
let renderer: PixiRenderer | undefined;
/** Aborted when the renderer, or the attempt to start one, is given up. */
let lifetime: AbortController | undefined;

function stop(): void {
  lifetime?.abort();
  lifetime = undefined;
  renderer?.destroy();
  renderer = undefined;
}

/** A lost context may never be restored, so a new one is opened instead of waiting for it. */
function replaceLostContext(): void {
  stop();
  start(FIRST_RETRY_MS);
  for (const user of [...users]) {
    user.onChange();
    user.onContextLost();
  }
}

async function create(signal: AbortSignal): Promise<void> {
  const { PixiRenderer } = await loadPart('pixi');
  // In a task of its own, as loading PixiJS and opening a context each take a few frames.
  await new Promise((resolve) => setTimeout(resolve));
  if (signal.aborted) return;
  const context = createWebGlContext();
  if (!context) throw new Error('The browser refused a WebGL context.');
  const created = await PixiRenderer.create(context);
  if (signal.aborted) return created.destroy();
  renderer = created;
  context.canvas.addEventListener('webglcontextlost', replaceLostContext, { signal });
  for (const user of users) user.onChange();
}

function start(delayMs: number): void {
  lifetime = new AbortController();
  const { signal } = lifetime;
  const tryAgain = (error: unknown): void => {
    if (signal.aborted) return;
    console.warn('Kosynka draws without WebGL for now:', error);
    start(Math.min(LONGEST_RETRY_MS, 2 * delayMs || FIRST_RETRY_MS));
  };
  const timer = setTimeout(() => create(signal).catch(tryAgain), delayMs);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

/** Undefined until it has started, and while its context is lost. The first user starts it. */
export function sharedRenderer(user: RendererUser): PixiRenderer | undefined {
  users.add(user);
  if (!lifetime) start(0);
  return renderer?.isLost ? undefined : renderer;
}

/** The last user to leave frees the context. */
export function releaseRenderer(user: RendererUser): void {
  if (users.delete(user) && users.size === 0) stop();
}
