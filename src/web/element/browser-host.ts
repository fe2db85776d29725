import type { Host, Shell, ShellEvent } from '../../shell/index';
import type { Audio } from '../audio/audio';
import { webGlSupport } from '../display/webgl-support';
import { copyText, download, linkTo, pickFile } from '../files/file-io';
import { getPart, loadPart } from '../parts/part-store';
import type { SolverClient } from '../solver/solver-client';
import { browserStore } from '../storage/browser-store';
import { NO_BOOKMARK, tabBookmark } from '../storage/local-storage';
import { type Configuration, languageAround } from './attributes';

export const TAG = 'kosynka-game';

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

/** The element's place among the games of its page. */
export const elementIndex = (element: Element): number => [...document.querySelectorAll<Element>(TAG)].indexOf(element);

async function toggleFullScreen(element: HTMLElement): Promise<void> {
  await (element.matches(':fullscreen') ? document.exitFullscreen() : element.requestFullscreen());
}

export function browserHost(parts: HostParts, { storage, idleSeconds }: Configuration): Host {
  const { element, solver, audio, run } = parts;
  const remembersTab = storage !== undefined && idleSeconds === undefined;
  return {
    store: storage === undefined ? undefined : browserStore(storage, run),
    bookmark: remembersTab ? tabBookmark(storage, element.id || String(elementIndex(element))) : NO_BOOKMARK,
    parts: { get: getPart, load: (name, done) => void loadPart(name).then(() => run(done)) },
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
    playSound: (name, volume) => audio()?.play(name, volume),
    stopSounds: () => audio()?.stop(),
    download,
    pickFile: () => pickFile(parts.importFile),
    linkTo,
    copy: (text, done) => void copyText(text).then((copied) => run(() => done(copied))),
    toggleFullScreen: (refused) => void toggleFullScreen(element).catch(() => run(refused)),
  };
}
