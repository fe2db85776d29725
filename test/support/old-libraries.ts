// What old pages load, as scripts by name.
import { existsSync, readFileSync } from 'node:fs';

const FROM_DEBIAN = {
  'Prototype.js': '/usr/share/javascript/prototype/prototype.js',
  'MooTools 1.4': '/usr/share/javascript/mootools/mootools.js',
};
const FROM_NPM = {
  'MooTools 1.5': 'node_modules/mootools/lib/mootools-core-1.5.2-server.js',
  Sugar: 'node_modules/sugar/release/sugar-full.development.js',
};

/** Habits of versions that no registry has. */
function oldHabits() {
  // Prototype.js 1.6
  Array.prototype.toJSON = function () {
    return `[${this.join(', ')}]`;
  };
  Array.prototype.reduce = function () {
    return this.length > 1 ? this : this[0];
  };
  // Prototype.js 1.3, json.js and Datejs
  Object.prototype.extend = () => {};
  Object.prototype.toJSONString = () => '';
  Date.now = () => new Date();
  // MooTools 1.2, and a site's own helpers
  window.JSON = { encode: () => '', decode: () => null };
  window.Map = class {};
  window.Set = class {};
}

const read = (paths: Record<string, string>) =>
  Object.entries(paths).map(([name, path]) => [name, existsSync(path) ? readFileSync(path, 'utf8') : '']);

export const DEBIAN_LIBRARIES: Record<string, string> = Object.fromEntries(read(FROM_DEBIAN));

export const DEBIAN_LIBRARIES_MISSING = Object.values(FROM_DEBIAN).every(existsSync)
  ? undefined
  : 'They come from Debian: apt install libjs-prototype libjs-mootools.';

export const OTHER_LIBRARIES: Record<string, string> = {
  ...Object.fromEntries(read(FROM_NPM)),
  'old habits': `(${oldHabits})()`,
};
