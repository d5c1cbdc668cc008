// Pieces beside the board. Each is dragged on to it, or pressed and then given a place.

import { html } from "./shapes.js";

/** @import { Piece } from "../types.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Pointers } from "./pointers.js" */

export class Tray {
  element = html("div", { className: "board-tray", role: "group", ariaLabel: "Pieces to put on the table" });
  /** @type {readonly Piece[]} */
  #pieces = [];

  /**
   * @param {SVGSVGElement} surface
   * @param {Hand} hand
   * @param {Pointers} pointers
   */
  constructor(surface, hand, pointers) {
    this.surface = surface;
    this.hand = hand;
    this.pointers = pointers;
    this.element.addEventListener("touchmove", (event) => pointers.claim(event), { passive: false });
  }

  draw() {
    const pieces = this.hand.board?.tray ?? [];
    if (pieces !== this.#pieces && JSON.stringify(pieces) !== JSON.stringify(this.#pieces)) {
      this.element.replaceChildren(...pieces.map((piece) => this.#button(piece)));
    }
    this.#pieces = pieces;
    pieces.forEach(({ id }, index) => {
      this.element.children[index].ariaPressed = `${id === this.hand.picked}`;
    });
  }

  /** @param {Piece} piece */
  #button(piece) {
    const image = html("img", { src: piece.sprite.art, alt: "", draggable: false });
    const button = html("button", { type: "button" }, image, html("span", {}, piece.label));
    button.style.borderBottomColor = piece.colour;
    button.addEventListener("pointerdown", (event) => this.pointers.begin(event, piece));
    button.addEventListener("click", (event) => {
      this.hand.pick(this.hand.picked === piece.id ? null : piece);
      const byKeyboard = event.detail === 0;
      if (byKeyboard) this.surface.focus();
    });
    return button;
  }
}
