// What is drawn over the table: the plan, and what the figure in hand can do.

import { bearing, between, distance, lozenge, picture, pinned, put, svg } from "./shapes.js";

/** @import { Mark, Piece, Reach, Spot, Target, XY } from "../types.js" */

const HEAD = "M2 0-11 7-8 0-11-7Z";
const BURST = "M0-11 3-5 9-8 6-2 12 1 5 3 7 10 1 6-4 11-4 4-11 4-6-1-10-7-3-5Z";
const DANGER = "#9c1f12";

/** @param {Mark} mark */
export function planMark({ stroke, start, end, colour, text, ghost }) {
  const group = svg("g", { class: `mark mark-${stroke}`, color: colour });
  if (ghost) group.append(put(svg("g", { class: "ghost" }, picture(ghost)), end));
  if (stroke !== "word" && distance(start, end) > 0) {
    const d = `M${start}L${end}`;
    group.append(svg("path", { class: "halo", d }), svg("path", { class: "shaft", d }));
  }
  if (stroke !== "word") {
    const d = stroke === "clash" ? BURST : HEAD;
    group.append(pinned(end, put(svg("path", { class: "tip", d }), [0, 0], bearing(start, end))));
  }
  const at = stroke === "word" ? end : between(start, end, 0.5);
  if (text) group.append(pinned(at, svg("text", { class: "lettering", y: -6 }, text)));
  return group;
}

/**
 * @param {Piece} piece
 * @param {string} kind
 */
export function ring({ at: [cx, cy], radius }, kind) {
  const rx = Math.max(1.25 * radius, 0.6);
  return svg("ellipse", { class: `ring ring-${kind}`, cx, cy, rx, ry: 0.7 * rx });
}

/** @param {Spot} spot */
export function spotMark({ box: [x, y, width, height] }) {
  const gap = 0.06 * Math.min(width, height);
  const inner = { x: x + gap, y: y + gap, width: width - 2 * gap, height: height - 2 * gap };
  return svg("rect", { class: "spot", rx: 2 * gap, ...inner });
}

/**
 * @param {Target} target
 * @param {Piece} piece
 */
export function oddsMark({ odds }, { at, sprite }) {
  const label = pinned([at[0], at[1] + 0.85 * sprite.box[1]], lozenge(odds, DANGER, -7));
  label.classList.add("odds");
  return label;
}

/** @param {Reach} reach */
export function reachCircle({ at: [cx, cy], radius: r, walk }) {
  return svg("circle", { class: walk ? "reach reach-walk" : "reach", cx, cy, r });
}

/**
 * @param {Reach} reach
 * @param {XY} towards
 */
export function measureMark({ at, measure }, towards) {
  const angle = bearing(at, towards);
  // Turned to the left, it would be upside down.
  const upright = svg("g", { transform: `scale(1 ${Math.abs(angle) > 90 ? -1 : 1})` });
  if (measure) upright.append(picture(measure));
  return put(svg("g", { class: "measure" }, upright), at, angle);
}

/**
 * On the rim, above the finger.
 * @param {Reach} reach
 * @param {XY} towards
 */
export function reachLabel({ at, radius, label }, towards) {
  const angle = bearing(at, towards);
  const turn = ((angle + (Math.abs(angle) > 90 ? 35 : -35)) * Math.PI) / 180;
  /** @type {XY} */
  const rim = [at[0] + radius * Math.cos(turn), at[1] + radius * Math.sin(turn)];
  return pinned(rim, svg("text", { class: "lettering" }, label));
}

/**
 * A figure on its way to a place.
 * @param {Piece} piece
 * @param {XY} end
 * @param {XY} start
 */
export function carriedMark({ sprite, colour }, end, start) {
  const mark = planMark({ stroke: "move", start, end, colour, text: "", ghost: sprite });
  mark.classList.add("carried");
  return mark;
}

/** @param {XY} at */
export function cursorMark(at) {
  const d = "M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0M-21 0h11M21 0h-11M0-21v11M0 21v-11";
  return pinned(at, svg("path", { class: "cursor-halo", d }), svg("path", { class: "cursor", d }));
}
