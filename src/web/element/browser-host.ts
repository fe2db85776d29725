import type { Host, PlaceMemory, Shell, ShellEvent } from '../../shell/index';
import type { Audio } from '../audio/audio';
import { webGlSupport } from '../display/webgl-support';
import { copyText, download, pickFile, shareText } from '../files/file-io';
import { decodePng } from '../files/pixels';
import type { SolverClient } from '../solver/solver-client';
import { browserStore } from '../storage/browser-store';
import { languageAround } from './attributes';
import { mayBlockDownloads, storageLife } from './browser-limits';
import { linkTo } from './links';

export interface HostParts {
  readonly element: HTMLElement;
  readonly solver: SolverClient;
  readonly audio: () => Audio | undefined;
  /** Every call back into the shell goes through this. */
  readonly run: (action: (shell: Shell) => void) => void;
  readonly emit: (event: ShellEvent) => void;
  readonly announce: (text: string) => void;
  readonly importFile: (file: File) => void;
}

export const reducedMotion = (): MediaQueryList => matchMedia('(prefers-reduced-motion: reduce)');

async function toggleFullScreen(element: HTMLElement): Promise<void> {
  await (element.matches(':fullscreen') ? document.exitFullscreen() : element.requestFullscreen());
}

export function browserHost(parts: HostParts, storage: string | undefined, memory: PlaceMemory): Host {
  const { element, solver, audio, run } = parts;
  return {
    store: storage === undefined ? undefined : browserStore(storage, run),
    memory,
    later: (task) => queueMicrotask(() => run(task)),
    storageLife: storageLife(),
    language: () => languageAround(element),
    prefersReducedMotion: () => reducedMotion().matches,
    canShowTube: () => webGlSupport() !== 'none',
    now: () => Date.now(),
    random: () => Math.random(),
    emit: parts.emit,
    announce: parts.announce,
    ask: (question, reply, progress) => {
      type Answer = Parameters<typeof reply>[0];
      return solver.ask(
        question,
        (answer) => run(() => reply(answer as Answer)),
        (partial) => run(() => progress?.(partial as Answer)),
      );
    },
    decodePng: (png, size, reply) => void decodePng(png, size).then((rgba) => run(() => reply(rgba))),
    playSound: (name, volume) => audio()?.play(name, volume),
    stopSounds: () => audio()?.stop(),
    download,
    mayBlockDownloads: mayBlockDownloads(),
    pickFile: () => pickFile(element.shadowRoot ?? element, parts.importFile),
    linkTo: (code) => linkTo(element, code),
    share: (text, unavailable) => void shareText(text).then((isShared) => isShared || run(unavailable)),
    copy: (text, done) => void copyText(text).then((copied) => run(() => done(copied))),
    toggleFullScreen: (refused) => void toggleFullScreen(element).catch(() => run(refused)),
  };
}
