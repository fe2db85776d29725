// Runs the site's parts, which tools/bundle-parts.mjs has made into classic scripts. It stands behind each `import()`
// there. The single files have no use for it.

type Exports = Readonly<Record<string, unknown>>;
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
let addressOf: (name: string) => URL;
let failures = 0;

function run(name: string, [, body]: Definition): Exports {
  const module = { exports: {} };
  body(module, (needed) => modules.get(needed), load);
  // A copy has values in place of getters, which is quicker. No module of ours assigns to an export.
  const exports = { ...module.exports };
  modules.set(name, exports);
  return exports;
}

/** A part hands itself over on its own script element, so the page gains no global. */
function request(address: URL): Promise<Definition | undefined> {
  const script: HTMLScriptElement & { definition?: Definition } = document.createElement('script');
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

async function download(name: string): Promise<Definition> {
  for (let attempt = 0; ; attempt++) {
    const address = addressOf(name);
    // A cache may have kept the failure.
    if (failures > 0) address.search = `retry=${Date.now()}`;
    const definition = await request(address);
    if (definition) return definition;
    failures++;
    const wait = RETRY_MS[attempt];
    if (wait === undefined) throw new Error(`${addressOf(name)} did not arrive.`);
    await pause(wait);
  }
}

async function downloadAndRun(name: string): Promise<Exports> {
  try {
    const definition = await download(name);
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
  if (!loading.has(name)) loading.set(name, downloadAndRun(name));
  return loading.get(name) as Promise<Exports>;
}

/** Runs the first script's own modules, in order. Each file's name holds the build's version, so no two builds mix. */
export function start(fileOf: (name: string) => string, first: readonly (readonly [string, Definition])[]): void {
  const { src } = document.currentScript as HTMLScriptElement;
  addressOf = (name) => new URL(fileOf(name), src);
  for (const [name, definition] of first) run(name, definition);
}
