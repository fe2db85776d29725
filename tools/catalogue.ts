// What an archive's catalogue wants to know of the game.
import { description, license, version } from '../package.json';
import { LANGUAGES, WORDS } from '../src/words/languages';

const FACTS = {
  '@context': 'https://schema.org',
  '@type': 'VideoGame',
  name: WORDS.en.name,
  alternateName: WORDS.ru.name,
  description,
  version,
  softwareVersion: version,
  license: `https://spdx.org/licenses/${license}.html`,
  inLanguage: LANGUAGES,
  genre: 'Solitaire',
  playMode: 'https://schema.org/SinglePlayer',
  applicationCategory: 'GameApplication',
  gamePlatform: 'Web browser',
  isAccessibleForFree: true,
  isBasedOn: {
    '@type': 'VideoGame',
    name: 'KOSYNKA',
    alternateName: 'Big Scarf',
    version: '1.1',
    datePublished: '1992',
    operatingSystem: 'DOS',
    author: { '@type': 'Person', name: 'Sergey Ryzhkov' },
    contributor: { '@type': 'Person', name: 'Tatjana Ovsjannikova' },
    locationCreated: { '@type': 'Place', name: 'Moscow' },
  },
};

export const catalogueTag = `<script type="application/ld+json">${JSON.stringify(FACTS)}</script>`;

/** As bulletin boards took it: ASCII, at most 10 lines of 45 columns, with CR LF. */
export const fileIdDiz = `KOSYNKA ${version} - two-pack solitaire in VGA
A remake for the web browser of Sergey
Ryzhkov's DOS shareware game (Moscow, 1992),
with none of its code or pictures. Nine or
ten columns, and Forty Thieves. Hints, a
lesson and a kiosk. English and Russian.
Play: open kosynka.html. No network needed.
Make an exhibit: open builder.html.
Free software, under the ${license} licence.
`.replaceAll('\n', '\r\n');
