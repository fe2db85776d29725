import amber from '../../palettes/amber.gpl?raw';
import contrast from '../../palettes/contrast.gpl?raw';
import ega from '../../palettes/ega.gpl?raw';
import green from '../../palettes/green.gpl?raw';
import grey from '../../palettes/grey.gpl?raw';
import vga from '../../palettes/vga.gpl?raw';
import { type Palette, readPaletteFile } from './palette-file';

export type { Palette, Rgb } from './palette-file';

export const PALETTE_NAMES = ['vga', 'ega', 'amber', 'green', 'grey', 'contrast'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

export const isMonochrome = (name: PaletteName): boolean => name === 'amber' || name === 'green' || name === 'grey';

export const PALETTES: Readonly<Record<PaletteName, Palette>> = {
  vga: readPaletteFile('palettes/vga.gpl', vga),
  ega: readPaletteFile('palettes/ega.gpl', ega),
  amber: readPaletteFile('palettes/amber.gpl', amber),
  green: readPaletteFile('palettes/green.gpl', green),
  grey: readPaletteFile('palettes/grey.gpl', grey),
  contrast: readPaletteFile('palettes/contrast.gpl', contrast),
};
