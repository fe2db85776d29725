// A desktop of its own, with Orca listening to a browser that has a window. Keys and the mouse go through the X server,
// so Orca sees them first, as it does a player's.
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findCommand, launchBrowser } from '../../tools/browser.mjs';

const COMMANDS = ['Xvfb', 'dbus-daemon', 'openbox', 'speech-dispatcher', 'orca', 'xdotool'];
const PACKAGES = 'orca at-spi2-core speech-dispatcher speech-dispatcher-espeak-ng xvfb xdotool openbox dbus-x11';
const PATIENCE_MS = 40_000;

const CHROME_ARGUMENTS = [
  '--force-renderer-accessibility',
  '--start-maximized',
  // Real keys reach the browser too, and F1 would open its help on the internet.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** Stands in the speech where Orca stopped its voice, and so cut short whatever it had not finished. */
export const CUT = '‖';

/** Of Orca's whole log, this keeps what it says and where it stops its voice. */
const CUSTOMIZATIONS = String.raw`
import os, re, orca.debug
log = open(os.path.join(os.environ['HOME'], 'speech.log'), 'a', buffering=1)
class Filter:
    name = ''
    def writelines(self, parts): self.write(''.join(parts))
    def write(self, line):
        said = re.search(r"SPEECH OUTPUT: '(.*?)'\s*(voice=\w+\s*)?(\{.*|None)?$", line, re.S)
        if said: log.write(' '.join(said[1].split()) + '\n')
        elif 'Interrupting presentation' in line: log.write('${CUT}\n')
    def close(self): pass
orca.debug.debugFile = Filter()
orca.debug.debugLevel = orca.debug.LEVEL_INFO
`;

/** Asks the browser what lies at a point of the screen, as a screen reader does for a finger. */
const HIT_TEST = `
import sys, pyatspi
isPage = lambda node: node.getRole() == pyatspi.ROLE_DOCUMENT_WEB and node.name.startswith('Kosynka')
page = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), isPage).queryComponent()
print(page.getAccessibleAtPoint(int(sys.argv[1]), int(sys.argv[2]), pyatspi.DESKTOP_COORDS).name)
`;

const disabledService = (name: string) => [
  `.local/share/dbus-1/services/${name}.service`,
  `[D-BUS Service]\nName=${name}\nExec=/bin/false\n`,
];

/** A machine with no sound card will do. */
const FILES = {
  '.libao': 'default_driver=null\n',
  '.config/speech-dispatcher/speechd.conf': 'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n',
  '.local/share/orca/orca-customizations.py': CUSTOMIZATIONS,
  // The desktop's portals would mount a folder in the home, which could then not be removed.
  ...Object.fromEntries(['Desktop', 'Documents'].map((name) => disabledService(`org.freedesktop.portal.${name}`))),
  'speech.log': '',
};

async function waitUntil(condition: () => unknown, failure: () => string) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(failure());
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

export async function openDesktop() {
  const missing = COMMANDS.filter((command) => !findCommand(command));
  if (missing.length > 0) throw new Error(`Not installed: ${missing.join(', ')}. On Debian: apt install ${PACKAGES}`);
  const home = mkdtempSync(join(tmpdir(), 'kosynka-orca-'));
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const env: Record<string, string> = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    GNOME_ACCESSIBILITY: '1',
    ACCESSIBILITY_ENABLED: '1',
    GSETTINGS_BACKEND: 'memory',
  };
  const programs: ChildProcess[] = [];
  const start = (command: string, ...args: string[]) => {
    programs.unshift(spawn(command, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] }));
    return programs[0];
  };
  const firstLine = async (program: ChildProcess) => String((await once(program.stdout, 'data'))[0]).trim();
  const lines = () => readFileSync(join(home, 'speech.log'), 'utf8').split('\n').slice(0, -1).filter(Boolean);
  let linesHeard = 0;
  let browser;

  async function close() {
    await browser?.close();
    for (const program of programs.filter(({ exitCode, signalCode }) => exitCode === null && !signalCode)) {
      // Orca does not always heed a gentler signal, and the X server needs one to clear its socket away.
      process.kill(-program.pid, program.spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
      await once(program, 'exit');
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Waits until Orca has said something that matches. Returns all that it has said since the last call. */
  async function hear(pattern: RegExp) {
    const fresh = () => lines().slice(linesHeard);
    await waitUntil(
      () => pattern.test(fresh().join(' ')),
      () => `Orca did not say ${pattern}. It said: ${fresh().join(' ') || 'nothing'}`,
    );
    const said = fresh();
    linesHeard += said.length;
    return said.join(' ');
  }

  try {
    env.DISPLAY = `:${await firstLine(start('Xvfb', '-displayfd', '1', '-screen', '0', '1000x800x24'))}`;
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(start('dbus-daemon', '--session', '--nofork', '--print-address'));
    start('openbox');
    start('speech-dispatcher', '--run-single', '--timeout', '0');
    const socket = join(home, 'speech-dispatcher/speechd.sock');
    await waitUntil(
      () => existsSync(socket),
      () => 'speech-dispatcher did not start.',
    );
    start('orca', '--disable', 'key-echo,braille');
    await hear(/Screen reader on/);
    browser = await launchBrowser({
      headless: false,
      defaultViewport: null,
      env,
      args: CHROME_ARGUMENTS,
      timeout: 80_000,
    });
  } catch (error) {
    await close();
    throw error;
  }
  const run = async (command: string, ...args: unknown[]) =>
    (await promisify(execFile)(command, args.map(String), { env })).stdout.trim();
  return {
    page: (await browser.pages())[0],
    hear,
    xdotool: (...args: unknown[]) => run('xdotool', ...args),
    // The system's own Python has the library, as Orca needs it.
    nameAt: (x: number, y: number) => run('/usr/bin/python3', '-c', HIT_TEST, x, y),
    close,
  };
}
