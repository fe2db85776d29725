import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';

/** Their paths in `dist`. */
declare const BUILD_SITE_FILES: readonly string[];

export const EXHIBIT = 'exhibit.json';

/** Names, each after those that it refers to, and how to read each. */
export type Site = ReadonlyMap<string, () => Promise<Buffer>>;

const readSiteFile = (path: string): Promise<Buffer> => readFile(new URL(path, import.meta.url));

const edited = (name: string, edit: (text: string) => string) => async () =>
  Buffer.from(edit(String(await readSiteFile(`web/${name}`))));

export function siteWith(readExhibit?: () => Promise<Buffer>): Site {
  const files = BUILD_SITE_FILES.map((path) => [basename(path), () => readSiteFile(path)] as const);
  if (!readExhibit) return new Map(files);
  return (
    new Map([[EXHIBIT, readExhibit], ...files])
      .set(
        'index.html',
        edited('index.html', (page) => page.replace('<kosynka-game', `$& config="${EXHIBIT}"`)),
      )
      // A browser renews its offline copy of the page only when this script changes.
      .set(
        'service-worker.js',
        edited('service-worker.js', (script) => `${script}\n// The page names ${EXHIBIT}.\n`),
      )
  );
}
