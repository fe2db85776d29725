// What makes the page an app that can be installed: its icons and its manifest.
import { iconSprite } from '../src/gfx/furniture';
import { PALETTES } from '../src/gfx/palettes';
import { blit, createSurface, type Surface } from '../src/gfx/surface';
import { encodePng } from './png';

/** A launcher may cut an icon down to a circle of four fifths of its width, so this one has a margin. */
function maskable(icon: Surface): Surface {
  const padded = createSurface(icon.width * 1.5, icon.height * 1.5, icon.pixels[0]);
  blit(padded, icon, icon.width / 4, icon.height / 4);
  return padded;
}

const ICONS = [
  { src: 'icon-192.png', size: 192, purpose: 'any' },
  { src: 'icon-512.png', size: 512, purpose: 'any' },
  { src: 'icon-maskable.png', size: 576, purpose: 'maskable' },
];

const MANIFEST = {
  name: 'Kosynka',
  description: 'The two-pack solitaire of 1992 Moscow, and Forty Thieves, in VGA.',
  // Not every static host answers for a folder with its index.
  start_url: 'index.html',
  scope: './',
  display: 'standalone',
  background_color: '#000000',
  theme_color: '#000000',
  categories: ['games'],
  icons: ICONS.map(({ src, size, purpose }) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose })),
};

export function appFiles(): Record<string, string | Buffer> {
  const icons = ICONS.map(({ src, size, purpose }) => {
    const sprite = purpose === 'maskable' ? maskable(iconSprite()) : iconSprite();
    return [src, encodePng(sprite, PALETTES.vga, size / sprite.width)] as const;
  });
  return { ...Object.fromEntries(icons), 'manifest.webmanifest': `${JSON.stringify(MANIFEST, null, 2)}\n` };
}
