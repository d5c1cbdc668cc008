// How each kind of beat looks.

import { bearing, between, distance, html, middle, picture, put, svg } from "./shapes.js";

/** @import { Beat, Face, Fly, Piece, XY } from "../types.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Figure, Figures } from "./figures.js" */
/** @typedef {(length: number, draw: (share: number) => void) => Promise<void>} Tween */

/** In milliseconds. */
const LENGTHS = { walk: 800, fly: 650, tumble: 650, dice: 1100, hands: 2000 };
/** The share of a roll, or of a count of three, that comes before the result. */
const SUSPENSE = 0.65;
/** How much of the way to the action the view slides in each frame. */
const FOLLOW = 0.15;

/** @type {(beat: Beat) => number} */
export const lengthOf = (beat) => LENGTHS[beat.type];

/** @type {(share: number, times: number) => number} */
const bounce = (share, times) => Math.abs(Math.sin(share * times * Math.PI));

/** @type {(figure: Figure) => XY} */
const chest = ({ at, piece }) => [at[0], at[1] + middle(piece.sprite.box)[1]];

export class Beats {
  air = svg("g", { class: "air" });
  stage = html("div", { className: "board-stage" });

  /**
   * @param {Figures} figures
   * @param {Camera} camera
   * @param {(id: number) => Piece | undefined} final
   * @param {Tween} tween
   */
  constructor(figures, camera, final, tween) {
    this.figures = figures;
    this.camera = camera;
    this.final = final;
    this.tween = tween;
  }

  /**
   * @param {Beat} beat
   * @param {boolean} isAlone
   */
  async play(beat, isAlone) {
    if (beat.type === "dice") return this.#roll(beat.faces);
    if (beat.type === "hands") return this.#count(beat.fists, beat.shown);
    const figure = this.#figure(beat.piece);
    if (!figure) return;
    if (beat.type === "walk") return this.#walk(figure, beat.to, isAlone ? FOLLOW : FOLLOW / 4);
    if (beat.type === "tumble") return this.#tumble(figure);
    const target = this.#figure(beat.target);
    if (target) return this.#fly(beat, chest(figure), chest(target));
  }

  /** @param {readonly Face[]} faces */
  showFaces(faces) {
    const images = faces.map(({ art }) => html("img", { src: art, alt: "" }));
    const labels = faces.map(({ label }) => html("figcaption", {}, label));
    this.stage.replaceChildren(...images.map((image, index) => html("figure", {}, image, labels[index])));
    return { images, labels };
  }

  /** @param {number} id */
  #figure(id) {
    const newcomer = this.final(id);
    return this.figures.get(id) ?? (newcomer && this.figures.add(newcomer));
  }

  /**
   * @param {Figure} figure
   * @param {XY} to
   * @param {number} pull
   */
  #walk(figure, to, pull) {
    const from = figure.at;
    const steps = Math.min(5, Math.ceil(distance(from, to) / 2));
    return this.tween(LENGTHS.walk, (share) => {
      const sway = 6 * Math.sin(share * steps * Math.PI);
      figure.stand(between(from, to, share), 0.35 * bounce(share, steps), sway);
      this.camera.reveal(figure.at, pull);
    });
  }

  /**
   * @param {Fly} beat
   * @param {XY} from
   * @param {XY} target
   */
  async #fly({ missile: sprite, hit, pointed }, from, target) {
    const range = distance(from, target) || 1;
    const beyond = between(from, target, 1 + 2.5 / range);
    /** @type {XY} */
    const to = hit ? target : [beyond[0] + 0.8, beyond[1] + 1.5];
    const missile = put(svg("g", {}, picture(sprite)), from);
    this.air.append(missile);
    await this.tween(LENGTHS.fly, (share) => {
      const [x, y] = between(from, to, share);
      put(missile, [x, y - range * share * (1 - share)], pointed ? bearing(from, to) : 540 * share);
      this.camera.reveal([x, y], 2 * FOLLOW);
    });
    missile.remove();
  }

  /** @param {Figure} figure */
  async #tumble(figure) {
    await this.tween(LENGTHS.tumble, (share) => {
      figure.stand(figure.at, 1.5 * bounce(share ** 1.5, 2) * (1 - share), 90 * Math.min(1, 1.5 * share));
      this.camera.reveal(figure.at, FOLLOW);
    });
    const fallen = this.final(figure.piece.id);
    if (fallen) figure.become(fallen);
    else this.figures.remove(figure.piece.id);
  }

  /** @param {readonly Face[]} faces */
  #roll(faces) {
    const { images, labels } = this.showFaces(faces);
    return this.tween(LENGTHS.dice, (share) => {
      const left = Math.max(0, 1 - share / SUSPENSE);
      images.forEach((image, index) => {
        image.style.rotate = `${(index % 2 ? 900 : -900) * left ** 2}deg`;
        image.style.translate = `0 ${-70 * left * bounce(left, 2.5 + index / 4)}%`;
        labels[index].style.visibility = left ? "hidden" : "";
      });
    });
  }

  /**
   * @param {readonly string[]} fists
   * @param {readonly Face[]} shown
   */
  async #count(fists, shown) {
    for (const { art } of shown) new Image().src = art;
    const { images, labels } = this.showFaces(fists.map((art) => ({ art, label: "" })));
    await this.tween(SUSPENSE * LENGTHS.hands, (share) => {
      for (const image of images) image.style.translate = `0 ${-30 * bounce(share, 3)}%`;
      for (const label of labels) label.textContent = `${Math.min(3, Math.floor(3 * share) + 1)}…`;
    });
    this.showFaces(shown);
    await this.tween((1 - SUSPENSE) * LENGTHS.hands, () => {});
  }
}
