import furnitureText from '../../assets/furniture.txt?raw';
import { readPictureFile } from './picture-file';
import type { Surface } from './surface';

const { picture } = readPictureFile('assets/furniture.txt', furnitureText);

/** Its hot spot is its top left pixel. */
export const pointerSprite = (): Surface => picture('pointer');

/** 32x32 and opaque, to be enlarged by whole numbers. */
export const iconSprite = (): Surface => picture('icon');
