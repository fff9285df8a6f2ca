// Paths, bounce markers and names. They are drawn over the solids, so that no wall hides them.

import { colorOf, isPresent, keyAt, poseAt, positionOf } from "./film.js";
import { along, between, firstPast, tangents } from "./math.js";

/** @import { Camera } from "./camera.js" */
/** @import { Film, Mark } from "./film.js" */
/** @import { Vector } from "./math.js" */

/** What is drawn at once: more would hide the scene, and slow it. */
const MOST_TRACKED = 200;
const MOST_NAMED = 24;
const MOST_PATH_POINTS = 20000;
const MOST_MARKS = 500;
/** How long a new marker flashes for, in seconds. */
const FLASH = 0.4;

/**
 * The actors that get a path: the projectiles, or if there are none, the moving bodies of a small scene.
 * @type {(film: Film) => number[]}
 */
function chooseTracked({ actors }) {
  const moving = [...actors.keys()].filter((index) => actors[index].role !== "static");
  const projectiles = moving.filter((index) => actors[index].role === "projectile");
  return projectiles.length > 0 || moving.length > MOST_NAMED ? projectiles : moving;
}

export class Overlay {
  /** The left end, right end and height of each name in the picture. */
  labels = /** @type {number[][]} */ ([]);

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Film} film
   * @param {Camera} camera
   */
  constructor(pen, film, camera) {
    this.pen = pen;
    this.film = film;
    this.camera = camera;
    this.tracked = chooseTracked(film);
    /** Markers are smaller in a crowd. */
    this.scale = this.tracked.length > MOST_TRACKED || film.marks.length > 4 * MOST_MARKS ? 0.4 : 1;
  }

  /** What this leaves out of the picture. */
  get notes() {
    return [
      ...(this.tracked.length > MOST_TRACKED ? [`Up to ${MOST_TRACKED} paths are drawn at a time.`] : []),
      ...(this.film.marks.length > MOST_MARKS ? [`The latest ${MOST_MARKS} markers are drawn at a time.`] : []),
    ];
  }

  /** @type {(time: number, shows: {paths: boolean, marks: boolean, names: boolean}, followed?: number) => void} */
  draw(time, shows, followed) {
    const { film, pen } = this;
    const wanted = new Set(followed === undefined ? this.tracked : [followed, ...this.tracked]);
    const present = [...wanted].filter((index) => isPresent(film.actors[index], time));
    const trailed = present.slice(0, MOST_TRACKED);
    pen.lineJoin = "round";
    this.labels = [];
    if (shows.paths) for (const index of trailed) this.drawPath(index, time, trailed.length);
    if (shows.marks) {
      const passed = firstPast(0, film.marks.length, (index) => film.marks[index].time > time);
      for (const mark of film.marks.slice(Math.max(passed - MOST_MARKS, 0), passed)) this.drawMark(mark, time);
    }
    for (const index of present) {
      this.drawBody(index, time, shows.names && (present.length <= MOST_NAMED || index === followed));
    }
  }

  /**
   * Strokes a line through points, without the parts that are behind the camera.
   * @type {(points: Vector[]) => void}
   */
  stroke(points) {
    const { pen, camera } = this;
    const locals = points.map((point) => camera.localize(point));
    pen.beginPath();
    locals.forEach((local, index) => {
      const [before, isSeen] = [locals[Math.max(index - 1, 0)], local[2] > camera.near];
      if (isSeen !== before[2] > camera.near) {
        const edge = along(before, between(before, local), (camera.near - before[2]) / (local[2] - before[2]));
        pen[isSeen ? "moveTo" : "lineTo"](...camera.pixelOf(edge));
      }
      if (isSeen) pen.lineTo(...camera.pixelOf(local));
    });
    pen.stroke();
  }

  /** @type {(index: number, time: number, among: number) => void} */
  drawPath(index, time, among) {
    const { film, pen } = this;
    const actor = film.actors[index];
    const last = keyAt(film, actor, time);
    const first = Math.max(actor.keys[0], last - Math.floor(MOST_PATH_POINTS / among));
    const points = Array.from({ length: last + 1 - first }, (_, step) => positionOf(film, first + step));
    const isCrowded = among > MOST_NAMED;
    [pen.strokeStyle, pen.globalAlpha, pen.lineWidth] = [
      colorOf(film, index),
      isCrowded ? 0.4 : 0.8,
      isCrowded ? 1 : 1.6,
    ];
    this.stroke([...points, poseAt(film, actor, time).position]);
  }

  /**
   * A bounce is a ring, which in 3D lies on the surface; a stick is a square, and a fuse is a star.
   * @type {(mark: Mark, time: number) => void}
   */
  drawMark({ kind, point, normal, actor, time: then }, time) {
    const { pen, camera, film } = this;
    const depth = camera.localize(point)[2];
    if (depth <= camera.near) return;
    const freshness = Math.max(1 - (time - then) / film.tickRate / FLASH, 0);
    const radius = ((6 + 8 * freshness) * this.scale * depth) / camera.focus;
    const facesCamera = film.isFlat || kind === "fuse" || Math.hypot(...normal) < 0.5;
    const [across, down] = facesCamera ? camera.axes : tangents(normal);
    const corners = kind === "stick" ? 4 : 16;
    const corner = (/** @type {unknown} */ _, /** @type {number} */ step) => {
      const angle = (2 * Math.PI * step) / corners;
      const reach = kind === "fuse" ? radius * (step % 2 ? 0.8 : 2) : radius;
      return along(along(point, across, reach * Math.cos(angle)), down, reach * Math.sin(angle));
    };
    [pen.strokeStyle, pen.globalAlpha, pen.lineWidth] = [
      colorOf(film, actor),
      0.75 + freshness / 4,
      (1.4 + freshness) * this.scale,
    ];
    this.stroke(Array.from({ length: corners + 1 }, corner));
  }

  /** @type {(index: number, time: number, isNamed: boolean) => void} */
  drawBody(index, time, isNamed) {
    const { pen, camera, film } = this;
    const actor = film.actors[index];
    const local = camera.localize(poseAt(film, actor, time).position);
    if (local[2] <= camera.near) return;
    const [[x, y], radius] = [camera.pixelOf(local), (actor.reach * camera.focus) / local[2]];
    [pen.fillStyle, pen.strokeStyle, pen.globalAlpha, pen.lineWidth] = [
      colorOf(film, index),
      "#10151d",
      1,
      2.5 * this.scale,
    ];
    // A grenade in a whole level is smaller than a pixel.
    if (radius < 5) {
      pen.beginPath();
      pen.arc(x, y, 1 + 2.5 * this.scale, 0, 2 * Math.PI);
      pen.stroke();
      pen.fill();
    }
    if (!isNamed) return;
    const [label, gap] = [actor.name.slice(0, 40), 6 + 0.6 * radius];
    pen.font = "12px system-ui, sans-serif";
    const [left, right, base] = [x + gap, x + gap + pen.measureText(label).width, y - gap];
    if (this.labels.some((other) => left < other[1] && other[0] < right && Math.abs(base - other[2]) < 14)) return;
    this.labels.push([left, right, base]);
    pen.strokeText(label, left, base);
    pen.fillText(label, left, base);
  }
}
