import { inNearestColours } from '../../../gfx/nearest-colours';
import { PALETTES } from '../../../gfx/palettes';
import type { Surface } from '../../../gfx/surface';
import { fittedSize } from '../../../scenes/picture';
import type { ExhibitPicture } from '../../common/exhibit';
import { type Png, readPng } from '../../common/png';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'host' | 'settings'>;

/** Owns the curator's pictures in the sixteen colours. It outlasts the visitors, so each is decoded once. */
export class Gallery {
  readonly #decoded = new WeakMap<ExhibitPicture, Surface | 'decoding' | 'damaged'>();

  /** The first call for a picture starts its decoding. `index` is its place in the file. */
  surfaceOf({ host, settings }: Needs, picture: ExhibitPicture, index: number): Surface | 'decoding' | 'damaged' {
    const known = this.#decoded.get(picture);
    if (known) return known;
    // The file's reader has checked it.
    const png = readPng(picture.image) as Png;
    const size = fittedSize(png);
    this.#decoded.set(picture, 'decoding');
    host.decodePng(png.bytes, size, (rgba) => {
      this.#decoded.set(picture, rgba ? inNearestColours(rgba, size, PALETTES.vga) : 'damaged');
      if (rgba) return;
      const fault = settings.words.exhibitFault({ code: 'damaged-picture', field: `pictures[${index + 1}].image` });
      host.emit({ name: 'error', detail: { code: 'bad-config', message: `config: ${fault}` } });
    });
    return 'decoding';
  }
}
