// Fingers and the mouse: tap, drag, pan, pinch and wheel.

import { between, distance, holds } from "./shapes.js";

/** @import { Piece, XY } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Hand } from "./hand.js" */

/** The pixels that a small finger slips in a tap. */
const SLIP = 10;
/** In pixels too. */
const EDGE = 24;

/** @type {(event: MouseEvent) => XY} */
const point = (event) => [event.clientX, event.clientY];

export class Pointers {
  /** @type {Map<number, XY>} */
  #down = new Map();
  /** @type {{ start: XY, moved: boolean, piece?: Piece, grip: XY, inTray: boolean } | null} */
  #press = null;
  /** Resolves when no finger is on the board. */
  lifted = Promise.resolve();
  #onLifted = () => {};
  #sliding = 0;

  /**
   * @param {SVGSVGElement} surface
   * @param {Camera} camera
   * @param {Hand} hand
   * @param {{ isPlaying: boolean, skip(): void }} player
   * @param {AbortSignal} signal
   */
  constructor(surface, camera, hand, player, signal) {
    this.surface = surface;
    this.camera = camera;
    this.hand = hand;
    this.player = player;
    surface.addEventListener("pointerdown", (event) => this.begin(event));
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    surface.addEventListener("touchmove", (event) => this.claim(event), { passive: false });
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
    surface.addEventListener("pointermove", (event) => {
      if (!this.isDown) hand.aim(camera.place(point(event)));
    });
    // On the window, since a new page can replace whatever was pressed.
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#end(event), { signal });
    addEventListener("pointercancel", (event) => this.#end(event), { signal });
  }

  get isDown() {
    return this.#down.size > 0;
  }

  /**
   * @param {PointerEvent} event
   * @param {Piece} [fromTray]
   */
  begin(event, fromTray) {
    if (event.button) return;
    // A first finger shows that any whose lifting was missed are gone.
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, point(event));
    if (this.#down.size > 1) {
      this.#press = null;
      this.hand.aim(null);
      return;
    }
    this.#onLifted();
    this.lifted = new Promise((resolve) => {
      this.#onLifted = resolve;
    });
    const at = this.camera.place(point(event));
    const piece = fromTray ?? (this.player.isPlaying ? undefined : this.hand.liftable(at));
    /** @type {XY} */
    const grip = piece && !fromTray ? [piece.at[0] - at[0], piece.at[1] - at[1]] : [0, 0];
    this.#press = { start: point(event), moved: false, piece, grip, inTray: Boolean(fromTray) };
  }

  /**
   * Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
   * @param {TouchEvent} event
   */
  claim(event) {
    const { clientX, clientY } = event.changedTouches[0];
    const isOnTable = !this.#press?.inTray || holds(this.camera.view, this.camera.place([clientX, clientY]));
    if (this.isDown && isOnTable && !this.#scrollsPage) event.preventDefault();
  }

  get #scrollsPage() {
    return getComputedStyle(this.surface).touchAction !== "none";
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [last, now, press] = [this.#down.get(event.pointerId), point(event), this.#press];
    if (!last || (press && !press.moved && distance(press.start, now) < SLIP)) return;
    this.#down.set(event.pointerId, now);
    if (press?.piece) {
      if (!press.moved) this.hand.pick(press.piece);
      this.#carry();
    } else {
      const other = [...this.#down.values()].find((each) => each !== now);
      if (other) {
        const spread = (distance(other, now) + 1) / (distance(other, last) + 1);
        this.camera.zoom(spread, this.camera.place(between(other, last, 0.5)));
      }
      const fingers = this.#down.size;
      this.camera.pan([(now[0] - last[0]) / fingers, (now[1] - last[1]) / fingers]);
    }
    if (press) press.moved = true;
  }

  /** A figure held at the edge of the view slides the table along. */
  #carry = () => {
    cancelAnimationFrame(this.#sliding);
    const [press, [finger]] = [this.#press, this.#down.values()];
    if (!press?.piece || !finger) return;
    const [at, [left, top, width, height]] = [this.camera.place(finger), this.camera.view];
    const gap = Math.min(at[0] - left, at[1] - top, left + width - at[0], top + height - at[1]);
    if (gap >= 0 && gap * this.camera.scale < EDGE && !press.inTray) {
      this.camera.reveal(at, 0.1);
      this.#sliding = requestAnimationFrame(this.#carry);
    }
    this.hand.aim(this.#feet(finger, press.grip), true);
  };

  /** @param {PointerEvent} event */
  #end(event) {
    if (!this.#down.delete(event.pointerId)) return;
    const [press, at] = [this.#press, this.camera.place(point(event))];
    this.#press = null;
    if (!press || event.type === "pointercancel") {
      // The tray was being scrolled.
      if (press?.inTray) this.hand.pick(null);
      this.hand.aim(null);
    } else if (press.moved) {
      const isMeant = holds(this.camera.view, at) && distance(press.start, point(event)) >= SLIP;
      if (press.piece && isMeant) this.hand.drop(at, this.#feet(point(event), press.grip));
      else this.hand.aim(null);
    } else if (this.player.isPlaying) {
      this.player.skip();
    } else if (!press.inTray) {
      this.hand.aim(null);
      this.hand.tap(at);
    }
    if (!this.isDown) this.#onLifted();
  }

  /**
   * @param {XY} finger
   * @param {XY} grip
   * @returns {XY}
   */
  #feet(finger, grip) {
    const [x, y] = this.camera.place(finger);
    return [x + grip[0], y + grip[1]];
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (!event.ctrlKey && this.#scrollsPage) return;
    event.preventDefault();
    // A trackpad's pinch comes as a slow wheel with Ctrl, and some mice count in lines.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    this.camera.zoom(Math.exp(-pixels / 500), this.camera.place(point(event)));
  }
}
