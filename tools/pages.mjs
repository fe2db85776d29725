// What the makers of the HTML pages share.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { root } from './run-typescript.mjs';

export const read = (path) => readFile(join(root, path), 'utf8');

export function replaceOnce(page, part, replacement) {
  const pieces = page.split(part);
  if (pieces.length !== 2) throw new Error(`The page must hold ${part} exactly once`);
  return pieces.join(replacement);
}

/** Either sequence would end or derail the script. They occur only in literals, where the escape means the same. */
export const inlineScript = (attributes, code) =>
  `<script${attributes}>${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;
