#version 300 es
in vec2 aPosition;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
// The part of the whole image that this pass draws: left, top, width and height, in that image's pixels.
uniform vec4 uArea;
out vec2 vPixel;

void main() {
  vec3 position = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
  gl_Position = vec4(position.xy, 0.0, 1.0);
  vPixel = uArea.xy + aPosition * uArea.zw;
}
