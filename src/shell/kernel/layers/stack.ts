import type { StatusLine } from '../../../widgets/status-line';
import type { Layer } from './layer';

/** Owns which layers are up, and in what order. The first is the player's table, which never leaves. */
export class LayerStack {
  readonly #layers: Layer[] = [];

  get top(): Layer {
    return this.#layers.at(-1) as Layer;
  }

  /** From the bottom up: the highest opaque layer, and all above it. */
  get visible(): Layer[] {
    return this.#layers.slice(Math.max(0, this.#layers.map((layer) => layer.isOpaque).lastIndexOf(true)));
  }

  get showsTable(): boolean {
    return !this.#layers.some((layer) => layer.isOpaque);
  }

  get isAtTable(): boolean {
    return this.#layers.length === 1;
  }

  /** The status line of the highest layer that has one. */
  get status(): StatusLine {
    return this.#layers
      .filter((layer) => layer.status)
      .at(-1)
      ?.status?.() as StatusLine;
  }

  push(layer: Layer): void {
    this.#layers.at(-1)?.onCover?.();
    this.#layers.push(layer);
  }

  /** Closes the layer and all above it, from the top down. */
  remove(layer: Layer): void {
    while (this.#layers.includes(layer)) this.#layers.pop()?.onClose?.();
  }

  /** Closes all but the table. */
  clear(): void {
    const [, lowest] = this.#layers;
    if (lowest) this.remove(lowest);
  }
}
