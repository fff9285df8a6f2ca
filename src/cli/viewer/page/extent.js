// How far the level and the action reach.

import { poseAt, positionOf } from "./film.js";
import { along, Box, between, compose, dot, rotate } from "./math.js";

/** @import { Film, Part } from "./film.js" */

/**
 * `action` is what the first view shows, and `heights` is the range of the level along `up`.
 * @typedef {{action: Box, all: Box, heights: number[]}} Extent
 */

/**
 * Of a part that is not a mesh, in its own frame.
 * @type {(part: Part) => Box}
 */
export function boundsOf({ size, points }) {
  const box = new Box();
  for (const [x, y] of points ?? []) box.add([x, y, 0]);
  if (box.isEmpty) for (const sign of [-1, 1]) box.add([size[0] * sign, (size[1] + size[3]) * sign, size[2] * sign]);
  return box;
}

/** @type {(film: Film) => {level: Box, hasPlane: boolean}} */
function measureLevel(film) {
  const meshBoxes = film.meshes.map(({ vertices }) => {
    const box = new Box();
    for (let at = 0; at < vertices.length; at += 3) box.add([vertices[at], vertices[at + 1], vertices[at + 2]]);
    return box;
  });
  const boxOf = (/** @type {Part} */ part) => (part.form === "mesh" ? meshBoxes[part.mesh] : boundsOf(part));
  const level = new Box();
  let hasPlane = false;
  for (const actor of film.actors.filter(({ role }) => role === "static")) {
    for (const part of film.shapes[actor.shape]) {
      const local = { position: between(actor.center, part.position), rotation: part.rotation };
      const { position, rotation } = compose(poseAt(film, actor, 0), local);
      if (part.form === "plane") hasPlane = true;
      else for (const corner of boxOf(part).corners) level.add(along(position, rotate(rotation, corner), 1));
    }
  }
  return { level, hasPlane };
}

/** @type {(film: Film) => Extent} */
export function measure(film) {
  const { level, hasPlane } = measureLevel(film);
  const [action, all] = [new Box(), new Box()];
  // A body that falls off the level for ever must not take the view with it.
  const isBounded = !hasPlane && !level.isEmpty;
  const [middle, most] = [level.center, 1.5 * level.radius];
  for (const actor of film.actors.filter(({ role }) => role !== "static")) {
    for (let key = actor.keys[0]; key < actor.keys[1]; key++) {
      const point = positionOf(film, key);
      const isAstray = isBounded && key > actor.keys[0] && Math.hypot(...between(middle, point)) > most;
      all.add(point, actor.reach);
      if (!isAstray) action.add(point, 1.5 * actor.reach);
    }
  }
  const showsLevel = action.isEmpty || level.radius < 1.6 * action.radius;
  for (const corner of level.corners) {
    all.add(corner);
    if (showsLevel) action.add(corner);
  }
  if (action.radius === 0) action.add(action.center, 5);
  for (const corner of action.corners) all.add(corner);
  const heights = (level.isEmpty ? action : level).corners.map((corner) => dot(corner, film.up));
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  return { action, all, heights: [low, Math.max(high, low + 1e-3)] };
}
