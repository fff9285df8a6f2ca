// Parts that have one form, and are drawn by one call.

import { colorOf, isPresent, poseAt } from "./film.js";
import { unitForm } from "./forms.js";
import { between, compose } from "./math.js";

/** @import { Actor, Film, Part } from "./film.js" */
/** @typedef {{actor: number, part: Part}} Member */

/** An instance has a position, a rotation, a size and a paint, each of four floats. */
const STRIDE = 16;

export class Batch {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Film} film
   * @param {Member[]} members
   * @param {number} planeSize
   */
  constructor(gl, film, members, planeSize) {
    this.gl = gl;
    this.film = film;
    this.members = members;
    this.planeSize = planeSize;
    const [{ actor, part }] = members;
    const form = part.form === "mesh" ? { ...film.meshes[part.mesh] } : unitForm(part.form, members.length);
    this.layer = layerOf(film.actors[actor]);
    this.isStill = staysPut(film, actor);
    this.indexCount = form.indices.length;
    this.instances = new Float32Array(members.length * STRIDE);
    members.forEach((member, place) => {
      const color = colorOf(film, member.actor);
      const paint = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
      this.instances.set([...paint, Number(film.actors[member.actor].role === "static")], place * STRIDE + 12);
    });

    this.layout = gl.createVertexArray();
    gl.bindVertexArray(this.layout);
    this.upload(gl.ELEMENT_ARRAY_BUFFER, form.indices);
    this.upload(gl.ARRAY_BUFFER, form.vertices);
    this.point(0, 3, 0, 0);
    if ("details" in form && form.details) {
      this.upload(gl.ARRAY_BUFFER, form.details);
      this.point(1, 4, 0, 0);
    }
    this.buffer = this.upload(gl.ARRAY_BUFFER, this.instances);
    for (let field = 0; field < 4; field++) {
      this.point(2 + field, 4, 4 * STRIDE, 16 * field);
      gl.vertexAttribDivisor(2 + field, 1);
    }
    this.time = Number.NaN;
  }

  /** @type {(target: number, data: ArrayBufferView) => WebGLBuffer} */
  upload(target, data) {
    const buffer = this.gl.createBuffer();
    this.gl.bindBuffer(target, buffer);
    this.gl.bufferData(target, data, this.gl.STATIC_DRAW);
    return buffer;
  }

  /** @type {(location: number, floats: number, stride: number, offset: number) => void} */
  point(location, floats, stride, offset) {
    this.gl.enableVertexAttribArray(location);
    this.gl.vertexAttribPointer(location, floats, this.gl.FLOAT, false, stride, offset);
  }

  /** @type {(time: number) => void} */
  moveTo(time) {
    if (time === this.time || (this.isStill && !Number.isNaN(this.time))) return;
    this.time = time;
    this.members.forEach(({ actor: index, part }, place) => {
      const actor = this.film.actors[index];
      const local = { position: between(actor.center, part.position), rotation: part.rotation };
      const { position, rotation } = compose(poseAt(this.film, actor, time), local);
      const size = part.form === "plane" ? [this.planeSize, 0, this.planeSize, 0] : part.size;
      this.instances.set(position, place * STRIDE);
      this.instances.set(rotation, place * STRIDE + 4);
      this.instances.set(isPresent(actor, time) ? size : [0, 0, 0, 0], place * STRIDE + 8);
    });
    this.gl.bindBuffer(this.gl.ARRAY_BUFFER, this.buffer);
    this.gl.bufferData(this.gl.ARRAY_BUFFER, this.instances, this.gl.DYNAMIC_DRAW);
  }

  draw() {
    const { gl } = this;
    gl.bindVertexArray(this.layout);
    gl.vertexAttrib4f(1, 0, 0, 0, 0);
    gl.drawElementsInstanced(gl.TRIANGLES, this.indexCount, gl.UNSIGNED_INT, 0, this.members.length);
  }
}

/** @type {(actor: Actor) => "sensors" | "level" | "bodies"} */
function layerOf({ isSensor, role }) {
  if (isSensor) return "sensors";
  return role === "static" ? "level" : "bodies";
}

/** @type {(film: Film, index: number) => boolean} */
function staysPut(film, index) {
  const actor = film.actors[index];
  return actor.keys[1] - actor.keys[0] === 1 && isPresent(actor, 0) && isPresent(actor, film.duration);
}

/** @type {(gl: WebGL2RenderingContext, film: Film, planeSize: number) => Batch[]} */
export function makeBatches(gl, film, planeSize) {
  /** @type {Map<string, Member[]>} */
  const groups = new Map();
  film.actors.forEach(({ shape }, actor) => {
    for (const part of film.shapes[shape]) {
      const name = [part.form, part.mesh, layerOf(film.actors[actor]), staysPut(film, actor)].join();
      if (!groups.has(name)) groups.set(name, []);
      groups.get(name)?.push({ actor, part });
    }
  });
  return [...groups.values()].map((members) => new Batch(gl, film, members, planeSize));
}
