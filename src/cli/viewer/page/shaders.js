// Positions are offsets from the camera's target, so that a scene far from the origin does not shake.

export const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec3 vertex;
layout(location = 1) in vec4 detail;
layout(location = 2) in vec3 position;
layout(location = 3) in vec4 rotation;
layout(location = 4) in vec4 size;
layout(location = 5) in vec4 paint;
uniform mat4 projection;
uniform vec3 target;
out vec3 offset, smoothNormal, onForm;
flat out vec4 color;

vec3 turned(vec3 v) {
  return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

void main() {
  offset = position - target + turned(vertex * size.xyz + vec3(0, detail.w * size.w, 0));
  smoothNormal = turned(detail.xyz);
  onForm = vertex;
  color = paint;
  gl_Position = projection * vec4(offset, 1);
}`;

const SURFACE = `#version 300 es
precision highp float;
in vec3 offset, smoothNormal, onForm;
// Its last part is 1 for the level.
flat in vec4 color;
uniform vec4 cut;

bool isCutAway() {
  return color.a > 0.5 && dot(cut.xyz, offset) > cut.w;
}`;

export const SHADOW_SHADER = `${SURFACE}
void main() {
  if (isCutAway()) discard;
}`;

export const COLOR_SHADER = `${SURFACE}
uniform highp sampler2DShadow shadows;
uniform mat4 sunProjection;
uniform vec3 eye, sun, background, gridOrigin;
uniform float texel, gridSpacing, haze, opacity;
out vec4 pixel;

float sunlight(vec3 normal) {
  vec3 seen = (sunProjection * vec4(offset + normal * texel * 2.5, 1)).xyz;
  vec3 at = seen * 0.5 + 0.5;
  float lit = 0.0, apart = 0.7 / float(textureSize(shadows, 0).x);
  for (int tap = 0; tap < 4; tap++) {
    lit += texture(shadows, at + vec3(tap % 2 * 2 - 1, tap / 2 * 2 - 1, 0) * apart) / 4.0;
  }
  return mix(lit, 1.0, smoothstep(0.85, 1.0, max(abs(seen.x), max(abs(seen.y), abs(seen.z)))));
}

float gridLines(vec3 normal) {
  vec3 cells = (offset + gridOrigin) / gridSpacing, blur = fwidth(cells) + 1e-6;
  vec3 lines = 1.0 - min(abs(fract(cells - 0.5) - 0.5) / blur, 1.0);
  lines *= (1.0 - smoothstep(0.6, 0.9, abs(normal))) * (1.0 - smoothstep(0.05, 0.4, blur));
  return max(lines.x, max(lines.y, lines.z));
}

void main() {
  vec3 faceNormal = normalize(cross(normalize(dFdx(offset)), normalize(dFdy(offset))));
  vec3 toEye = normalize(eye - offset);
  bool isRound = dot(smoothNormal, smoothNormal) > 0.1;
  vec3 normal = isRound ? normalize(smoothNormal) : faceforward(faceNormal, -toEye, faceNormal);
  // Quarters on a round body show its spin.
  float quarters = isRound && onForm.x * onForm.z > 0.0 ? 0.6 : 1.0;
  vec3 base = pow(color.rgb, vec3(2.2)) * mix(quarters, 1.0 + 0.3 * gridLines(normal), color.a);
  float sky = 0.28 + 0.14 * dot(normal, cut.xyz) + 0.16 * max(dot(normal, toEye), 0.0);
  float direct = max(dot(normal, sun), 0.0) * sunlight(normal);
  float gleam = (1.0 - color.a) * 0.2 * pow(max(dot(normal, normalize(sun + toEye)), 0.0), 48.0);
  vec3 lit = base * (sky * vec3(0.9, 0.96, 1.1) + direct * vec3(0.8, 0.75, 0.66)) + direct * gleam;
  pixel = vec4(mix(pow(lit, vec3(1.0 / 2.2)), background, smoothstep(0.25, 1.0, length(offset) / haze)), opacity);
  if (isCutAway()) discard;
}`;
