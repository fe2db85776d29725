// Runs the site's parts, which tools/bundle-parts.mjs has made into classic scripts. It stands behind each `import()`
// there, and in `kosynka.html`.
import { packedFile } from './packed';

type Exports = Readonly<Record<string, unknown>>;
/** A part hands itself over on its own script element, so the page gains no global. */
type PartScript = HTMLScriptElement & { definition?: Definition };
type Load = (name: string) => Promise<Exports>;
/** A CommonJS module, after the names of those that it requires. */
type Definition = readonly [
  needs: readonly string[],
  run: (module: { exports: Exports }, require: (name: string) => Exports | undefined, load: Load) => void,
];

/** The waits before the second and the third request for a file. */
const RETRY_MS = [400, 1600];

const modules = new Map<string, Exports>();
const loading = new Map<string, Promise<Exports>>();
let obtain: (name: string) => Promise<Definition>;
let failures = 0;

function run(name: string, [, body]: Definition): Exports {
  const module = { exports: {} };
  body(module, (needed) => modules.get(needed), load);
  // A copy has values in place of getters, which is quicker. No module of ours assigns to an export.
  const exports = { ...module.exports };
  modules.set(name, exports);
  return exports;
}

function request(address: URL): Promise<Definition | undefined> {
  const script: PartScript = document.createElement('script');
  return new Promise((resolve) => {
    script.onload = script.onerror = () => {
      script.remove();
      resolve(script.definition);
    };
    script.src = address.href;
    document.head.append(script);
  });
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function download(file: URL): Promise<Definition> {
  for (let attempt = 0; ; attempt++) {
    const address = new URL(file);
    // A cache may have kept the failure.
    if (failures > 0) address.search = `retry=${Date.now()}`;
    const definition = await request(address);
    if (definition) return definition;
    failures++;
    const wait = RETRY_MS[attempt];
    if (wait === undefined) throw new Error(`${file} did not arrive.`);
    await pause(wait);
  }
}

async function unpack(file: string): Promise<Definition> {
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  }
  // Each in a task of its own, so that input is heard between them.
  await pause(0);
  const script: PartScript = Object.assign(document.createElement('script'), { text: packedFile(file) ?? '' });
  document.head.append(script);
  script.remove();
  if (!script.definition) throw new Error(`This page is cut short: it lacks ${file}.`);
  // Running it takes about as long again.
  await pause(0);
  return script.definition;
}

async function obtainAndRun(name: string): Promise<Exports> {
  try {
    const definition = await obtain(name);
    await Promise.all(definition[0].map(load));
    return run(name, definition);
  } finally {
    loading.delete(name);
  }
}

/** After a failure, the next call tries anew. */
async function load(name: string): Promise<Exports> {
  const exports = modules.get(name);
  if (exports) return exports;
  if (!loading.has(name)) loading.set(name, obtainAndRun(name));
  return loading.get(name) as Promise<Exports>;
}

/** Runs the first script's own modules, in order. Each file's name holds the build's version, so no two builds mix. */
export function start(fileOf: (name: string) => string, first: readonly (readonly [string, Definition])[]): void {
  const { src } = document.currentScript as HTMLScriptElement;
  obtain = (name) => (src ? download(new URL(fileOf(name), src)) : unpack(fileOf(name)));
  for (const [name, definition] of first) run(name, definition);
}
