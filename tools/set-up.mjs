// Installs what is missing, then builds. It runs on a fresh clone, so it imports no package.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function manifestIn(...folder) {
  const path = join(root, ...folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

function install() {
  // Without scripts, or `prepare` would run this file again. The rest overrules what an outer npm passes down.
  const flags = '--ignore-scripts --include=dev --no-save --no-global --no-dry-run --no-json --no-audit --no-fund';
  console.error('Installing the development packages...');
  // The standard output belongs to the outer command, as in `npm pack --json`.
  const { status } = spawnSync(`npm install ${flags}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error('The packages could not be installed. Check that the npm registry can be reached, and try again.');
  process.exit(1);
}

/** The range is such as `^20.19.0` or `>=24.0.0`. */
function isNodeIn(range) {
  const [{ node }, oldest] = [process.versions, range.replace(/^\D+/, '')];
  const isSameMajor = node.split('.')[0] === oldest.split('.')[0];
  return (isSameMajor || range.startsWith('>=')) && node.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

const { engines, devDependencies } = manifestIn();
if (!engines.node.split(' || ').some(isNodeIn)) {
  console.error(`Kosynka needs Node.js ${engines.node}, and this is ${process.versions.node}.`);
  process.exit(1);
}

const isInstalled = ([name, version]) => manifestIn('node_modules', name).version === version;
if (!Object.entries(devDependencies).every(isInstalled)) install();
await import('../build.mjs');
