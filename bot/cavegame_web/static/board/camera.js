// Which part of the table is in view.

import { between, clamp, holds, middle } from "./shapes.js";

/** @import { Layout, Rect, XY } from "../types.js" */

// In pixels to the inch.
const AFAR = 9;
const ROOMY = 13;
const CLOSEST_BY_ITSELF = 20;
const CLOSEST = 90;
/** The pixels by which an edge can be pulled in, to bring what is there from under the buttons. */
const MARGIN = 56;

export class Camera {
  /** Pixels to the inch. */
  scale = 1;
  /** @type {XY} */
  #centre = [0, 0];
  /** @type {XY} */
  #size = [1, 1];
  /** @type {Rect} */
  #table = [0, 0, 1, 1];
  /** @type {Rect | null} */
  #action = null;
  /** A view that someone has chosen is kept. */
  #chosen = false;
  #surface;

  /** @param {SVGSVGElement} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** @returns {Rect} */
  get view() {
    const [width, height] = [this.#size[0] / this.scale, this.#size[1] / this.scale];
    return [this.#centre[0] - width / 2, this.#centre[1] - height / 2, width, height];
  }

  /**
   * The place under a point of the window.
   * @param {XY} point
   * @returns {XY}
   */
  place([x, y]) {
    const { left, top } = this.#surface.getBoundingClientRect();
    return [this.view[0] + (x - left) / this.scale, this.view[1] + (y - top) / this.scale];
  }

  /**
   * Keeps the action in view, with no needless jump.
   * @param {Layout} layout
   * @param {boolean} isNew
   */
  follow({ backdrop, action }, isNew) {
    const resized = `${backdrop.box}` !== `${this.#table}`;
    [this.#table, this.#action] = [backdrop.box, action];
    const [x, y, width, height] = action ?? backdrop.box;
    const inView = holds(this.view, [x, y]) && holds(this.view, [x + width, y + height]);
    if (isNew || resized) this.#chosen = false;
    const isLost = this.#fitting([x, y, width, height]) > 1.5 * this.scale;
    if (isNew || resized || !inView || isLost) this.fit();
  }

  /**
   * Takes the size of its element.
   * @param {boolean} underFinger Nothing may slide from under one.
   * @param {boolean} aiming Nor should it between two taps, as long as the table still fits.
   */
  fit(underFinger = false, aiming = false) {
    const { width, height } = this.#surface.getBoundingClientRect();
    if (!width || !height) return;
    const [left, top] = this.view;
    const fits = width === this.#size[0] && top + height / this.scale >= this.#table[1] + this.#table[3];
    this.#size = [width, height];
    if (underFinger || (aiming && fits)) {
      this.#centre = [left + width / this.scale / 2, top + height / this.scale / 2];
      this.#draw();
    } else if (this.#chosen) {
      this.#look(this.#centre, this.scale);
    } else {
      const box = (this.#fitting(this.#table) < ROOMY && this.#action) || this.#table;
      this.#look(middle(box), Math.min(this.#fitting(box), CLOSEST_BY_ITSELF));
    }
  }

  showAll() {
    this.zoom(0);
  }

  /**
   * @param {number} factor
   * @param {XY} about The place that stays where it is.
   */
  zoom(factor, about = this.#centre) {
    const scale = this.#allowed(this.scale * factor);
    this.#chosen = true;
    this.#look(between(about, this.#centre, this.scale / scale), scale);
  }

  /** @param {XY} pixels How far the table slides. */
  pan([x, y]) {
    this.#chosen = true;
    this.#look([this.#centre[0] - x / this.scale, this.#centre[1] - y / this.scale], this.scale);
  }

  /**
   * Slides a share of the least way that brings a place well into view.
   * @param {XY} at
   */
  reveal([x, y], share = 1) {
    const [across, down] = [0.36 * this.view[2], 0.36 * this.view[3]];
    const [cx, cy] = this.#centre;
    /** @type {XY} */
    const goal = [clamp(cx, x - across, x + across), clamp(cy, y - down, y + down)];
    this.#look(between(this.#centre, goal, share), this.scale);
  }

  /** @param {Rect} box */
  #fitting(box) {
    return Math.min(this.#size[0] / box[2], this.#size[1] / box[3]);
  }

  /** @param {number} scale */
  #allowed(scale) {
    return clamp(scale, this.#fitting(this.#table), CLOSEST);
  }

  /**
   * @param {XY} centre
   * @param {number} scale
   */
  #look([x, y], scale) {
    this.scale = this.#allowed(scale);
    const [cx, cy] = middle(this.#table);
    const [across, down] = [2, 3].map((side) => {
      const hidden = Math.max(0, this.#table[side] - this.view[side]);
      return hidden / 2 + (this.#chosen ? Math.min(hidden, MARGIN / this.scale) : 0);
    });
    this.#centre = [clamp(x, cx - across, cx + across), clamp(y, cy - down, cy + down)];
    this.#draw();
  }

  #draw() {
    this.#surface.setAttribute("viewBox", this.view.join(" "));
    this.#surface.classList.toggle("afar", this.scale < AFAR);
    // Lettering grows a little with the figures, for a projector.
    this.#surface.style.setProperty("--pixel", `${clamp(0.6 + this.scale / 30, 0.9, 1.7) / this.scale}`);
  }
}
