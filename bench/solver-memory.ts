import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Job } from '../src/solver';
import { cpuMs } from './solver-engines';

const SAMPLE_MS = 200;
const STEPS_PER_TURN = 10;

/** The most megabytes that the jobs hold while they take turns. Each is started again whenever it ends. */
export function peakMemory(starts: readonly (() => Job<unknown, unknown>)[], ms: number): number {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const inUse = (): number => {
    // The buffers that one collection finds dead are counted until the next.
    collectGarbage();
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 1e6;
  };
  const before = inUse();
  const jobs = starts.map((start) => start());
  let peak = 0;
  for (let sample = 0; sample < ms / SAMPLE_MS; sample++) {
    for (const end = cpuMs() + SAMPLE_MS; cpuMs() < end; ) {
      starts.forEach((start, index) => {
        for (let step = 0; step < STEPS_PER_TURN; step++) if (jobs[index]?.next().done) jobs[index] = start();
      });
    }
    peak = Math.max(peak, inUse() - before);
  }
  return peak;
}
