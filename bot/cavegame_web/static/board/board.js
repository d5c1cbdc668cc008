// A board that fills its element. It knows no game: it draws a layout, and reports what fingers do to it.

import { Camera } from "./camera.js";
import { Figures } from "./figures.js";
import { Hand } from "./hand.js";
import { KEYS, Keys, ZOOM } from "./keys.js";
import { planMark } from "./marks.js";
import { Player } from "./player.js";
import { Pointers } from "./pointers.js";
import { html, repaint, svg } from "./shapes.js";
import { Tray } from "./tray.js";

/** @import { Board, Send } from "../types.js" */

/** How long a label stays, in milliseconds. */
const NOTE = 5000;

/** @type {(text: string, label: string, onclick: () => void) => HTMLButtonElement} */
const button = (text, label, onclick) =>
  html("button", { type: "button", ariaLabel: label, title: label, onclick }, text);

export class BoardView {
  element = html("div", { className: "board-view" });
  #surface = svg("svg", { role: "application", tabindex: 0, "aria-description": KEYS });
  #backdrop = svg("g");
  #marks = svg("g", { class: "aids plan" });
  #note = html("p", { className: "board-note", ariaLive: "polite" });
  #figures = new Figures();
  #camera = new Camera(this.#surface);
  #ended = new AbortController();
  #sizes = new ResizeObserver(() => this.#camera.fit(this.#pointers.isDown, Boolean(this.#hand.piece)));
  /** The latest, which is drawn once its moments have played. @type {Board | null} */
  #board = null;
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Promise<void> | null} */
  #playing = null;
  #noteTimer = 0;
  #hand;
  #player;
  #pointers;
  #tray;

  /** @param {Send} send */
  constructor(send) {
    const [surface, camera, figures] = [this.#surface, this.#camera, this.#figures];
    const hand = new Hand(send, camera, this.#say, () => this.#tray.draw());
    const player = new Player(figures, camera, (id) => this.#board?.layout.pieces.find((p) => p.id === id));
    this.#hand = hand;
    this.#player = player;
    this.#pointers = new Pointers(surface, camera, hand, player, this.#ended.signal);
    this.#tray = new Tray(surface, hand, this.#pointers);
    const keys = new Keys(surface, camera, hand, player);
    const ground = [this.#backdrop, hand.aids.under, figures.bodies, this.#marks];
    const above = [figures.tags, hand.aids.over, player.beats.air, keys.element];
    surface.append(svg("g", { "aria-hidden": "true" }, ...ground, ...above));
    const tools = html(
      "div",
      { className: "board-zoom" },
      button("+", "Zoom in", () => camera.zoom(ZOOM)),
      button("−", "Zoom out", () => camera.zoom(1 / ZOOM)),
    );
    const skip = html("button", { type: "button", className: "board-skip", onclick: this.#skip }, "Skip");
    const words = html("div", { className: "board-words" }, player.beats.stage, player.caption, this.#note);
    this.element.append(
      html("div", { className: "board-table" }, surface, words, tools, skip),
      this.#tray.element,
    );
    this.#sizes.observe(surface);
  }

  /**
   * Resolves when the moments that are new have played or been skipped.
   * @param {Board} board
   */
  async show(board) {
    const isNew = board.key !== this.#board?.key;
    this.#board = board;
    if (isNew) {
      this.#player.skip();
      this.#player.clear();
      this.#seen.clear();
      this.#hand.picked = null;
    } else {
      this.#player.add(board.moments.filter(({ key }) => !this.#seen.has(key)));
    }
    for (const { key } of board.moments) this.#seen.add(key);
    if (this.#player.hasMore) this.#playing ??= this.#play();
    if (isNew || !this.#playing) this.#draw(isNew);
    await this.#playing;
  }

  skip() {
    this.#player.skip();
  }

  destroy() {
    this.#player.skip();
    this.#ended.abort();
    this.#sizes.disconnect();
    this.element.remove();
  }

  async #play() {
    await this.#pointers.lifted;
    this.#say("");
    this.element.classList.add("playing");
    try {
      await this.#player.play();
    } finally {
      this.element.classList.remove("playing");
      this.#playing = null;
      this.#draw(false);
    }
  }

  /** @param {boolean} isNew */
  #draw(isNew) {
    if (!this.#board) return;
    const { layout, picked } = this.#board;
    if (JSON.stringify(layout.backdrop) !== JSON.stringify(this.#hand.board?.layout.backdrop)) {
      repaint(this.#backdrop, layout.backdrop);
    }
    this.#surface.setAttribute("aria-label", layout.alt);
    this.#figures.draw(layout.pieces);
    this.#marks.replaceChildren(...layout.marks.map(planMark));
    this.#hand.show(this.#board);
    if (isNew || (picked === null && !this.#pointers.isDown)) this.#camera.follow(layout, isNew);
  }

  #skip = () => {
    // The button is about to go, and would take the keyboard's place with it.
    this.#surface.focus({ preventScroll: true });
    this.#player.skip();
  };

  /** @param {string} text */
  #say = (text) => {
    clearTimeout(this.#noteTimer);
    this.#note.textContent = text;
    if (text) this.#noteTimer = setTimeout(this.#say, NOTE + 30 * text.length, "");
  };
}
