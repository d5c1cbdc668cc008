/** Making elements. Words go in only as text. */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[T]>>} properties
 * @param {(Node | string)[]} children
 * @returns {NoInfer<HTMLElementTagNameMap[T]>}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The same words are left alone, or a screen reader would say them again.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A function that calls `draw` only when it is given something new.
 * @template T
 * @param {(data: T) => void} draw
 * @returns {(data: T) => void}
 */
export function onChange(draw) {
  let last = "";
  return (data) => {
    const json = JSON.stringify(data);
    if (json !== last) draw(data);
    last = json;
  };
}
