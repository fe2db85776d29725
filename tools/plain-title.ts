// The title of a first visit as plain pictures, which the site shows while the game is on its way.
import { deflateSync } from 'node:zlib';
import { SCREEN, UPRIGHT_SCREEN } from '../src/gfx/geometry';
import { PALETTES } from '../src/gfx/palettes';
import { pngFile, pngRows } from '../src/gfx/png';
import { drawFrontDoor } from '../src/shell/features/title/front-door';
import { ATTRIBUTES, DEFAULT_STORAGE } from '../src/web/element/attributes';
import { LANGUAGES, WORDS } from '../src/words/languages';

const SHAPES = { wide: SCREEN, upright: UPRIGHT_SCREEN };

export const pictures = (): Record<string, Buffer> =>
  Object.fromEntries(
    LANGUAGES.flatMap((language) =>
      Object.entries(SHAPES).map(([shape, screen]) => {
        const picture = drawFrontDoor(WORDS[language], screen);
        const file = pngFile(picture, PALETTES.vga, deflateSync(pngRows(picture), { level: 9 }));
        return [`title-${shape}-${language}.png`, Buffer.from(file)];
      }),
    ),
  );

/** What stands in the element until the game has arrived. */
export const markup =
  '<picture><source media="not all and (min-aspect-ratio: 1/1)" srcset="title-upright-en.png">' +
  '<img hidden src="title-wide-en.png" alt="Kosynka" fetchpriority="high"></picture>';

/** What src/web/title-main.ts is told. */
export const names = { attributes: ATTRIBUTES, languages: LANGUAGES, storage: DEFAULT_STORAGE };
