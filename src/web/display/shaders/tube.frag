#version 300 es
precision highp float;
// A 14-inch VGA tube. Both textures are sRGB, so everything here is in linear light.
//
// The lines and the mask are each one cosine about the colour. They move light about and lose none, and they have no
// harmonics that could beat against the display's pixels.
in vec2 vPixel;
uniform highp sampler2D uPicture;
uniform highp sampler2D uGlow;
uniform vec2 uScale;
// The scan lines: their period and the centre of the first, in pixels, and their strength.
uniform vec3 uLines;
// The mask: the width and height of a triad, in pixels, and its strength.
uniform vec3 uMask;
// The colour of the unlit screen, and the share of light that the glass scatters.
uniform vec4 uGlass;
out vec4 finalColor;

const float TURN = 6.2831853;
// White is this bright on average, which leaves room for the middle of its beam to be brighter.
const float WHITE = 0.91;

vec3 beam() {
  vec2 size = vec2(textureSize(uPicture, 0));
  vec2 point = vPixel / uScale;
  vec2 edge = floor(point + 0.5);
  // An edge takes one pixel of the output. Along a line it takes longer, as the beam is a moving spot.
  vec2 ramp = vec2(clamp(1.0 / uScale.x + 0.05, 0.55, 1.0), 1.0 / uScale.y);
  vec3 direct = texture(uPicture, (edge + clamp((point - edge) / ramp, -0.5, 0.5)) / size).rgb;
  return mix(direct, texture(uGlow, point / size).rgb, uGlass.a);
}

vec3 toSrgb(vec3 light) {
  return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main() {
  vec2 pixel = floor(vPixel);
  vec3 level = min(beam() + uGlass.rgb, 1.0);
  vec3 light = level * mix(vec3(1.0), vec3(WHITE), level);

  // A brighter beam is wider, and so fills more of the gap between two lines.
  vec3 depth = mix(vec3(0.6), vec3(1.0 / WHITE - 1.0), level);
  light *= 1.0 + uLines.z * depth * cos(TURN * fract((pixel.y + 0.5 - uLines.y) / uLines.x));

  // Each row of triads is shifted by half a triad. Two pixels hold no triad, so there red and blue share one.
  float across = fract(pixel.x / uMask.x + 0.5 * floor((pixel.y + 0.5) / uMask.y));
  vec3 dots = uMask.x < 2.5 ? vec3(0.0, 0.5, 0.0) : vec3(0.0, 1.0, 2.0) / 3.0;
  light += uMask.z * min(light, 1.0 - light) * cos(TURN * (across - dots));

  finalColor = vec4(toSrgb(max(light, 0.0)), 1.0);
}
