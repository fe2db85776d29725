import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kosynka-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the command's server, which ends with the test. Returns the address that it prints. */
export function startServer(command: string, args: string[], cwd?: string) {
  const child = spawn(process.execPath, [command, ...args], { cwd });
  onTestFinished(() => void child.kill());
  let output = '';
  return new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => resolve(String(text).match(/http:\S+/)?.[0]));
    child.stderr.on('data', (text) => {
      output += text;
    });
    child.on('close', () => reject(new Error(`The server ended: ${output}`)));
  });
}

export const embeddingManual = readFileSync('docs/embedding.md', 'utf8');

export const examplesIn = (language: string) =>
  [...embeddingManual.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\n\`\`\``, 'g'))].map(([, code]) => code);
