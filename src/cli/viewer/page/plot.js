// The energy of the dynamic bodies over time.

import { along, between, firstPast } from "./math.js";

/** @import { Film } from "./film.js" */

/** The names of the curves, which are also those of their colours in the style sheet. */
export const CURVES = ["kinetic", "potential", "total"];

/** @type {(joules: number) => string} */
export function inJoules(joules) {
  const power = Math.min(Math.max(Math.floor(Math.log10(Math.abs(joules) || 1) / 3), -1), 4);
  return `${(joules / 1000 ** power).toFixed(1)} ${["m", "", "k", "M", "G", "T"][power + 1]}J`;
}

/** @type {(sample: number[]) => number[]} */
const curvesOf = ([, kinetic, potential]) => [kinetic, potential, kinetic + potential];

/**
 * The value of each curve.
 * @type {(film: Film, time: number) => number[]}
 */
export function energyAt({ energy }, time) {
  const after = firstPast(1, energy.length, (index) => energy[index][0] > time);
  const [from, to] = [energy[after - 1], energy[after]];
  return curvesOf(to ? along(from, between(from, to), (time - from[0]) / (to[0] - from[0])) : from);
}

/** @type {(pen: CanvasRenderingContext2D, film: Film, time: number) => void} */
export function drawPlot(pen, film, time) {
  const { clientWidth: width, clientHeight: height } = pen.canvas;
  const style = getComputedStyle(pen.canvas);
  const color = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  const values = film.energy.map(curvesOf);
  const [low, high] = [Math.min(0, ...values.flat()), Math.max(1e-9, ...values.flat())];
  const x = (/** @type {number} */ at) => (at / Math.max(film.duration, 1)) * (width - 1) + 0.5;
  const y = (/** @type {number} */ joules) => 16 + ((high - joules) / (high - low)) * (height - 26);

  pen.fillStyle = color("line");
  for (const joules of [low, (low + high) / 2, high]) pen.fillRect(0, Math.round(y(joules)), width, 1);
  [pen.fillStyle, pen.font] = [color("dim"), "11px system-ui, sans-serif"];
  pen.fillText(`Energy, up to ${inJoules(high)}`, 6, 11);
  for (const column of new Set(film.marks.map((mark) => Math.floor(x(mark.time))))) {
    pen.fillRect(column, height - 6, 1, 6);
  }
  for (const curve of [2, 1, 0]) {
    [pen.strokeStyle, pen.lineWidth, pen.lineJoin] = [color(CURVES[curve]), curve === 2 ? 2 : 1.3, "round"];
    pen.beginPath();
    for (const [index, [at]] of film.energy.entries()) pen.lineTo(x(at), y(values[index][curve]));
    pen.stroke();
  }
  pen.fillStyle = color("total");
  pen.fillRect(x(time) - 0.5, 0, 1, height);
}
