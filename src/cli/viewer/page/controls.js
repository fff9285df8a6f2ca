// The page's elements, and the controls that move through time.

import { clamp } from "./math.js";

/** @import { Film } from "./film.js" */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has lost its ${id}`);
}

/**
 * The one way in which text enters the page, so that no name can be taken for markup.
 * @type {(id: string, text: string) => void}
 */
export function say(id, text) {
  const target = element(id, HTMLElement);
  if (target.textContent !== text) target.textContent = text;
}

export class Playback {
  /** In ticks since the first frame. */
  time = 0;
  isPlaying = false;

  /**
   * @param {Film} film
   * @param {() => void} changed
   */
  constructor(film, changed) {
    this.film = film;
    this.changed = changed;
    this.slider = element("time", HTMLInputElement);
    this.slider.max = String(film.duration);
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    element("play", HTMLElement).addEventListener("click", () => this.toggle());
    element("next", HTMLElement).addEventListener("click", () => {
      this.seek(film.marks.find((mark) => mark.time > this.time)?.time ?? film.duration);
    });
    element("previous", HTMLElement).addEventListener("click", () => {
      this.seek(film.marks.findLast((mark) => mark.time < this.time)?.time ?? 0);
    });
    const plot = element("plot", HTMLElement);
    const scrub = (/** @type {PointerEvent} */ event) => {
      if (event.buttons === 1) this.seek((event.offsetX / plot.clientWidth) * film.duration);
    };
    plot.addEventListener("pointerdown", scrub);
    plot.addEventListener("pointermove", scrub);
    addEventListener("keydown", (event) => this.press(event));

    const seconds = Number.parseFloat(new URLSearchParams(location.hash.slice(1)).get("t") ?? "");
    if (Number.isFinite(seconds)) this.time = clamp(seconds * film.tickRate - film.firstTick, 0, film.duration);
    else this.isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** @type {(event: KeyboardEvent) => void} */
  press(event) {
    const { target, key } = event;
    const isOnControl = target instanceof HTMLElement && target !== document.body && target !== this.slider;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (isOnControl && (key === " " || !(target instanceof HTMLButtonElement))) return;
    if (key === " ") this.toggle();
    else if (key === "ArrowRight") this.seek(Math.floor(this.time) + 1);
    else if (key === "ArrowLeft") this.seek(Math.ceil(this.time) - 1);
    else return;
    event.preventDefault();
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.time >= this.film.duration) this.time = 0;
    this.changed();
  }

  /** @type {(time: number) => void} */
  seek(time) {
    [this.time, this.isPlaying] = [clamp(time, 0, this.film.duration), false];
    this.changed();
  }

  /** @type {(seconds: number) => void} */
  advance(seconds) {
    const { duration, tickRate, firstTick } = this.film;
    if (this.isPlaying) {
      this.time = Math.min(
        this.time + seconds * tickRate * Number(element("speed", HTMLSelectElement).value),
        duration,
      );
      this.isPlaying = this.time < duration;
    }
    this.slider.valueAsNumber = this.time;
    say("play", this.isPlaying ? "Pause" : "Play");
    say("clock", `${((firstTick + this.time) / tickRate).toFixed(3)} s · tick ${firstTick + Math.floor(this.time)}`);
  }
}
