import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Version 1.0.0. */
const RELEASE = 'fbbdc510c34b29919acbe767ac3c494a7fe5615c';
export const RELEASE_FOLDER = '.cache/release';

/** Builds the release from the repository's history, with today's packages. Returns why it could not, if so. */
export function buildRelease(): string | undefined {
  rmSync(RELEASE_FOLDER, { recursive: true, force: true });
  mkdirSync(RELEASE_FOLDER, { recursive: true });
  const inFolder = { cwd: RELEASE_FOLDER, stdio: 'pipe' } as const;
  try {
    execFileSync('git', ['archive', '--output', join(RELEASE_FOLDER, 'source.tar'), RELEASE], { stdio: 'pipe' });
    execFileSync('tar', ['-xf', 'source.tar'], inFolder);
    symlinkSync(resolve('node_modules'), join(RELEASE_FOLDER, 'node_modules'), 'junction');
    execFileSync(process.execPath, ['build.mjs'], inFolder);
    return undefined;
  } catch (error) {
    return `It needs git, tar and a clone with its whole history. ${(error as Error).message}`;
  }
}
