// The data in the page, as `packing.rs` writes it. Times are in ticks since the first frame.

import { along, between, dot, firstPast, scaled, unit } from "./math.js";

/** @import { Pose, Vector } from "./math.js" */

/** @typedef {"box" | "capsule" | "cylinder" | "plane" | "mesh" | "polygon" | "chain"} FormKind */
/**
 * What only the parts of a 2D world have. `points` are those of a polygon or a chain.
 * @typedef {{points?: Vector[], isOneSided?: boolean, isOneWay?: boolean}} Flat
 */
/**
 * One piece of a shape. `size` has three factors for the form, and how far a capsule's halves are moved apart.
 * @typedef {Pose & Flat & {form: FormKind, size: Vector, mesh: number}} Part
 */
/**
 * A body, for as long as it keeps its shape and its role.
 * @typedef {object} Actor
 * @property {string} name
 * @property {"static" | "kinematic" | "dynamic" | "projectile"} role
 * @property {boolean} isSensor
 * @property {number} shape
 * @property {Vector} center The point that its keys follow, in its shape's frame.
 * @property {number} reach The distance from there to the corner of its bounds.
 * @property {number[]} keys The index of its first key, and of the one after its last.
 * @property {number[]} life When it appears, and when it is gone.
 */
/**
 * @typedef {object} Mark
 * @property {"bounce" | "stick" | "fuse"} kind
 * @property {number} time
 * @property {Vector} point
 * @property {Vector} normal
 * @property {number} speed
 * @property {number} actor
 * @property {string} other
 */
/**
 * @typedef {object} Header
 * @property {string} title
 * @property {string} caption
 * @property {string[]} notes
 * @property {number} tickRate
 * @property {number} firstTick
 * @property {number} duration
 * @property {Vector} up
 * @property {number | null} ceiling
 * @property {boolean} isLeftHanded
 * @property {boolean} isFlat Whether it is a 2D world, which lies in Z = 0.
 * @property {string} unit Of length.
 * @property {Part[][]} shapes
 * @property {Actor[]} actors
 * @property {Mark[]} marks
 * @property {number[][]} energy A time, and the kinetic and potential energy then.
 * @property {number} keyCount
 * @property {number[][]} meshSizes The count of each mesh's vertices, and of its triangles.
 */
/** @typedef {{vertices: Float32Array, indices: Uint32Array}} Triangles */
/** @typedef {{times: Float32Array, positions: Float32Array, rotations: Int32Array}} Keys */
/** @typedef {Header & Keys & {meshes: Triangles[]}} Film */

/** @type {(base64: string) => Promise<Film>} */
export async function readFilm(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let next = bytes.indexOf(0) + 1;
  /** @type {Header} */
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, next - 1)));

  /** @type {(rows: number, columns: number) => ArrayBuffer} */
  const table = (rows, columns) => {
    const words = new Uint32Array(rows * columns);
    for (let column = 0; column < columns; column++, next += 4 * rows) {
      for (let row = 0, word = 0; row < rows; row++) {
        const at = next + row;
        const folded =
          bytes[at] | (bytes[at + rows] << 8) | (bytes[at + 2 * rows] << 16) | (bytes[at + 3 * rows] << 24);
        word = (word + ((folded >>> 1) ^ -(folded & 1))) | 0;
        words[row * columns + column] = word;
      }
    }
    return words.buffer;
  };
  return {
    ...header,
    times: new Float32Array(table(header.keyCount, 1)),
    positions: new Float32Array(table(header.keyCount, 3)),
    rotations: new Int32Array(table(header.keyCount, 4)),
    meshes: header.meshSizes.map(([vertices, triangles]) => ({
      vertices: new Float32Array(table(vertices, 3)),
      indices: new Uint32Array(table(triangles, 3)),
    })),
  };
}

/** @type {(actor: Actor, time: number) => boolean} */
export const isPresent = (actor, time) => actor.life[0] <= time && time < actor.life[1];

/** @type {(film: Film, key: number) => Vector} */
export const positionOf = ({ positions }, key) => [positions[3 * key], positions[3 * key + 1], positions[3 * key + 2]];

/**
 * The actor's last key at or before a time, or else its first.
 * @type {(film: Film, actor: Actor, time: number) => number}
 */
export const keyAt = (film, { keys }, time) => firstPast(keys[0] + 1, keys[1], (key) => film.times[key] > time) - 1;

/**
 * Where the actor's centre is, and how it is turned.
 * @type {(film: Film, actor: Actor, time: number) => Pose}
 */
export function poseAt(film, actor, time) {
  const from = keyAt(film, actor, time);
  const to = Math.min(from + 1, actor.keys[1] - 1);
  const span = film.times[to] - film.times[from];
  const share = span > 0 ? Math.max(time - film.times[from], 0) / span : 0;
  const [start, end] = [from, to].map((key) => [0, 1, 2, 3].map((part) => film.rotations[4 * key + part]));
  const position = positionOf(film, from);
  return {
    position: along(position, between(position, positionOf(film, to)), share),
    rotation: unit(along(scaled(start, 1 - share), end, dot(start, end) < 0 ? -share : share)),
  };
}

const BRIGHT = ["#ffb454", "#5ccfe6", "#ff7a90", "#a6e367", "#c49bff", "#ffe066", "#4fe0b6", "#ff9ad5"];
const MUTED = ["#d9a273", "#7fb5c9", "#c98f96", "#9dbb83", "#a89bcf", "#cfc08a"];

/** @type {(film: Film, index: number) => string} */
export function colorOf(film, index) {
  const { role, isSensor } = film.actors[index];
  if (isSensor) return "#4fe0b6";
  if (role === "projectile") return BRIGHT[index % BRIGHT.length];
  if (role === "dynamic") return MUTED[index % MUTED.length];
  return role === "static" ? "#6b778a" : "#7f9ff0";
}
