// The licences of whatever a bundle holds, as esbuild's metafile tells it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run-typescript.mjs';

function licenceIn(folder) {
  const { name, version } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it`);
  return { title: `${name} ${version}`, text: readFileSync(join(root, folder, file), 'utf8').trim() };
}

/** The game's own licence, then that of each package with code in the bundle. */
export function licencesOf({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return ['.', ...new Set(folders.sort())].map(licenceIn);
}

export const noticesFile = (licences) =>
  licences.map(({ title, text }) => `${title}\n${'='.repeat(title.length)}\n\n${text}\n`).join('\n\n');

const plain = (text) => text.replaceAll('©', '(c)').replace(/['“”]/g, '"').replace(/\s+/g, ' ').trim();

/** Every copyright line, and each distinct text of terms once. In ASCII, as a host's page may be in any encoding. */
export function noticesComment(licences, heading) {
  const holdersByTerms = new Map();
  for (const { title, text } of licences) {
    const start = Math.max(0, text.search(/^Permission /m));
    const terms = plain(text.slice(start));
    holdersByTerms.set(terms, [...(holdersByTerms.get(terms) ?? []), `${title}: ${plain(text.slice(0, start))}`]);
  }
  const groups = [...holdersByTerms].map(([terms, holders]) => `${holders.join('\n')}\n\n${terms}`);
  const body = [heading, ...groups].join('\n\n').replaceAll('*/', '* /');
  return `/*! ${body.normalize('NFKD').replace(/[^\n -~]/g, '')}\n*/\n`;
}
