// Unit shapes as triangles. The vertex shader gives each instance its size.

/** @import { FormKind, Triangles } from "./film.js" */

/**
 * `details` has, for each vertex, its normal and the half of a capsule that it is in. Without it, faces are flat.
 * @typedef {Triangles & {details?: Float32Array}} Form
 */

/** @type {(corners: number[]) => number[]} */
const quad = ([a, b, c, d]) => [a, b, c, a, c, d];

/**
 * Turns a profile about the Y axis. Each row has a radius, a height, the normal's two parts, and a half.
 * @type {(profile: number[][], segments: number) => Form}
 */
function lathe(profile, segments) {
  const [vertices, details, indices] = /** @type {number[][]} */ ([[], [], []]);
  profile.forEach(([radius, height, outward, upward, half], ring) => {
    for (let step = 0; step < segments; step++) {
      const angle = (2 * Math.PI * step) / segments;
      vertices.push(radius * Math.cos(angle), height, radius * Math.sin(angle));
      details.push(outward * Math.cos(angle), upward, outward * Math.sin(angle), half);
      const [here, beside] = [step, (step + 1) % segments].map((place) => ring * segments + place);
      if (ring > 0) indices.push(...quad([here, beside, beside - segments, here - segments]));
    }
  });
  return {
    vertices: new Float32Array(vertices),
    details: new Float32Array(details),
    indices: new Uint32Array(indices),
  };
}

/** @type {(segments: number) => Form} */
function capsuleForm(segments) {
  const steps = segments / 4;
  const cap = (/** @type {number} */ half) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = (half * step * Math.PI) / 2 / steps;
      return [Math.cos(angle), Math.sin(angle), Math.cos(angle), Math.sin(angle), half];
    });
  return lathe([...cap(-1).reverse(), ...cap(1)], segments);
}

/** @type {(segments: number) => Form} */
function cylinderForm(segments) {
  const end = (/** @type {number} */ y) => [
    [1, y, 1, 0, 0],
    [1, y, 0, y, 0],
    [0, y, 0, y, 0],
  ];
  return lathe([...end(-1).reverse(), ...end(1)], segments);
}

/** @type {(faces: string[]) => Form} */
function cubeFaces(faces) {
  const vertices = new Float32Array(24).map((_, at) => ((Math.floor(at / 3) >> (at % 3)) & 1 ? 1 : -1));
  return { vertices, indices: new Uint32Array(faces.flatMap((face) => quad([...face].map(Number)))) };
}

/**
 * A round form is coarser if there are many of it.
 * @type {(kind: FormKind, instances: number) => Form}
 */
export function unitForm(kind, instances) {
  const segments = instances > 5000 ? 8 : instances > 300 ? 16 : 40;
  if (kind === "capsule") return capsuleForm(segments);
  if (kind === "cylinder") return cylinderForm(segments);
  return cubeFaces(kind === "plane" ? ["2673"] : ["0462", "1375", "0154", "2673", "0231", "4576"]);
}
