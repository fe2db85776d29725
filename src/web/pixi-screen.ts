// Despite its name, this entry point is what lets PixiJS run where `eval` is forbidden.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, CanvasSource, Container, Sprite, Texture, Ticker } from 'pixi.js';
import { SCREEN } from '../gfx/geometry';

export interface PixiScreen {
  /** Shows the source canvas on the target, enlarged `zoom` times. */
  readonly render: (zoom: number) => void;
  readonly destroy: () => void;
}

/** The canvas renderer alone: it needs no WebGL, and without a GPU it is the cheapest way to show one sprite. */
export async function createPixiScreen(source: HTMLCanvasElement, target: HTMLCanvasElement): Promise<PixiScreen> {
  // Otherwise PixiJS asks for sixty frames a second, for ever.
  Ticker.system.autoStart = false;
  const renderer = new CanvasRenderer();
  await renderer.init({
    canvas: target,
    width: target.width,
    height: target.height,
    skipExtensionImports: true,
    clearBeforeRender: false,
  });
  const texture = new Texture({ source: new CanvasSource({ resource: source, scaleMode: 'nearest' }) });
  const sprite = new Sprite(texture);
  const stage = new Container({ children: [sprite] });
  return {
    render: (zoom) => {
      if (renderer.width !== SCREEN.width * zoom) renderer.resize(SCREEN.width * zoom, SCREEN.height * zoom);
      sprite.scale.set(zoom);
      texture.source.update();
      renderer.render(stage);
    },
    destroy: () => {
      stage.destroy({ children: true, texture: true, textureSource: true });
      renderer.destroy();
    },
  };
}
