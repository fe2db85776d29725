import { readFile } from 'node:fs/promises';

declare const BUILD_SITE_FILES: readonly string[];

/** Each file comes after those that it refers to. */
export const SITE_FILES = BUILD_SITE_FILES;

export const readSiteFile = (name: string): Promise<Buffer> => readFile(new URL(`web/${name}`, import.meta.url));
