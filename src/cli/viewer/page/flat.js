// Draws the shapes of a 2D world on a plain canvas.

import { boundsOf } from "./extent.js";
import { colorOf, isPresent, poseAt } from "./film.js";
import { between, compose } from "./math.js";

/** @import { Camera } from "./camera.js" */
/** @import { Film, Part } from "./film.js" */
/** @import { Pose, Vector } from "./math.js" */

/** In pixels: the strokes on the back of a chain, the gap between them, and the least gap in the grid. */
const HATCH = 6;
const HATCH_GAP = 10;
const LEAST_GRID_GAP = 24;

export class FlatRenderer {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Film} film
   */
  constructor(pen, film) {
    this.pen = pen;
    this.film = film;
    const farthest = (/** @type {Part} */ part) =>
      part.form === "plane" ? Infinity : Math.max(...boundsOf(part).corners.map(([x, y]) => Math.hypot(x, y)));
    /** For each part of each shape, how far it reaches from its origin. */
    this.reaches = film.shapes.map((parts) => parts.map(farthest));
    const layer = (/** @type {number} */ index) =>
      film.actors[index].isSensor ? 2 : Number(film.actors[index].role !== "static");
    /** The level, then the bodies, then the sensors. */
    this.order = [...film.actors.keys()].sort((a, b) => layer(a) - layer(b));
  }

  /** @type {(camera: Camera, time: number) => void} */
  draw(camera, time) {
    const { pen, film } = this;
    const [width, height] = camera.size;
    const scale = camera.focus / camera.distance;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width + 1, height + 1);
    this.drawGrid(camera, scale);
    pen.lineJoin = "round";
    for (const index of this.order) {
      const actor = film.actors[index];
      if (!isPresent(actor, time)) continue;
      const pose = poseAt(film, actor, time);
      pen.fillStyle = pen.strokeStyle = colorOf(film, index);
      film.shapes[actor.shape].forEach((part, place) => {
        const local = { position: between(actor.center, part.position), rotation: part.rotation };
        const frame = frameOf(compose(pose, local), camera, scale);
        const [[x, y], reach] = [frame([0, 0]), this.reaches[actor.shape][place] * scale + HATCH];
        if (x < -reach || y < -reach || x > width + reach || y > height + reach) return;
        this.drawPart(part, frame, camera, actor.role === "static");
        pen.globalAlpha = actor.isSensor ? 0.12 : 0.55;
        if (part.form !== "chain") pen.fill();
        pen.globalAlpha = actor.isSensor ? 0.6 : 1;
        pen.lineWidth = part.form === "chain" ? 2 : 1.3;
        pen.setLineDash(part.isOneWay ? [6, 4] : []);
        pen.stroke();
      });
    }
  }

  /**
   * Lines at a power of ten.
   * @type {(camera: Camera, scale: number) => void}
   */
  drawGrid(camera, scale) {
    const { pen } = this;
    const gap = scale * 10 ** Math.ceil(Math.log10(LEAST_GRID_GAP / scale));
    const [[x, y], [width, height]] = [camera.pixelOf(camera.localize([0, 0, 0])), camera.size];
    [pen.fillStyle, pen.globalAlpha] = ["#1d2531", 1];
    for (let at = x % gap; at < width; at += gap) pen.fillRect(Math.round(at), 0, 1, height);
    for (let at = y % gap; at < height; at += gap) pen.fillRect(0, Math.round(at), width, 1);
  }

  /**
   * Makes the path of a part.
   * @type {(part: Part, frame: Frame, camera: Camera, isStatic: boolean) => void}
   */
  drawPart({ form, size, points = [], isOneSided }, frame, camera, isStatic) {
    const { pen } = this;
    pen.beginPath();
    if (form === "capsule") traceCapsule(pen, size[0], size[3], frame, !isStatic);
    else if (form === "plane") tracePlane(pen, frame, camera.size);
    else for (const point of points) pen.lineTo(...frame(point));
    if (form === "polygon") pen.closePath();
    if (isOneSided) hatch(pen, points.map(frame), HATCH * camera.axes[1][1], camera.size);
  }
}

/**
 * Takes a point of a part to its pixel.
 * @typedef {(point: Vector) => [number, number]} Frame
 */

/** @type {(pose: Pose, camera: Camera, scale: number) => Frame} */
function frameOf({ position, rotation: [, , z, w] }, camera, scale) {
  const [[left, top], up] = [camera.pixelOf(camera.localize(position)), camera.axes[1][1]];
  const [cos, sin] = [(w * w - z * z) * scale, 2 * w * z * scale];
  return ([x, y]) => [left + cos * x - sin * y, top - up * (sin * x + cos * y)];
}

/**
 * A spoke shows the spin.
 * @type {(pen: CanvasRenderingContext2D, radius: number, halfHeight: number, frame: Frame, hasSpoke: boolean) => void}
 */
function traceCapsule(pen, radius, halfHeight, frame, hasSpoke) {
  const [middle, side] = [frame([0, 0]), frame([radius, 0])];
  const [up, pixels] = [between(middle, frame([0, radius])), Math.hypot(...between(middle, side))];
  const start = Math.atan2(up[1], up[0]) - Math.PI / 2;
  pen.arc(...frame([0, halfHeight]), pixels, start, start + Math.PI);
  pen.arc(...frame([0, -halfHeight]), pixels, start + Math.PI, start + 2 * Math.PI);
  pen.closePath();
  if (!hasSpoke) return;
  pen.moveTo(...middle);
  pen.lineTo(...side);
}

/**
 * As much of it as covers the picture.
 * @type {(pen: CanvasRenderingContext2D, frame: Frame, size: Vector) => void}
 */
function tracePlane(pen, frame, size) {
  const origin = frame([0, 0]);
  const [step, offset] = [between(origin, frame([1, 0])), between(origin, [size[0] / 2, size[1] / 2])];
  const scale = Math.hypot(...step);
  const nearest = (offset[0] * step[0] + offset[1] * step[1]) / scale ** 2;
  const [half, depth] = [Math.hypot(...size) / scale, (Math.hypot(...size) + Math.hypot(...offset)) / scale];
  for (const side of [-half, half]) pen.lineTo(...frame([nearest + side, 0]));
  for (const side of [half, -half]) pen.lineTo(...frame([nearest + side, -depth]));
  pen.closePath();
}

/**
 * Short strokes that reach `back` pixels to the right of a line, where that is in the picture.
 * @type {(pen: CanvasRenderingContext2D, pixels: Vector[], back: number, size: Vector) => void}
 */
function hatch(pen, pixels, back, size) {
  const radius = Math.hypot(...size) / 2;
  for (let index = 1, walked = 0; index < pixels.length; index++) {
    const [from, to] = [pixels[index - 1], pixels[index]];
    const span = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [x, y] = [(to[0] - from[0]) / span, (to[1] - from[1]) / span];
    const nearest = (size[0] / 2 - from[0]) * x + (size[1] / 2 - from[1]) * y;
    const first = Math.ceil((walked + Math.max(nearest - radius, 0)) / HATCH_GAP) * HATCH_GAP - walked;
    for (let at = first; at < Math.min(span, nearest + radius); at += HATCH_GAP) {
      pen.moveTo(from[0] + x * at, from[1] + y * at);
      pen.lineTo(from[0] + x * at - y * back, from[1] + y * at + x * back);
    }
    walked += span;
  }
}
