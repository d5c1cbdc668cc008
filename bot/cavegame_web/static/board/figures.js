// The pieces as they are drawn. During a turn's moments they lag behind the layout.

import { lozenge, pinned, put, repaint, svg } from "./shapes.js";

/** @import { Piece, XY } from "../types.js" */

/** The height of a picture, in inches, below which its tag would hide it from afar. */
const SLIGHT = 6;

export class Figure {
  body = svg("g", { class: "piece" });
  tag = svg("g");

  /** @param {Piece} piece */
  constructor(piece) {
    this.piece = piece;
    this.at = piece.at;
    this.body.dataset.piece = `${piece.id}`;
    this.become(piece);
  }

  /** @param {Piece} piece */
  become(piece) {
    if (!this.body.firstChild || JSON.stringify(piece.sprite) !== JSON.stringify(this.piece.sprite)) {
      repaint(this.body, piece.sprite);
    }
    this.piece = piece;
    this.tag.replaceChildren();
    const feet = Math.min(piece.radius, 0.7 * (piece.sprite.box[1] + piece.sprite.box[3]));
    if (piece.tag) this.tag.append(pinned([0, feet], lozenge(piece.tag, piece.colour, 6)));
    this.tag.classList.toggle("slight", piece.sprite.box[3] < SLIGHT);
    this.stand(this.at);
  }

  /** @param {XY} at */
  stand(at, hop = 0, lean = 0) {
    this.at = at;
    put(this.body, [at[0], at[1] - hop], lean);
    put(this.tag, at);
  }

  remove() {
    this.body.remove();
    this.tag.remove();
  }
}

export class Figures {
  bodies = svg("g");
  tags = svg("g", { class: "tags" });
  /** @type {Map<number, Figure>} */
  #byId = new Map();

  /** @param {readonly Piece[]} pieces */
  draw(pieces) {
    const ids = new Set(pieces.map((piece) => piece.id));
    for (const id of this.#byId.keys()) if (!ids.has(id)) this.remove(id);
    pieces.forEach((piece, index) => {
      const figure = this.get(piece.id) ?? this.add(piece);
      figure.become(piece);
      figure.stand(piece.at);
      const next = this.bodies.children[index] ?? null;
      if (next !== figure.body) this.bodies.insertBefore(figure.body, next);
    });
  }

  /** @param {number} id */
  get(id) {
    return this.#byId.get(id);
  }

  /** @param {Piece} piece */
  add(piece) {
    const figure = new Figure(piece);
    this.#byId.set(piece.id, figure);
    this.bodies.append(figure.body);
    this.tags.append(figure.tag);
    return figure;
  }

  /** @param {number} id */
  remove(id) {
    this.get(id)?.remove();
    this.#byId.delete(id);
  }
}
