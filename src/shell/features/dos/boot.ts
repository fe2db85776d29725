import type { Surface } from '../../../gfx/surface';
import type { AccessibleTree } from '../../../input/accessible';
import type { Input } from '../../../input/input';
import { BOOT_MS, paintBoot } from '../../../scenes/prompt';
import { fontFor } from '../../../widgets/text';
import type { Feature } from '../../kernel/feature';
import { isPress, type Layer, wholeScreenButton } from '../../kernel/layers/layer';
import type { Services } from '../../kernel/services';

type Needs = Pick<Services, 'device' | 'settings' | 'layers'>;

/** The machine starts, over the title picture. Any press skips it. */
class BootLayer implements Layer {
  readonly isOpaque = true;
  readonly isMoving = true;
  readonly #needs: Needs;
  #elapsed = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  handleInput(input: Input): boolean {
    // On the release, so that a finger that scrolls the page skips nothing.
    const skips = input.kind === 'pointer' ? input.phase === 'up' : isPress(input);
    if (skips) this.#needs.layers.remove(this);
    // Like the title, it keeps no key from the page but these.
    return input.kind === 'key' ? input.name === 'Enter' || input.name === ' ' : skips;
  }

  wakeIn(): number {
    return Math.max(0, BOOT_MS - this.#elapsed);
  }

  advance(ms: number): void {
    this.#elapsed += ms;
    if (this.wakeIn() === 0) this.#needs.layers.remove(this);
  }

  paint(surface: Surface): void {
    paintBoot(surface, this.#elapsed, fontFor(this.#needs.device.touchLayout));
  }

  describe(): AccessibleTree {
    return { ...wholeScreenButton(this.#needs.settings.words.dos.starting, this.#needs.device.screen), focus: 'start' };
  }
}

export const boot = (needs: Needs): Feature => ({ start: () => needs.layers.push(new BootLayer(needs)) });
