import type { Layer } from './layer';

/** Owns which layers are up, and in what order. The bottom one never leaves. */
export class LayerStack {
  readonly #bottom: Layer;
  readonly #onChange: () => void;
  readonly #above: Layer[] = [];

  constructor(bottom: Layer, onChange: () => void) {
    this.#bottom = bottom;
    this.#onChange = onChange;
  }

  get top(): Layer {
    return this.#above.at(-1) ?? this.#bottom;
  }

  /** From the bottom up: the highest opaque layer, and all above it. */
  get visible(): Layer[] {
    const layers = [this.#bottom, ...this.#above];
    return layers.slice(
      Math.max(
        0,
        layers.findLastIndex((layer) => layer.isOpaque),
      ),
    );
  }

  push(layer: Layer): void {
    this.top.onCover?.();
    this.#above.push(layer);
    this.#onChange();
  }

  /** Closes the layer and all above it, from the top down. */
  remove(layer: Layer): void {
    while (this.#above.includes(layer)) {
      this.#above.pop()?.onClose?.();
      this.#onChange();
    }
  }

  /** Closes all but the bottom layer. */
  clear(): void {
    const [lowest] = this.#above;
    if (lowest) this.remove(lowest);
  }
}
