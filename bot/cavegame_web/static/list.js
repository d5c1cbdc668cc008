/** @import { Part } from "./types.js" */

/**
 * An element's children, kept from one page to the next, and with them focus, folds and typing.
 * @template T
 */
export class List {
  /** @type {Map<string, Part<T>>} */
  #parts = new Map();
  #keyOf;
  #build;

  /**
   * @param {HTMLElement} element
   * @param {(item: T) => string} keyOf Items with one key are told apart by their order.
   * @param {(item: T) => Part<T>} build
   */
  constructor(element, keyOf, build) {
    this.element = element;
    this.#keyOf = keyOf;
    this.#build = build;
  }

  /** @param {T[]} items */
  show(items) {
    const old = this.#parts;
    this.#parts = new Map();
    const shown = items.map((item) => {
      let key = this.#keyOf(item);
      while (this.#parts.has(key)) key += "+";
      const part = old.get(key) ?? this.#build(item);
      old.delete(key);
      this.#parts.set(key, part);
      return { item, part };
    });
    for (const part of old.values()) {
      part.destroy?.();
      part.element.remove();
    }
    shown.forEach(({ item, part }, index) => {
      const there = this.element.children.item(index);
      if (there !== part.element) this.element.insertBefore(part.element, there);
      part.show(item);
    });
  }

  destroy() {
    this.show([]);
  }
}
