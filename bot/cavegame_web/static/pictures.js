/** A browser never asks again by itself for a picture that failed, as when the Wi-Fi dropped. */

/** @type {Set<Element>} */
const lost = new Set();

document.addEventListener("error", ({ target }) => target instanceof Element && lost.add(target), true);

export function fetchLostPictures() {
  for (const picture of lost) {
    const name = picture instanceof SVGElement ? "href" : "src";
    const address = picture.getAttribute(name) ?? "";
    picture.removeAttribute(name);
    picture.setAttribute(name, address);
  }
  lost.clear();
}
