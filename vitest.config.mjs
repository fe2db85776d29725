import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url)).replaceAll('\\', '/');

/** The files that replace a module, a global or the clock, each of which needs a process of its own. */
const isolated = readdirSync(pathOf('test'), { recursive: true })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && !file.startsWith('test/browser/'))
  .filter((file) => /\bvi\.(mock|doMock|stubGlobal|useFakeTimers)\(/.test(readFileSync(pathOf(file), 'utf8')));

/** The other files share a process, in which Node loads the source once. */
const sharing = {
  isolate: false,
  setupFiles: ['test/support/set-up.ts'],
  execArgv: ['--enable-source-maps', '--import', new URL('test/support/load-source.mjs', import.meta.url).href],
  server: { deps: { external: [new RegExp(`^${pathOf('src/').replace(/[^\w/]/g, '\\$&')}`)] } },
};

const usual = [
  { name: 'browser', include: ['test/browser/*.test.ts'], globalSetup: 'test/support/start-browsers.ts', ...sharing },
  { name: 'node', include: ['test/**/*.test.ts'], exclude: ['test/browser/**', ...isolated], ...sharing },
  { name: 'isolated', include: isolated },
];

// The tests under Orca need a desktop and several minutes, so they run only when asked for.
const orca = [{ name: 'orca', include: ['test/orca/*.orca.ts'] }];

const patience = { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 60_000 } } };

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: 2,
    projects: (mode === 'orca' ? orca : usual).map((project) => ({ mode, test: { ...patience, ...project } })),
  },
}));
