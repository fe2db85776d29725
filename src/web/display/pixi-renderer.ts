import 'pixi.js/unsafe-eval';
import {
  BufferImageSource,
  Geometry,
  Mesh,
  RenderTexture,
  Shader,
  type TEXTURE_FORMATS,
  type TextureSource,
  Ticker,
  WebGLRenderer,
} from 'pixi.js';
import { grow, intersect, type Point, type Rect, rect, SCREEN, type Size } from '../../gfx/geometry';
import { scaleArea } from './scaling';
import vertex from './shaders/area.vert?raw';
import glowFragment from './shaders/glow.frag?raw';
import paletteFragment from './shaders/palette.frag?raw';
import tubeFragment from './shaders/tube.frag?raw';
import type { Picture } from './shown-picture';
import { type Tube, tubeUniforms } from './tube';

/** How far a pixel's light spreads on the tube, in pixels of the game. */
const GLOW_REACH = 12;
const GLOW_SHRINK = 4;
/** The WebGL canvas changes its size in these steps, as each change allocates memory. */
const SIZE_STEP = 128;

// Otherwise PixiJS asks for sixty frames a second, for ever.
Ticker.system.autoStart = false;

type Pass = Mesh<Geometry, Shader>;

const vector = (length: 2 | 3 | 4) => ({ type: `vec${length}<f32>`, value: new Float32Array(length) });

function createPass(fragment: string, textures: Record<string, TextureSource>, uniforms: object = {}): Pass {
  const geometry = new Geometry({ attributes: { aPosition: [0, 0, 1, 0, 0, 1, 1, 1] }, topology: 'triangle-strip' });
  const resources = { ...textures, settings: { uArea: vector(4), uScale: vector(2), ...uniforms } };
  return new Mesh({ geometry, shader: Shader.from({ gl: { vertex, fragment }, resources }), blendMode: 'none' });
}

function setUniforms(pass: Pass, values: Record<string, readonly number[]>): void {
  const uniforms: Record<string, Float32Array> = pass.shader?.resources.settings.uniforms;
  for (const [name, value] of Object.entries(values)) uniforms[name]?.set(value);
}

const createSource = (resource: Uint8Array, { width, height }: Size, format: TEXTURE_FORMATS): BufferImageSource =>
  new BufferImageSource({ resource, width, height, format, scaleMode: 'nearest', alphaMode: 'no-premultiply-alpha' });

const createTarget = (shrink: number): RenderTexture =>
  RenderTexture.create({ width: SCREEN.width / shrink, height: SCREEN.height / shrink, format: 'rgba8unorm-srgb' });

/**
 * Draws an area of a picture with WebGL, and copies it to a game's own canvas. It keeps nothing of a game between two
 * drawings, so one serves a whole page.
 */
export class PixiRenderer {
  readonly #renderer: WebGLRenderer;
  readonly #pixels = new Uint8Array(SCREEN.width * SCREEN.height);
  readonly #colours = new Uint8Array(16 * 4);
  readonly #indices = createSource(this.#pixels, SCREEN, 'r8unorm');
  readonly #palette = createSource(this.#colours, { width: 16, height: 1 }, 'rgba8unorm');
  /** The same bytes, which the GPU turns into linear light as it reads them. */
  readonly #linearPalette = createSource(this.#colours, { width: 16, height: 1 }, 'rgba8unorm-srgb');
  readonly #light = createTarget(1);
  readonly #glow = createTarget(GLOW_SHRINK);
  readonly #passes = {
    flat: createPass(paletteFragment, { uIndices: this.#indices, uPalette: this.#palette }),
    light: createPass(paletteFragment, { uIndices: this.#indices, uPalette: this.#linearPalette }),
    glow: createPass(glowFragment, { uPicture: this.#light.source }),
    tube: createPass(
      tubeFragment,
      { uPicture: this.#light.source, uGlow: this.#glow.source },
      { uLines: vector(3), uMask: vector(3), uGlass: vector(4) },
    ),
  };
  #uploaded: Picture | undefined;
  /** The shape that the textures have. */
  #screen = SCREEN;

  private constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  static async create(context: WebGL2RenderingContext): Promise<PixiRenderer> {
    const renderer = new WebGLRenderer();
    const canvas = context.canvas as HTMLCanvasElement;
    const size = { width: SIZE_STEP, height: SIZE_STEP };
    await renderer.init({ ...size, canvas, context, skipExtensionImports: true, gcActive: false });
    const created = new PixiRenderer(renderer);
    // A pass is compiled when it first runs. Each gets a task of its own, so that input is heard between them.
    for (const pass of Object.values(created.#passes)) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!context.isContextLost()) created.#run(pass, SCREEN, rect(0, 0, 1, 1), SCREEN);
    }
    if (!context.isContextLost() && context.getError() === context.NO_ERROR) return created;
    created.destroy();
    throw new Error('WebGL could not run the shaders.');
  }

  #turnTo(screen: Rect): void {
    const { width, height } = screen;
    this.#screen = screen;
    this.#indices.resize(width, height);
    this.#light.resize(width, height);
    this.#glow.resize(width / GLOW_SHRINK, height / GLOW_SHRINK);
  }

  /** A fade or a colour cycle sends 64 bytes, and no pixel. */
  #upload({ screen, pixels, colours, revision }: Picture): void {
    if (screen.width !== this.#screen.width) this.#turnTo(screen);
    if (pixels !== this.#uploaded?.pixels || revision !== this.#uploaded.revision) {
      this.#pixels.set(pixels);
      this.#indices.update();
    }
    if (colours !== this.#uploaded?.colours) {
      this.#colours.set(colours);
      this.#palette.update();
      this.#linearPalette.update();
    }
    this.#uploaded = { screen, pixels, colours, revision };
  }

  /** Draws `part` of an image of that size, with its corner `at` that point of the target. */
  #run(pass: Pass, size: Size, part: Rect, at: Point, target?: RenderTexture): void {
    const uScale = [size.width / this.#screen.width, size.height / this.#screen.height];
    setUniforms(pass, { uArea: [part.x, part.y, part.width, part.height], uScale });
    pass.position.set(at.x, at.y);
    pass.scale.set(part.width, part.height);
    this.#renderer.render({ container: pass, target, clear: false });
  }

  /** True a moment before the browser's event says so. */
  get isLost(): boolean {
    return this.#renderer.gl.isContextLost();
  }

  #drawToTexture(pass: Pass, target: RenderTexture, area: Rect): void {
    const part = scaleArea(area, this.#screen, target);
    this.#run(pass, target, part, part, target);
  }

  /** Some browsers copy the whole WebGL canvas to get a part of it, so it is kept near the size of that part. */
  #makeRoom(part: Size): void {
    const renderer = this.#renderer;
    const width = Math.ceil(part.width / SIZE_STEP) * SIZE_STEP;
    const height = Math.ceil(part.height / SIZE_STEP) * SIZE_STEP;
    const isTooSmall = width > renderer.width || height > renderer.height;
    if (isTooSmall || renderer.width * renderer.height > 4 * width * height) renderer.resize(width, height);
  }

  #drawToCanvas(pass: Pass, context: CanvasRenderingContext2D, area: Rect): void {
    const part = scaleArea(area, this.#screen, context.canvas);
    const { x, y, width, height } = part;
    this.#makeRoom(part);
    this.#run(pass, context.canvas, part, SCREEN);
    context.drawImage(this.#renderer.canvas, 0, 0, width, height, x, y, width, height);
  }

  drawFlat(context: CanvasRenderingContext2D, picture: Picture, area: Rect): void {
    this.#upload(picture);
    this.#drawToCanvas(this.#passes.flat, context, area);
  }

  /** Draws the area and all that its glow reaches. */
  drawTube(context: CanvasRenderingContext2D, picture: Picture, area: Rect, tube: Tube): void {
    const passes = this.#passes;
    const around = (by: number): Rect => intersect(grow(area, by), picture.screen);
    this.#upload(picture);
    this.#drawToTexture(passes.light, this.#light, around(3 * GLOW_REACH));
    this.#drawToTexture(passes.glow, this.#glow, around(GLOW_REACH + GLOW_SHRINK));
    setUniforms(passes.tube, tubeUniforms(tube, context.canvas.height / picture.screen.height));
    this.#drawToCanvas(passes.tube, context, around(GLOW_REACH));
  }

  destroy(): void {
    for (const pass of Object.values(this.#passes)) {
      const { geometry, shader } = pass;
      pass.destroy();
      geometry.destroy(true);
      shader?.destroy();
    }
    for (const target of [this.#light, this.#glow]) target.destroy(true);
    for (const source of [this.#indices, this.#palette, this.#linearPalette]) source.destroy();
    this.#renderer.destroy();
  }
}
