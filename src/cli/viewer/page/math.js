// Vectors, and quaternions as [x, y, z, w].

/** @typedef {number[]} Vector */
/** @typedef {{position: Vector, rotation: Vector}} Pose */

/** @type {(from: Vector, step: Vector, times: number) => Vector} */
export const along = (from, step, times) => from.map((part, axis) => part + step[axis] * times);

/** @type {(from: Vector, to: Vector) => Vector} */
export const between = (from, to) => along(to, from, -1);

/** @type {(vector: Vector, factor: number) => Vector} */
export const scaled = (vector, factor) => vector.map((part) => part * factor);

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.reduce((sum, part, axis) => sum + part * b[axis], 0);

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(vector: Vector) => Vector} */
export const unit = (vector) => scaled(vector, 1 / Math.hypot(...vector));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(rotation: Vector, vector: Vector) => Vector} */
export function rotate(rotation, vector) {
  const once = cross(rotation, vector);
  return along(along(vector, once, 2 * rotation[3]), cross(rotation, once), 2);
}

/**
 * Takes a pose out of a frame.
 * @type {(frame: Pose, local: Pose) => Pose}
 */
export function compose(frame, local) {
  const [a, b] = [frame.rotation, local.rotation];
  const turn = along(along(cross(a, b), b, a[3]), a, b[3]);
  return {
    position: along(frame.position, rotate(a, local.position), 1),
    rotation: [...turn, a[3] * b[3] - dot(a.slice(0, 3), b)],
  };
}

/**
 * Two unit vectors at right angles to a third, and to each other. For Y they are X and Z.
 * @type {(normal: Vector) => Vector[]}
 */
export function tangents(normal) {
  const first = unit(cross(normal, Math.abs(normal[2]) < 0.9 ? [0, 0, 1] : [0, -1, 0]));
  return [first, cross(first, normal)];
}

/**
 * The first index from `start` at which `isPast` holds, or else `end`.
 * @type {(start: number, end: number, isPast: (index: number) => boolean) => number}
 */
export function firstPast(start, end, isPast) {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** An axis-aligned box, which starts empty. */
export class Box {
  low = [Infinity, Infinity, Infinity];
  high = [-Infinity, -Infinity, -Infinity];

  /** @type {(point: Vector, radius?: number) => void} */
  add(point, radius = 0) {
    for (let axis = 0; axis < 3; axis++) {
      this.low[axis] = Math.min(this.low[axis], point[axis] - radius);
      this.high[axis] = Math.max(this.high[axis], point[axis] + radius);
    }
  }

  get isEmpty() {
    return this.low[0] > this.high[0];
  }

  get center() {
    return this.isEmpty ? [0, 0, 0] : scaled(along(this.low, this.high, 1), 0.5);
  }

  get radius() {
    return this.isEmpty ? 0 : Math.hypot(...between(this.low, this.high)) / 2;
  }

  get corners() {
    const corner = (/** @type {number} */ bits) => [0, 1, 2].map((i) => ((bits >> i) & 1 ? this.high : this.low)[i]);
    return this.isEmpty ? [] : [0, 1, 2, 3, 4, 5, 6, 7].map(corner);
  }
}
