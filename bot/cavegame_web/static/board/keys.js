// The board by keyboard: a cursor stands in for the finger.

import { targetOf } from "./hits.js";
import { cursorMark } from "./marks.js";
import { clamp, middle, svg } from "./shapes.js";

/** @import { XY } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Hand } from "./hand.js" */

export const KEYS =
  "N and P go to the next and previous piece. Arrows move the cursor. Enter taps, and Escape puts down. + and − zoom.";
export const ZOOM = 1.5;

/** @type {Record<string, XY | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

export class Keys {
  element = svg("g", { class: "keyboard" });
  /** @type {XY | null} */
  #cursor = null;

  /**
   * @param {SVGSVGElement} surface
   * @param {Camera} camera
   * @param {Hand} hand
   * @param {{ isPlaying: boolean, skip(): void }} player
   */
  constructor(surface, camera, hand, player) {
    this.camera = camera;
    this.hand = hand;
    surface.addEventListener("focus", () => {
      if (surface.matches(":focus-visible")) hand.say(KEYS);
    });
    surface.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toLowerCase();
      const does = player.isPlaying && ["enter", " ", "escape"].includes(key) ? () => player.skip() : null;
      const meaning = does ?? this.#meaning(key, event.shiftKey);
      if (!meaning) return;
      event.preventDefault();
      meaning();
    });
  }

  /**
   * @param {string} key
   * @param {boolean} finely
   */
  #meaning(key, finely) {
    const { camera, hand } = this;
    const arrow = ARROWS[key];
    if (arrow) return () => this.#nudge(arrow, finely ? 0.25 : 1);
    const tap = () => (this.#cursor ? hand.tap(this.#cursor) : this.#step(1));
    const closer = () => camera.zoom(ZOOM, this.#cursor ?? undefined);
    return {
      n: () => this.#step(1),
      p: () => this.#step(-1),
      enter: tap,
      " ": tap,
      escape: () => hand.pick(null),
      "+": closer,
      "=": closer,
      "-": () => camera.zoom(1 / ZOOM),
      0: () => camera.showAll(),
    }[key];
  }

  /** The places worth a visit, the likeliest first. */
  #stops() {
    const { handle, pieces, piece: held, canMove } = this.hand;
    const touchable = pieces.filter((piece) => piece.radius > 0);
    const places = [
      ...(held && handle ? [held.at] : []),
      ...touchable.filter((piece) => targetOf(handle, piece)).map((piece) => piece.at),
      ...(handle?.spots.map(({ box }) => middle(box)) ?? []),
      ...[...touchable.filter(canMove), ...touchable].map((piece) => piece.at),
    ];
    return [...new Map(places.map((at) => [`${at}`, at])).values()];
  }

  /** @param {number} by */
  #step(by) {
    const stops = this.#stops();
    const index = stops.findIndex((at) => `${at}` === `${this.#cursor}`);
    const next = stops.at(index < 0 ? Math.min(by, 0) : (index + by) % stops.length);
    if (next) this.#goTo(next);
  }

  /**
   * @param {XY} direction
   * @param {number} inches
   */
  #nudge([dx, dy], inches) {
    const [left, top, width, height] = this.hand.board?.layout.backdrop.box ?? this.camera.view;
    const [x, y] = this.#cursor ?? (this.hand.handle && this.hand.piece?.at) ?? middle(this.camera.view);
    this.#goTo([clamp(x + dx * inches, left, left + width), clamp(y + dy * inches, top, top + height)]);
  }

  /** @param {XY} at */
  #goTo(at) {
    this.#cursor = at;
    this.element.replaceChildren(cursorMark(at));
    this.camera.reveal(at);
    this.hand.aim(at);
    this.hand.say(this.hand.describe(at) || `${Math.round(at[0])} across, ${Math.round(at[1])} down`);
  }
}
