import { createHash, randomUUID } from 'node:crypto';
import { lstat, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkExhibitFile } from './exhibit';
import { CommandError, codeOf } from './faults';
import { siteWith } from './site';

/** Lists what an export wrote, so that the next one can tell its own files from the keeper's. */
const RECEIPT = '.kosynka-export.json';
const FORMAT = 'kosynka-export';

const PART = /^part-.+\.js$/;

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

function parseReceipt(contents: Buffer | undefined): Map<string, unknown> | undefined {
  try {
    const { format, files } = JSON.parse(String(contents)) as { format: unknown; files: object };
    return format === FORMAT ? new Map(Object.entries(files)) : undefined;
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

async function writeSite(folder: string, site: ReadonlyMap<string, Buffer>): Promise<void> {
  await mkdir(folder, { recursive: true });
  const present = await readdir(folder);
  // Some disks take "Index.html" and "index.html" for one file.
  const isTaken = (name: string): Promise<boolean> => lstat(join(folder, name)).then(Boolean, () => false);
  const receipt = (await isTaken(RECEIPT)) ? parseReceipt(await readPlainFile(join(folder, RECEIPT))) : new Map();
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
  await replaceFile(join(folder, RECEIPT), `${JSON.stringify({ format: FORMAT, files }, null, 2)}\n`);
}

/** Open Graph asks for a full address, which the build cannot know. */
function withFullPreviewAddress(page: Buffer | undefined, folder: URL): Buffer {
  const inFull = (name: string): string => new URL(name, folder).href.replaceAll('&', '&amp;');
  return Buffer.from(String(page).replace(/(?<=property="og:image" content=")[^"]+/, inFull));
}

export async function exportSite(folder: string, config: string | undefined, url: URL | undefined): Promise<void> {
  const site = new Map<string, Buffer>();
  for (const [name, read] of siteWith(config ? () => checkExhibitFile(config) : undefined))
    site.set(name, await read());
  if (url) site.set('index.html', withFullPreviewAddress(site.get('index.html'), url));
  try {
    await writeSite(folder, site);
  } catch (error) {
    const code = codeOf(error);
    throw code ? new CommandError(`Cannot export to ${folder}: ${REASONS[code] ?? (error as Error).message}.`) : error;
  }
  console.log(`The site is in ${folder}. Any static host can serve it, under any path.`);
  console.log('Its page embed.html writes the lines that put the game in another page.');
}
