import { createHash, randomUUID } from 'node:crypto';
import { lstat, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkExhibitFile } from './exhibit';
import { CommandError, codeOf } from './faults';
import { EXHIBIT, siteWith } from './site';

/** Lists what an export wrote, so that the next one can tell its own files from the keeper's. */
const RECEIPT = '.kosynka-export.json';
const FORMAT = 'kosynka-export';

const PART = /^part-.+\.js$/;
const PREVIEW_ADDRESS = /(?<=property="og:image" content=")[^"]+/;

const REASONS: Readonly<Record<string, string>> = {
  EEXIST: 'it is not a folder',
  ENOTDIR: 'a part of that path is not a folder',
  EACCES: 'you may not write there',
  EPERM: 'you may not write there',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

const digestOf = (contents: Buffer): string => createHash('sha256').update(contents).digest('hex');

/** Undefined for a link or a folder, which is never the export's own. */
const readPlainFile = async (path: string): Promise<Buffer | undefined> =>
  (await lstat(path)).isFile() ? readFile(path) : undefined;

function parseReceipt(contents: Buffer | undefined): { files: Map<string, unknown>; url?: string } | undefined {
  try {
    const { format, files, url } = JSON.parse(String(contents)) as { format: unknown; files: object; url?: string };
    return format === FORMAT ? { files: new Map(Object.entries(files)), url: url && new URL(url).href } : undefined;
  } catch {
    return undefined;
  }
}

/** The folder may be live, so no visitor must get half a file. */
async function replaceFile(path: string, contents: Buffer | string): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, contents, { flag: 'wx' });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function writeSite(folder: string, site: ReadonlyMap<string, Buffer>, url: string | undefined): Promise<void> {
  await mkdir(folder, { recursive: true });
  const present = await readdir(folder);
  // Some disks take "Index.html" and "index.html" for one file.
  const isTaken = (name: string): Promise<boolean> => lstat(join(folder, name)).then(Boolean, () => false);
  const receipt = (await isTaken(RECEIPT))
    ? parseReceipt(await readPlainFile(join(folder, RECEIPT)))?.files
    : new Map();
  const isOwn = async (name: string): Promise<boolean> => {
    const contents = await readPlainFile(join(folder, name));
    return contents !== undefined && (site.get(name)?.equals(contents) || receipt?.get(name) === digestOf(contents));
  };

  const inTheWay = receipt ? [] : [RECEIPT];
  for (const name of site.keys()) if ((await isTaken(name)) && !(await isOwn(name))) inTheWay.push(name);
  if (inTheWay.length > 0) {
    throw new CommandError(
      `Nothing was written. These files in ${folder} are not from an export, or were changed since: ` +
        `${inTheWay.join(', ')}. Move them away, or choose another folder.`,
    );
  }

  const replacedPage =
    receipt?.has('index.html') && (await readFile(join(folder, 'index.html'), 'utf8').catch(() => ''));
  // A page that is open, or in a cache, may still ask for the parts of the build that is being replaced.
  const isStillNeeded = (name: string): boolean =>
    PART.test(name) && String(replacedPage).includes(`?v=${name.split('.').at(-2)}"`);

  for (const [name, contents] of site) await replaceFile(join(folder, name), contents);
  const files: Record<string, unknown> = {};
  for (const name of present.filter((each) => receipt?.has(each) && !site.has(each))) {
    if (isStillNeeded(name)) files[name] = receipt?.get(name);
    else if (await isOwn(name)) await rm(join(folder, name));
  }
  for (const [name, contents] of site) files[name] = digestOf(contents);
  await replaceFile(join(folder, RECEIPT), `${JSON.stringify({ format: FORMAT, url, files }, null, 2)}\n`);
}

/** Open Graph asks for a full address, which the build cannot know. */
function withFullPreviewAddress(page: Buffer | undefined, folder: string): Buffer {
  const inFull = (name: string): string =>
    new URL(name, folder).href.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return Buffer.from(String(page).replace(PREVIEW_ADDRESS, inFull));
}

/** What the last export to the folder was given. Its exhibit may have been edited there since. */
async function lastExport(folder: string): Promise<{ exhibit?: Buffer | undefined; url?: string | undefined }> {
  const read = (name: string): Promise<Buffer | undefined> =>
    readFile(join(folder, name)).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT' || codeOf(error) === 'EISDIR') return undefined;
      throw error;
    });
  const receipt = parseReceipt(await read(RECEIPT));
  if (!receipt) return {};
  // Version 1.1.0 kept the address in the page alone.
  const preview = PREVIEW_ADDRESS.exec(String(await read('index.html')))?.[0].replaceAll('&amp;', '&') ?? '';
  return {
    exhibit: receipt.files.has(EXHIBIT) ? await read(EXHIBIT) : undefined,
    url: receipt.url ?? /^https?:.*\//.exec(preview)?.[0],
  };
}

async function exportOver(folder: string, given: Buffer | undefined, givenUrl: URL | undefined): Promise<void> {
  const last = await lastExport(folder);
  const [exhibit, url] = [given ?? last.exhibit, givenUrl?.href ?? last.url];
  const site = new Map<string, Buffer>();
  for (const [name, read] of siteWith(exhibit && (async () => exhibit))) site.set(name, await read());
  if (url) site.set('index.html', withFullPreviewAddress(site.get('index.html'), url));
  await writeSite(folder, site, url);
  console.log(`The site is in ${folder}. Any static host can serve it, under any path.`);
  if (url && !givenUrl) console.log(`Its address is still ${url}.`);
  if (!exhibit || given) return;
  console.log(`Its exhibit is kept. To take that away, delete ${join(folder, EXHIBIT)} and export again.`);
  // A mistake that an earlier version passed over must not stand in the way of an upgrade.
  await checkExhibitFile(join(folder, EXHIBIT)).catch((error: Error) => console.error(`kosynka: ${error.message}`));
}

export async function exportSite(folder: string, config: string | undefined, url: URL | undefined): Promise<void> {
  const exhibit = config === undefined ? undefined : await checkExhibitFile(config);
  try {
    await exportOver(folder, exhibit, url);
  } catch (error) {
    const code = codeOf(error);
    throw code ? new CommandError(`Cannot export to ${folder}: ${REASONS[code] ?? (error as Error).message}.`) : error;
  }
  console.log(
    'Its page embed.html writes the lines that put the game in another page, and builder.html makes an exhibit.',
  );
}
