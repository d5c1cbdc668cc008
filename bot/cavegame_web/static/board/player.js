// Plays a turn's moments one after another, hurrying when there are many.

import { Beats, lengthOf } from "./beats.js";
import { html } from "./shapes.js";

/** @import { Beat, Dice, Hands, Moment, Piece } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Figures } from "./figures.js" */

// In milliseconds.
const LONGEST_TURN = 12000;
const STILL = 3000;

/** A child reads slowly. */
const slowness = () => (document.body.dataset.look === "child" ? 3 : 1);

/** @type {(moment: Moment) => number} */
const reading = ({ caption }) => Math.min(22 * caption.length, 1100) * slowness();

/**
 * A band walks off together, and everything else happens one thing at a time.
 * @param {Moment} moment
 */
function stepsOf({ beats }) {
  /** @type {Beat[][]} */
  const steps = [];
  for (const beat of beats) {
    const last = steps.at(-1);
    const joins = last?.every((b) => b.type === "walk" && beat.type === "walk" && b.piece !== beat.piece);
    if (last && joins) last.push(beat);
    else steps.push([beat]);
  }
  return steps;
}

/** @type {(moment: Moment) => number} */
const duration = (moment) => stepsOf(moment).reduce((sum, [beat]) => sum + lengthOf(beat), reading(moment));

/** @type {(beat: Beat) => beat is Dice | Hands} */
const isShown = (beat) => beat.type === "dice" || beat.type === "hands";

export class Player {
  caption = html("p", { className: "board-caption" });
  isPlaying = false;
  /** @type {Moment[]} */
  #queue = [];
  #pace = 1;
  #skipped = false;
  #stillTimer = 0;

  /**
   * @param {Figures} figures
   * @param {Camera} camera
   * @param {(id: number) => Piece | undefined} final How a piece is when all has been played.
   */
  constructor(figures, camera, final) {
    this.beats = new Beats(figures, camera, final, (length, draw) => this.#tween(length, draw));
  }

  get hasMore() {
    return this.#queue.length > 0;
  }

  /** @param {Moment[]} moments */
  add(moments) {
    if (!moments.length || document.hidden) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#showStill(moments);
      return;
    }
    this.#queue.push(...moments);
    const length = this.#queue.reduce((sum, each) => sum + duration(each), 0);
    this.#pace = Math.max(1, length / LONGEST_TURN / slowness());
  }

  async play() {
    this.clear();
    this.isPlaying = true;
    try {
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        this.#skipped = false;
        await this.#playOne(next);
      }
    } finally {
      this.isPlaying = false;
      this.#queue = [];
      this.clear();
    }
  }

  skip() {
    this.#queue = [];
    this.#skipped = true;
  }

  clear() {
    clearTimeout(this.#stillTimer);
    this.caption.textContent = "";
    this.beats.stage.replaceChildren();
  }

  /** @param {Moment} moment */
  async #playOne(moment) {
    // A caption tells how the dice fell, so it waits for them.
    const lastShown = moment.beats.filter(isShown).at(-1);
    this.clear();
    if (!lastShown) this.caption.textContent = moment.caption;
    for (const step of stepsOf(moment)) {
      if (this.#skipped) return;
      await Promise.all(step.map((beat) => this.beats.play(beat, step.length === 1)));
      if (step[0] === lastShown) this.caption.textContent = moment.caption;
    }
    await this.#tween(reading(moment), () => {});
  }

  /**
   * With reduced motion nothing moves and nobody waits, but the last dice or hands are still shown.
   * @param {Moment[]} moments
   */
  #showStill(moments) {
    this.clear();
    for (const { beats, caption } of moments) {
      for (const beat of beats.filter(isShown)) {
        this.beats.showFaces(beat.type === "dice" ? beat.faces : beat.shown);
        this.caption.textContent = caption;
      }
    }
    this.#stillTimer = setTimeout(() => this.clear(), STILL);
  }

  /**
   * @param {number} length
   * @param {(share: number) => void} draw
   */
  async #tween(length, draw) {
    const start = performance.now();
    for (let share = 0; share < 1; ) {
      // A hidden page gets no frames.
      await new Promise((resolve) => {
        requestAnimationFrame(resolve);
        setTimeout(resolve, 100);
      });
      if (document.hidden) this.skip();
      share = this.#skipped ? 1 : Math.min(1, ((performance.now() - start) * this.#pace) / (length || 1));
      draw(share);
    }
  }
}
