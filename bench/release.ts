import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

const COMMITS = {
  '1.0.0': 'fbbdc510c34b29919acbe767ac3c494a7fe5615c',
  '1.1.0': 'b3072c55f328b5fb2a24b1f51b9ca369dafbd6ff',
};

export type Version = keyof typeof COMMITS;

export const releaseFolder = (version: Version): string => `.cache/release-${version}`;

/** Builds a release from the repository's history, with today's packages. Returns why it could not, if so. */
export function buildRelease(version: Version): string | undefined {
  const folder = releaseFolder(version);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const inFolder = { cwd: folder, stdio: 'pipe' } as const;
  try {
    execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), COMMITS[version]], { stdio: 'pipe' });
    execFileSync('tar', ['-xf', 'source.tar'], inFolder);
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    execFileSync(process.execPath, ['build.mjs'], inFolder);
    return undefined;
  } catch (error) {
    return `It needs git, tar and a clone with its whole history. ${(error as Error).message}`;
  }
}
