// What chat programs and social sites show for a link to the game.
import { SCREEN } from '../src/gfx/geometry';
import { PALETTES } from '../src/gfx/palettes';
import { blit, createSurface } from '../src/gfx/surface';
import { drawPoster } from '../src/scenes/title';
import { en } from '../src/words/en';
import { encodePng } from './png';

const PICTURE = 'preview.png';
/** They crop a picture to about 1.9 to 1. */
const HEIGHT = 336;
const SCALE = 2;

function drawPreview(): Buffer {
  const style = { russianIndices: false, fourColours: false };
  const top = createSurface(SCREEN.width, HEIGHT);
  blit(top, drawPoster({ style, back: 'shawl', script: en.script, subtitle: '' }), 0, 0);
  return encodePng(top, PALETTES.vga, SCALE);
}

const TAGS = {
  'og:type': 'website',
  'og:title': en.name,
  'og:image': PICTURE,
  'og:image:width': SCREEN.width * SCALE,
  'og:image:height': HEIGHT * SCALE,
  'og:image:alt': 'The name Kosynka on a flowered shawl, over Moscow at night, between a king and a queen',
};

export const preview = (): { files: Record<string, Buffer>; tags: string[] } => ({
  files: { [PICTURE]: drawPreview() },
  tags: [
    ...Object.entries(TAGS).map(([property, content]) => `<meta property="${property}" content="${content}">`),
    '<meta name="twitter:card" content="summary_large_image">',
  ],
});
