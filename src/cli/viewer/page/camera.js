// A camera that orbits a point, one that faces a plane, and the gestures that move it.

import { along, between, clamp, cross, dot, scaled, tangents } from "./math.js";

/** @import { Box, Vector } from "./math.js" */

/** The tangent of half the angle of view, across the shorter side of the picture. */
const HALF_VIEW = 0.36;

export class Camera {
  target = [0, 0, 0];
  distance = 1;
  yaw = 0;
  pitch = 0;
  isMirrored = false;
  /** Of the picture, in CSS pixels. */
  size = [1, 1];
  /** Right, up and back. `aim` keeps them current. */
  axes = /** @type {Vector[]} */ ([]);

  /**
   * @param {Vector} up
   * @param {Box} subject
   */
  constructor(up, subject) {
    this.up = up;
    this.subject = subject;
  }

  /** Goes to where the whole subject is in the picture. */
  reset() {
    [this.target, this.yaw, this.pitch] = [this.subject.center, 0.45, 0.7];
    this.aim();
    this.backAway();
    // Perspective makes the near side larger, so the middle of the subject is not that of its picture.
    const pixels = this.subject.corners.map((corner) => this.pixelOf(this.localize(corner)));
    const [x, y] = this.size.map((side, axis) => {
      const places = pixels.map((pixel) => pixel[axis]);
      return (side - Math.min(...places) - Math.max(...places)) / 2;
    });
    this.pan(0.7 * x, 0.7 * y);
    this.backAway();
  }

  backAway() {
    const needed = this.subject.corners.map((corner) => {
      const [x, y, z] = this.axes.map((axis) => dot(axis, between(this.target, corner)));
      return z + 2.3 * this.focus * Math.max(Math.abs(x) / this.size[0], Math.abs(y) / this.size[1]);
    });
    this.distance = Math.max(...needed);
  }

  aim() {
    const [east, south] = tangents(this.up);
    const level = along(scaled(south, Math.cos(this.yaw)), east, Math.sin(this.yaw));
    const back = along(scaled(level, Math.cos(this.pitch)), this.up, Math.sin(this.pitch));
    const right = cross(this.up, level);
    this.axes = [scaled(right, this.isMirrored ? -1 : 1), cross(back, right), back];
  }

  /** The pixels that a metre covers, from a metre away. */
  get focus() {
    return Math.min(...this.size) / 2 / HALF_VIEW;
  }

  get near() {
    return this.distance / 100;
  }

  /**
   * A point's offset to the right and upwards, and its depth, in metres.
   * @type {(point: Vector) => Vector}
   */
  localize(point) {
    const offset = between(this.target, point);
    return [dot(this.axes[0], offset), dot(this.axes[1], offset), this.distance - dot(this.axes[2], offset)];
  }

  /**
   * The pixel of a localised point.
   * @type {(local: Vector) => [number, number]}
   */
  pixelOf([x, y, depth]) {
    return [this.size[0] / 2 + (x * this.focus) / depth, this.size[1] / 2 - (y * this.focus) / depth];
  }

  /**
   * The projection of offsets from the target, column by column.
   * @type {(far: number) => number[]}
   */
  matrix(far) {
    const [right, up, back] = this.axes;
    const [wide, high] = this.size.map((side) => (2 * this.focus) / side);
    const [slope, shift] = [(far + this.near) / (far - this.near), (2 * far * this.near) / (far - this.near)];
    const columns = [0, 1, 2].flatMap((i) => [right[i] * wide, up[i] * high, -back[i] * slope, -back[i]]);
    return [...columns, 0, 0, this.distance * slope - shift, this.distance];
  }

  /** @type {(x: number, y: number) => void} */
  orbit(x, y) {
    this.yaw -= (this.isMirrored ? -x : x) / 160;
    this.pitch = clamp(this.pitch + y / 160, -Math.PI / 2, Math.PI / 2);
  }

  /** @type {(x: number, y: number) => void} */
  pan(x, y) {
    const metres = this.distance / this.focus;
    this.target = along(along(this.target, this.axes[0], -x * metres), this.axes[1], y * metres);
  }

  /** @type {(factor: number, pixel?: Vector) => void} */
  zoom(factor, _pixel) {
    this.distance = clamp(this.distance * factor, 1e-3, 1e7);
  }
}

/** It looks straight at Z = 0, with X to the right. Y is up, unless gravity pulls that way. */
export class FlatCamera extends Camera {
  reset() {
    const { center, low, high } = this.subject;
    this.target = [center[0], center[1], 0];
    this.distance = 1.15 * this.focus * Math.max(...this.size.map((side, axis) => (high[axis] - low[axis]) / side));
    this.aim();
  }

  aim() {
    this.axes = [
      [1, 0, 0],
      [0, this.up[1] < 0 ? -1 : 1, 0],
      [0, 0, 1],
    ];
  }

  /** @type {(x: number, y: number) => void} */
  orbit(x, y) {
    this.pan(x, y);
  }

  /**
   * What is at `pixel` stays there.
   * @type {(factor: number, pixel?: Vector) => void}
   */
  zoom(factor, pixel) {
    const [x, y] = pixel ? between(scaled(this.size, 0.5), pixel) : [0, 0];
    this.pan(-x, -y);
    super.zoom(factor);
    this.pan(x, y);
  }
}

/** @type {(camera: Camera, surface: HTMLElement, moved: () => void) => void} */
export function followGestures(camera, surface, moved) {
  /** @type {Map<number, Vector>} */
  const pointers = new Map();
  const spread = () => {
    const [first, second] = pointers.values();
    return second ? Math.max(Math.hypot(...between(first, second)), 1) : 1;
  };
  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, [event.clientX, event.clientY]);
  });
  surface.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  surface.addEventListener("pointermove", (event) => {
    const [before, now, earlierSpread] = [pointers.get(event.pointerId), [event.clientX, event.clientY], spread()];
    if (!before) return;
    pointers.set(event.pointerId, now);
    const [x, y] = scaled(between(before, now), 1 / pointers.size);
    if (pointers.size > 1 || event.shiftKey || event.buttons > 1) camera.pan(x, y);
    else camera.orbit(x, y);
    camera.zoom(earlierSpread / spread());
    moved();
  });
  const zoom = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const factor = Math.exp(event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 600 : 20));
    camera.zoom(factor, [event.offsetX, event.offsetY]);
    moved();
  };
  surface.addEventListener("wheel", zoom, { passive: false });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}
