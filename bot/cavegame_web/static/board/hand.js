// The figure in someone's hand: picking it up, carrying it, and sending it somewhere.

import { Aids } from "./aids.js";
import { goalAt, pieceAt, targetOf } from "./hits.js";
import { clamp, middle } from "./shapes.js";

/** @import { Board, Piece, Send, XY } from "../types.js" */
/** @import { Camera } from "./camera.js" */

export class Hand {
  aids = new Aids();
  /** @type {number | null} */
  picked = null;
  /** @type {Board | null} */
  board = null;
  /** @type {XY | null} */
  #aim = null;
  #carrying = false;
  #gestures = Promise.resolve();
  #unanswered = 0;

  /**
   * @param {Send} send
   * @param {Camera} camera
   * @param {(text: string) => void} say
   * @param {() => void} onDrawn
   */
  constructor(send, camera, say, onDrawn) {
    this.send = send;
    this.camera = camera;
    this.say = say;
    this.onDrawn = onDrawn;
  }

  get pieces() {
    return this.board?.layout.pieces ?? [];
  }

  get handle() {
    return this.board?.layout.handles.find((handle) => handle.piece === this.picked);
  }

  get piece() {
    return [...this.pieces, ...(this.board?.tray ?? [])].find((piece) => piece.id === this.picked);
  }

  /** @param {Piece} piece */
  canMove = (piece) => Boolean(this.board?.layout.handles.some((handle) => handle.piece === piece.id));

  /** @param {Piece | undefined} piece */
  #isInTray = (piece) => Boolean(piece && this.board?.tray.includes(piece));

  /** @param {Board} board */
  show(board) {
    this.board = board;
    if (!this.#unanswered && !this.#carrying) this.#agree();
    this.draw();
  }

  /**
   * The piece that a drag from a place would lift.
   * @param {XY} at
   */
  liftable(at) {
    if (!this.board?.give) return undefined;
    return pieceAt(this.pieces.filter(this.canMove), at, this.camera.scale, () => true);
  }

  /** @param {XY} at */
  tap(at) {
    this.#inTurn(async () => {
      const held = this.piece;
      const goal = held ? this.#goal(at) : pieceAt(this.pieces, at, this.camera.scale, this.canMove);
      if (!goal) this.say("");
      else if (!("id" in goal)) await this.#give(goal);
      else if (this.#isInTray(held)) await this.#give(at);
      else if (goal === held) await this.#pick(null);
      else if (this.canMove(goal) && !targetOf(this.handle, goal)) await this.#pick(goal);
      else if (held) await this.#give(this.#isLoose() ? at : goal);
      else this.say(goal.label);
    });
  }

  /** @param {Piece | null} piece */
  pick(piece) {
    this.#inTurn(() => this.#pick(piece));
  }

  /**
   * Turns the measure towards a place.
   * @param {XY | null} at
   */
  aim(at, carrying = false) {
    [this.#aim, this.#carrying] = [at, carrying];
    if (this.piece) this.draw();
  }

  /**
   * @param {XY} finger
   * @param {XY} feet
   */
  drop(finger, feet) {
    this.#inTurn(async () => {
      const goal = this.#goal(finger);
      if (!("id" in goal)) await this.#give(this.handle?.spots.length ? goal : feet);
      else if (targetOf(this.handle, goal)) await this.#give(goal);
      else if (this.#isLoose() || this.canMove(goal)) await this.#give(feet);
      else await this.#give(goal);
      this.aim(null);
    });
  }

  /**
   * What a tap at a place would be about.
   * @param {XY} at
   */
  describe(at) {
    const goal = this.#goal(at);
    if ("id" in goal) return targetOf(this.handle, goal)?.words ?? goal.label;
    return this.handle?.spots.find(({ box }) => `${middle(box)}` === `${goal}`)?.label ?? "";
  }

  draw() {
    if (this.board) this.aids.draw(this.board.layout, this.piece, this.#aim, this.#carrying);
    this.onDrawn();
  }

  /**
   * A gesture waits for the answer to the last, which may bring the targets that give it its meaning.
   * @param {() => Promise<void>} gesture
   */
  #inTurn(gesture) {
    this.#unanswered += 1;
    this.#gestures = this.#gestures
      .then(gesture)
      .catch(reportError)
      .then(() => {
        this.#unanswered -= 1;
        if (this.board) this.show(this.board);
      });
  }

  /** The server has the last word on what is picked, unless it is never told. */
  #agree() {
    const isOurs = this.piece && (this.#isInTray(this.piece) || (!this.board?.pick && this.handle));
    if (!isOurs) this.picked = this.board?.picked ?? null;
  }

  /** Whether the piece in hand goes anywhere, as a toy does while the table is set up. */
  #isLoose() {
    const { reach = [], spots = [], targets = [] } = this.handle ?? {};
    return !reach.length && !spots.length && !targets.length;
  }

  /** @param {XY} at */
  #goal(at) {
    return this.board ? goalAt(this.board.layout, this.handle, at, this.camera.scale) : at;
  }

  /** @param {Piece | null} piece */
  async #pick(piece) {
    this.picked = piece?.id ?? null;
    this.say("");
    this.draw();
    const told = this.handle ? this.picked : null;
    if (this.board?.pick && told !== this.board.picked) await this.send(this.board.pick, told);
  }

  /** @param {Piece | XY} goal */
  async #give(goal) {
    const { board, piece } = this;
    if (!board?.give || !piece || !(this.handle || this.#isInTray(piece))) return;
    const [left, top, width, height] = board.layout.backdrop.box;
    this.say("id" in goal ? (targetOf(this.handle, goal)?.words ?? goal.label) : "");
    const sent =
      "id" in goal ? goal.id : [clamp(goal[0], left, left + width), clamp(goal[1], top, top + height)];
    await this.send(board.give, piece.id, sent);
    this.picked = this.board?.picked ?? null;
  }
}
