#version 300 es
precision highp float;
// What the VGA's DAC did: a byte selects one of sixteen colours.
in vec2 vPixel;
uniform highp sampler2D uIndices;
uniform highp sampler2D uPalette;
// Pixels of the output to one of the game.
uniform vec2 uScale;
out vec4 finalColor;

void main() {
  float index = texelFetch(uIndices, ivec2(vPixel / uScale), 0).r * 255.0;
  finalColor = texelFetch(uPalette, ivec2(int(index + 0.5) & 15, 0), 0);
}
