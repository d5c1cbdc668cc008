// Plays a turn's moments one after another, hurrying when there are many.

import { Beats, lengthOf } from "./beats.js";
import { html } from "./shapes.js";

/** @import { Moment, Piece } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Figures } from "./figures.js" */

// In milliseconds.
const LONGEST_TURN = 12000;
const STILL = 3000;

/** @type {(moment: Moment) => number} */
const reading = ({ caption }) => Math.min(22 * caption.length, 1100);

/** @type {(moment: Moment) => number} */
const duration = (moment) => moment.beats.reduce((sum, beat) => sum + lengthOf(beat), reading(moment));

/** @type {(moment: Moment | undefined) => boolean} */
const isWalk = (moment) => moment?.beats.length === 1 && moment.beats[0].type === "walk";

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
    this.#pace = Math.max(1, this.#queue.reduce((sum, each) => sum + duration(each), 0) / LONGEST_TURN);
  }

  async play() {
    this.clear();
    this.isPlaying = true;
    try {
      while (this.hasMore) {
        this.#skipped = false;
        await this.#playTogether(this.#take());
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

  /** The next moment, or all of a band that walks off together. */
  #take() {
    const walkers = new Set();
    const end = this.#queue.findIndex((moment) => {
      const beat = moment.beats[0];
      if (!isWalk(moment) || beat.type !== "walk" || walkers.has(beat.piece)) return true;
      return !walkers.add(beat.piece);
    });
    return this.#queue.splice(0, end < 0 ? this.#queue.length : Math.max(end, 1));
  }

  /** @param {Moment[]} moments */
  async #playTogether(moments) {
    const [first] = moments;
    const isAlone = moments.length === 1;
    // A caption tells how the dice fell, so it waits for them.
    const lastReveal = first.beats.filter(({ type }) => type === "dice" || type === "hands").at(-1);
    this.clear();
    if (isAlone && !lastReveal) this.caption.textContent = first.caption;
    await Promise.all(
      moments.map(async ({ beats, caption }) => {
        for (const beat of beats) {
          if (this.#skipped) return;
          await this.beats.play(beat);
          if (beat === lastReveal) this.caption.textContent = caption;
        }
      }),
    );
    if (isAlone) await this.#tween(reading(first), () => {});
  }

  /**
   * With reduced motion nothing moves and nobody waits, but the last dice or hands are still shown.
   * @param {Moment[]} moments
   */
  #showStill(moments) {
    this.clear();
    for (const { beats, caption } of moments) {
      for (const beat of beats) {
        if (beat.type !== "dice" && beat.type !== "hands") continue;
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
