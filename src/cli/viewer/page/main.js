// Puts the page together.

import { Camera, FlatCamera, followGestures } from "./camera.js";
import { element, Playback, say } from "./controls.js";
import { measure } from "./extent.js";
import { poseAt, readFilm } from "./film.js";
import { FlatRenderer } from "./flat.js";
import { Overlay } from "./overlay.js";
import { CURVES, drawPlot, energyAt, inJoules } from "./plot.js";
import { Renderer } from "./renderer.js";

/** @import { Film } from "./film.js" */

const MOST_FOLLOWABLE = 500;
/** In seconds. A tab that was hidden goes on from where it was. */
const LONGEST_FRAME = 0.25;

/** @type {(canvas: HTMLCanvasElement) => void} */
function fitToScreen(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
}

/** @type {(id: string) => CanvasRenderingContext2D} */
function cleanPen(id) {
  const canvas = element(id, HTMLCanvasElement);
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("the browser gives it no canvas");
  fitToScreen(canvas);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, canvas.clientWidth + 1, canvas.clientHeight + 1);
  return pen;
}

/** @type {(film: Film, time: number) => string} */
function latestMark(film, time) {
  const mark = film.marks.findLast((each) => each.time <= time);
  if (!mark) return "";
  const what = {
    bounce: `hits ${mark.other} at ${mark.speed.toFixed(2)} ${film.unit}/s`,
    stick: `sticks to ${mark.other}`,
    fuse: "reaches the end of its fuse",
  };
  const seconds = (film.firstTick + mark.time) / film.tickRate;
  return `${seconds.toFixed(3)} s: ${film.actors[mark.actor].name} ${what[mark.kind]}`;
}

/** @type {(film: Film, notes: string[]) => void} */
function introduce(film, notes) {
  document.title = `${film.title} · Carom`;
  say("title", film.title);
  say("caption", film.caption);
  for (const note of notes) element("notes", HTMLElement).appendChild(document.createElement("li")).textContent = note;
  const moving = [...film.actors.entries()].filter(([, actor]) => actor.role !== "static");
  for (const [index, { name }] of moving.slice(0, MOST_FOLLOWABLE)) {
    element("follow", HTMLSelectElement).add(new Option(name, String(index)));
  }
  element("timeline", HTMLElement).hidden = film.duration === 0;
  element("mirror", HTMLInputElement).checked = film.isLeftHanded;
  document.body.classList.toggle("flat", film.isFlat);
  if (film.isFlat) element("overlay", HTMLElement).ariaLabel = "The bodies in 2D";
}

/** @type {(film: Film) => void} */
function play(film) {
  const [solids, cut] = [element("solids", HTMLCanvasElement), element("cut", HTMLInputElement)];
  const isOn = (/** @type {string} */ id) => element(id, HTMLInputElement).checked;
  const extent = measure(film);
  const [low, high] = extent.heights;
  const camera = new (film.isFlat ? FlatCamera : Camera)(film.up, extent.action);
  const overlay = new Overlay(cleanPen("overlay"), film, camera);
  const gl = film.isFlat ? null : solids.getContext("webgl2", { alpha: false });
  let renderer = film.isFlat ? new FlatRenderer(cleanPen("solids"), film) : gl && new Renderer(gl, film, extent);
  if (!renderer) say("problem", "This browser has no WebGL 2, so only paths, markers and energy are drawn.");
  introduce(film, [...film.notes, ...overlay.notes]);
  if (film.ceiling !== null) cut.valueAsNumber = (film.ceiling - low) / (high - low);

  let isAwaited = false;
  let lastFrame = Number.NaN;
  const redraw = () => {
    if (!isAwaited) requestAnimationFrame(draw);
    isAwaited = true;
  };
  const playback = new Playback(film, redraw);

  /** @type {(now: number) => void} */
  function draw(now) {
    playback.advance(Math.min((now - lastFrame) / 1000 || 0, LONGEST_FRAME));
    const { time, isPlaying } = playback;
    [isAwaited, lastFrame] = [false, isPlaying ? now : Number.NaN];
    const choice = element("follow", HTMLSelectElement).value;
    const followed = choice === "" ? undefined : Number(choice);
    if (followed !== undefined) camera.target = poseAt(film, film.actors[followed], time).position;
    [camera.size, camera.isMirrored] = [[solids.clientWidth, solids.clientHeight], isOn("mirror")];
    camera.aim();
    fitToScreen(solids);
    const cutHeight = cut.valueAsNumber < 1 ? low + cut.valueAsNumber * (high - low) : Infinity;
    renderer?.draw(camera, time, cutHeight, isOn("through"));
    cleanPen("overlay");
    overlay.draw(time, { paths: isOn("paths"), marks: isOn("marks"), names: isOn("names") }, followed);
    drawPlot(cleanPen("plot"), film, time);
    for (const [curve, joules] of energyAt(film, time).entries()) say(CURVES[curve], inJoules(joules));
    say("latest", latestMark(film, time));
    if (isPlaying) redraw();
  }

  const goHome = () => {
    element("follow", HTMLSelectElement).value = "";
    camera.size = [Math.max(solids.clientWidth, 1), Math.max(solids.clientHeight, 1)];
    camera.reset();
    redraw();
  };
  element("home", HTMLElement).addEventListener("click", goHome);
  followGestures(camera, element("overlay", HTMLElement), redraw);
  addEventListener("input", redraw);
  addEventListener("resize", redraw);
  solids.addEventListener("webglcontextlost", (event) => event.preventDefault());
  solids.addEventListener("webglcontextrestored", () => {
    renderer = gl && new Renderer(gl, film, extent);
    redraw();
  });
  goHome();
}

readFilm(element("film", HTMLElement).textContent ?? "")
  .then(play)
  .catch((error) => say("problem", `This page cannot be played: ${error}`));
