import { URL } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { check } from './exhibit';
import { exportSite } from './export';
import { CommandError, UsageError } from './faults';
import { DEFAULT_HOST, DEFAULT_PORT, serve } from './serve';

const HELP = `Usage: kosynka [--port N] [--host H] [--config FILE]
       kosynka export DIR [--config FILE] [--url ADDRESS]
       kosynka check FILE

Serves the solitaire Kosynka to a browser, or writes it as a static site.

  --port N       The port; 0 takes any free one. Default: ${DEFAULT_PORT}, or the next that is free.
  --host H       The address to listen on; 0.0.0.0 lets other machines in. Default: ${DEFAULT_HOST}.
  --config FILE  A curator's file, which sets up an exhibit. "kosynka check" names its mistakes.
  --version      Show the version.
  --help         Show this text. "kosynka export --help" tells about the export.`;

const EXPORT_HELP = `Usage: kosynka export DIR [--config FILE] [--url ADDRESS]

Writes the static site into DIR, which is made if need be. Any static host can serve it, under any path.
Beside it go the game as one file (kosynka.html), the exhibit builder (builder.html) and a FILE_ID.DIZ.
Run it again to upgrade. It replaces only the files that it wrote and that nobody has changed since;
if any other file is in the way, it names that file and writes nothing.
With --config, the curator's file is checked and goes into the site as exhibit.json.
With --url, the address at which DIR will be found, more programs show a picture for a link to the game.
An upgrade keeps both unless you give others. To take the exhibit away, delete exhibit.json and export again.`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  config: { type: 'string' },
  url: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
} as const;

/** Not strict, because Node's own messages advise things that make no sense here. */
function readArguments(): { options: Map<string, string | undefined>; words: string[] } {
  const { tokens, positionals } = parseArgs({ options: OPTIONS, strict: false, tokens: true });
  const options = new Map<string, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(OPTIONS, token.name)) throw new UsageError(`There is no option ${token.rawName}.`);
    const needsValue = OPTIONS[token.name as keyof typeof OPTIONS].type === 'string';
    if (needsValue && (!token.value || token.value.startsWith('--'))) {
      throw new UsageError(`${token.rawName} needs a value.`);
    }
    options.set(token.name, token.value);
  }
  return { options, words: positionals };
}

function parsePort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new UsageError(`--port takes a whole number from 0 to 65535, not "${text}".`);
}

function parseUrl(text: string | undefined): URL | undefined {
  if (text === undefined) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // The standard lets a host have quotes and brackets, which no real one has.
  const isOnTheWeb = url && /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(url.origin) && url.protocol !== 'blob:';
  if (!isOnTheWeb || url.username || url.password || url.search || url.hash) {
    throw new UsageError(`--url takes a folder's address, such as https://example.org/kosynka/, not "${text}".`);
  }
  url.pathname = url.pathname.replace(/\/(index\.html)?$|$/, '/');
  return url;
}

async function run(): Promise<void> {
  const { options, words } = readArguments();
  const [command, path, ...extra] = words;
  const config = options.get('config');
  if (options.has('help')) return console.log(command === 'export' ? EXPORT_HELP : HELP);
  if (options.has('version')) return console.log(version);
  if (command === undefined && options.has('url')) throw new UsageError('Only export takes --url.');
  if (command === undefined) return serve(options.get('host') ?? DEFAULT_HOST, parsePort(options.get('port')), config);
  if (command !== 'export' && command !== 'check') {
    throw new UsageError(`There is no command "${command}". There are "export" and "check".`);
  }
  const isExport = command === 'export';
  if (!path || extra.length > 0) {
    throw new UsageError(
      isExport ? 'export takes one folder: kosynka export DIR' : 'check takes one file: kosynka check FILE',
    );
  }
  for (const name of options.keys()) {
    if (!isExport || (name !== 'config' && name !== 'url')) throw new UsageError(`${command} takes no --${name}.`);
  }
  return isExport ? exportSite(path, config, parseUrl(options.get('url'))) : check(path);
}

try {
  await run();
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(`kosynka: ${error.message}`);
  if (error instanceof UsageError) console.error('See "kosynka --help".');
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
