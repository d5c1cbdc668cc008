// Small parts of a drawing. Measures are in inches of the table, except within `pinned`.

/** @import { Rect, Sprite, XY } from "../types.js" */

/** It measures lettering before it is on the page, in the font that board.css gives it. */
const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = "700 11px system-ui, sans-serif";

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} name
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 */
export function html(name, properties = {}, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** @param {Sprite} sprite */
export function picture({ art, box: [x, y, width, height] }) {
  return svg("image", { href: art, x, y, width, height, preserveAspectRatio: "none" });
}

/**
 * The old picture stays until the new one has loaded, or else it would blink.
 * @param {SVGElement} group
 * @param {Sprite} sprite
 */
export function repaint(group, sprite) {
  const [old, image] = [[...group.children], picture(sprite)];
  image.addEventListener("load", () => {
    for (const each of old) each.remove();
  });
  group.append(image);
}

/**
 * @template {SVGElement} E
 * @param {E} element
 * @param {XY} at
 */
export function put(element, [x, y], degrees = 0) {
  element.setAttribute("transform", `translate(${x} ${y}) rotate(${degrees})`);
  return element;
}

/**
 * A group that is measured in pixels, so that it can be read at any zoom.
 * @param {XY} at
 * @param {SVGElement[]} children
 */
export function pinned(at, ...children) {
  return put(svg("g", {}, svg("g", { class: "pinned" }, ...children)), at);
}

/**
 * White lettering on a lozenge, `y` pixels below its place.
 * @param {string} text
 * @param {string} fill
 * @param {number} y
 */
export function lozenge(text, fill, y) {
  const width = Math.max(15, (ruler?.measureText(text).width ?? 0) + (text.length > 2 ? 10 : 3));
  return svg(
    "g",
    { class: "lozenge", transform: `translate(0 ${y})` },
    svg("rect", { x: -width / 2, y: -7.5, width, height: 15, rx: 7.5, fill }),
    svg("text", { y: 4 }, text),
  );
}

/** @type {(a: XY, b: XY) => number} */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @type {(from: XY, to: XY) => number} */
export const bearing = (from, to) => (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

/** @type {(a: XY, b: XY, share: number) => XY} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @type {(box: Rect) => XY} */
export const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(box: Rect, at: XY) => boolean} */
export const holds = ([left, top, width, height], [x, y]) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
