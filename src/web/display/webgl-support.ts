export type WebGlSupport = 'gpu' | 'software' | 'none';

/** `failIfMajorPerformanceCaveat` lets some of these through. */
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let support: WebGlSupport | undefined;

export const createWebGlContext = (): WebGL2RenderingContext | null =>
  document.createElement('canvas').getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    // PixiJS warns of a context without one.
    stencil: true,
    powerPreference: 'low-power',
  });

function probe(): WebGlSupport {
  const gl = createWebGlContext();
  if (!gl) return 'none';
  const name = String(gl.getParameter(gl.RENDERER));
  // Firefox tells the name outright, and warns if the extension is used.
  const info = name === 'WebKit WebGL' ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return SOFTWARE.test(info ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : name) ? 'software' : 'gpu';
}

/** The first call opens a context, which takes some tens of milliseconds. */
export function webGlSupport(): WebGlSupport {
  support ??= probe();
  return support;
}
