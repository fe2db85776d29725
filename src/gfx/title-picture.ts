import { cardFace } from './cards';
import { Colour } from './colours';
import { rect } from './geometry';
import { building, nightSky } from './moscow';
import { drawShawl, printRose, titleStamp } from './shawl';
import { gilded, once } from './sprite-effects';
import { blit, createSurface, outline, type Surface } from './surface';

/** The alphabets in which the game's name is drawn. */
export type Script = 'latin' | 'cyrillic';

/** Draws a picture once for each script. */
export function byScript(draw: (script: Script) => Surface): (script: Script) => Surface {
  const pictures = { latin: once(() => draw('latin')), cyrillic: once(() => draw('cyrillic')) };
  return (script) => pictures[script]();
}

const WIDTH = 400;
const HEIGHT = 120;
const LETTERS: Readonly<Record<Script, readonly string[]>> = {
  latin: ['initial', 'O', 'S', 'Y', 'N', 'K', 'A'],
  cyrillic: ['initial', 'O', 'ES', 'YERU', 'EN', 'K', 'A'],
};
/** The initial's tail runs on under the next letter. */
const INITIAL_OVERHANG = 4;

/** The shape of the game's name, in one colour. */
export function titleLettering(script: Script): Surface {
  const letters = LETTERS[script].map(titleStamp);
  const width = letters.reduce((sum, letter) => sum + letter.width + 1, -1 - INITIAL_OVERHANG);
  const word = createSurface(width, titleStamp('initial').height);
  let x = 0;
  for (const letter of letters) {
    blit(word, letter, x, 0);
    x += letter.width + 1 - (x === 0 ? INITIAL_OVERHANG : 0);
  }
  return word;
}

function drawTitlePicture(script: Script): Surface {
  const picture = nightSky(WIDTH, HEIGHT, 1, 2.3);
  const style = { russianIndices: script === 'cyrillic', fourColours: false };
  blit(picture, drawShawl(384, 119, rect(0, 0, WIDTH, 56)), 0, 0);
  for (const x of [47, 337]) printRose(picture, x, 15, 'red');
  blit(picture, building('cathedral'), 252, 5);
  blit(picture, cardFace(13, 1, style), 5, 56);
  blit(picture, cardFace(12, 2, style), 50, 72);
  const lettering = gilded(titleLettering(script), 2);
  blit(picture, lettering, 192 - (lettering.width >> 1), 5);
  outline(picture, rect(0, 0, WIDTH, HEIGHT), Colour.black);
  outline(picture, rect(1, 1, WIDTH - 2, HEIGHT - 2), Colour.gold);
  outline(picture, rect(2, 2, WIDTH - 4, HEIGHT - 4), Colour.black);
  return picture;
}

/** 400x120 and opaque. The picture is shared. */
export const titlePicture = byScript(drawTitlePicture);
