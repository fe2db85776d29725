import {
  AbstractRenderer,
  BackgroundSystem,
  BatcherPipe,
  BlendModePipe,
  BrowserAdapter,
  CanvasBatchAdaptor,
  CanvasColorMaskPipe,
  CanvasContextSystem,
  CanvasLimitsSystem,
  type CanvasOptions,
  type CanvasPipes,
  CanvasRenderTargetSystem,
  CanvasSource,
  CanvasTextureSystem,
  Container,
  DOMAdapter,
  executeInstructions,
  GCSystem,
  GlobalUniformSystem,
  Matrix,
  RendererType,
  RenderGroupPipe,
  RenderGroupSystem,
  Sprite,
  SpritePipe,
  Texture,
  ViewSystem,
} from 'pixi.js';
import { type Point, SCREEN } from '../../gfx/geometry';

/** PixiJS types its parts for any renderer, which the canvas ones are not. */
const named = <Wanted>(parts: { extension: { name: string } }[]): { name: string; value: Wanted }[] =>
  parts.map((part) => ({ name: part.extension.name, value: part as Wanted }));

/**
 * PixiJS's canvas renderer, put together from only the parts that a sprite needs. It wants no WebGL, is a third smaller
 * than the stock one, and has no scheduler, which would ask for sixty frames a second for ever.
 */
class SpriteRenderer extends AbstractRenderer<CanvasPipes, CanvasOptions, HTMLCanvasElement> {
  constructor() {
    super({
      name: 'canvas',
      type: RendererType.CANVAS,
      systems: named([
        BackgroundSystem,
        GlobalUniformSystem,
        ViewSystem,
        RenderGroupSystem,
        GCSystem,
        CanvasContextSystem,
        CanvasLimitsSystem,
        CanvasTextureSystem,
        CanvasRenderTargetSystem,
      ]),
      renderPipes: named([BlendModePipe, BatcherPipe, SpritePipe, RenderGroupPipe, CanvasColorMaskPipe]),
      renderPipeAdaptors: named([CanvasBatchAdaptor]),
    });
  }

  /** Only the GPU renderers generate code, and the check itself would trip a strict content security policy. */
  override _unsafeEvalCheck(): void {}
}

// PixiJS opens a WebGL context to ask about shaders even when it will use none. A canvas that is 2D already says no.
DOMAdapter.set({
  ...BrowserAdapter,
  createCanvas: (width, height) => {
    const canvas = BrowserAdapter.createCanvas(width, height);
    canvas.getContext('2d');
    return canvas;
  },
});

export interface PixiScreen {
  /** Draws one of the source canvases over the target, with its corner `at` that game pixel, enlarged `zoom` times. */
  readonly render: (source: HTMLCanvasElement, at: Point, zoom: number) => void;
  readonly destroy: () => void;
}

export async function createPixiScreen(
  sources: readonly HTMLCanvasElement[],
  target: HTMLCanvasElement,
): Promise<PixiScreen> {
  const renderer = new SpriteRenderer();
  const { width, height } = target;
  await renderer.init({
    canvas: target,
    width,
    height,
    skipExtensionImports: true,
    clearBeforeRender: false,
    gcActive: false,
  });
  const stages = new Map(
    sources.map((resource) => {
      const texture = new Texture({ source: new CanvasSource({ resource, scaleMode: 'nearest' }) });
      return [resource, new Container({ children: [new Sprite(texture)] })];
    }),
  );
  let last: { readonly dom: Container; readonly zoom: number } | undefined;
  return {
    render: (source, { x, y }, zoom) => {
      const dom = stages.get(source) as Container;
      if (dom === last?.dom && zoom === last.zoom) {
        // The scene is as it was, but for its place: replaying the last instructions takes half the time of a render.
        dom.renderGroup.localTransform.set(zoom, 0, 0, zoom, x * zoom, y * zoom);
        executeInstructions(dom.renderGroup, renderer.renderPipes);
        return;
      }
      if (renderer.width !== SCREEN.width * zoom) renderer.resize(SCREEN.width * zoom, SCREEN.height * zoom);
      renderer.render({ container: dom, transform: new Matrix(zoom, 0, 0, zoom, x * zoom, y * zoom) });
      last = { dom, zoom };
    },
    destroy: () => {
      for (const dom of stages.values()) dom.destroy({ children: true, texture: true, textureSource: true });
      renderer.destroy();
    },
  };
}
