// Draws the solids with WebGL 2: once from the sun for shadows, and once from the camera.

import { makeBatches } from "./batch.js";
import { along, between, dot, scaled, tangents, unit } from "./math.js";
import { COLOR_SHADER, SHADOW_SHADER, VERTEX_SHADER } from "./shaders.js";

/** @import { Camera } from "./camera.js" */
/** @import { Extent } from "./extent.js" */
/** @import { Film } from "./film.js" */

const SHADOW_SIZE = 2048;
const BACKGROUND = [0.078, 0.102, 0.137];

/** @type {(gl: WebGL2RenderingContext, fragmentShader: string) => WebGLProgram} */
function link(gl, fragmentShader) {
  const program = gl.createProgram();
  [VERTEX_SHADER, fragmentShader].forEach((source, stage) => {
    const shader = gl.createShader(stage === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    if (!shader) throw new Error("the browser has taken WebGL away");
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
  return program;
}

export class Renderer {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {Film} film
   * @param {Extent} extent
   */
  constructor(gl, film, extent) {
    this.gl = gl;
    this.up = film.up;
    this.extent = extent;
    this.batches = makeBatches(gl, film, 8 * extent.all.radius + Math.hypot(...extent.all.center));
    this.shadowProgram = link(gl, SHADOW_SHADER);
    this.colorProgram = link(gl, COLOR_SHADER);
    const [east, south] = tangents(film.up);
    this.sun = unit(along(along(film.up, east, -0.45), south, 0.35));

    const depths = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, depths);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT24, SHADOW_SIZE, SHADOW_SIZE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    this.shadows = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadows);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, depths, 0);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @type {(program: WebGLProgram, uniforms: Record<string, number[]>) => void} */
  use(program, uniforms) {
    const { gl } = this;
    gl.useProgram(program);
    for (const [name, value] of Object.entries(uniforms)) {
      const location = gl.getUniformLocation(program, name);
      if (value.length === 1) gl.uniform1fv(location, value);
      else if (value.length === 3) gl.uniform3fv(location, value);
      else if (value.length === 4) gl.uniform4fv(location, value);
      else gl.uniformMatrix4fv(location, false, value);
    }
  }

  /** @type {(...layers: string[]) => void} */
  drawLayers(...layers) {
    for (const batch of this.batches) if (layers.includes(batch.layer)) batch.draw();
  }

  /** Blends the nearest surfaces of the moving bodies over the picture. That changes only those that are hidden. */
  drawThroughWalls() {
    const { gl } = this;
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.colorMask(false, false, false, false);
    this.drawLayers("bodies");
    gl.colorMask(true, true, true, true);
    this.use(this.colorProgram, { opacity: [0.6] });
    this.drawLayers("bodies");
  }

  /**
   * The level is left out above `cutHeight`.
   * @type {(camera: Camera, time: number, cutHeight: number, seesThrough: boolean) => void}
   */
  draw(camera, time, cutHeight, seesThrough) {
    const { gl, extent, sun } = this;
    const { target, distance } = camera;
    for (const batch of this.batches) batch.moveTo(time);
    const shared = { target, cut: [...this.up, Math.min(cutHeight - dot(target, this.up), 1e30)] };

    const shaded = 1.1 * distance;
    const [across, down] = tangents(sun);
    const columns = [0, 1, 2].flatMap((i) => scaled([across[i], down[i], -sun[i] / 4, 0], 1 / shaded));
    const sunProjection = [...columns, 0, 0, 0, 1];
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadows);
    gl.viewport(0, 0, SHADOW_SIZE, SHADOW_SIZE);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.use(this.shadowProgram, { ...shared, projection: sunProjection });
    this.drawLayers("level", "bodies");

    const haze = 4 * extent.all.radius + Math.hypot(...between(extent.all.center, target));
    const gridSpacing = 10 ** Math.round(Math.log10(extent.action.radius / 12));
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(BACKGROUND[0], BACKGROUND[1], BACKGROUND[2], 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.use(this.colorProgram, {
      ...shared,
      projection: camera.matrix(distance + haze),
      eye: scaled(camera.axes[2], distance),
      sunProjection,
      sun,
      background: BACKGROUND,
      gridOrigin: target.map((part) => part % gridSpacing),
      gridSpacing: [gridSpacing],
      texel: [(2 * shaded) / SHADOW_SIZE],
      haze: [haze],
      opacity: [1],
    });
    this.drawLayers("level", "bodies");

    this.use(this.colorProgram, { opacity: [0.16] });
    gl.enable(gl.BLEND);
    gl.depthMask(false);
    this.drawLayers("sensors");
    gl.depthMask(true);
    if (seesThrough) this.drawThroughWalls();
    gl.disable(gl.BLEND);
  }
}
