#version 300 es
precision highp float;
// The light that the glass scatters: a Gaussian blur of the picture, at a quarter of its size.
in vec2 vPixel;
uniform highp sampler2D uPicture;
uniform vec2 uScale;
out vec4 finalColor;

void main() {
  vec2 size = vec2(textureSize(uPicture, 0));
  vec4 sum = vec4(0.0);
  // Each sample lies between four pixels, which the filter averages.
  for (float y = -5.0; y <= 5.0; y += 2.0) {
    for (float x = -5.0; x <= 5.0; x += 2.0) {
      sum += exp(-(x * x + y * y) / 20.0) * texture(uPicture, (vPixel / uScale + vec2(x, y)) / size);
    }
  }
  finalColor = sum / sum.a;
}
