import { readFile } from 'node:fs/promises';

declare const BUILD_SITE_FILES: readonly string[];

const EXHIBIT = 'exhibit.json';

/** Names, each after those that it refers to, and how to read each. */
export type Site = ReadonlyMap<string, () => Promise<Buffer>>;

const readSiteFile = (name: string): Promise<Buffer> => readFile(new URL(`web/${name}`, import.meta.url));

const edited = (name: string, edit: (text: string) => string) => async () =>
  Buffer.from(edit(String(await readSiteFile(name))));

export function siteWith(readExhibit?: () => Promise<Buffer>): Site {
  const files = BUILD_SITE_FILES.map((name) => [name, () => readSiteFile(name)] as const);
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
