/** What is said over the page: a passing toast, a question, and the banner of a lost line. */

import { byId, make, write } from "./dom.js";

const toastBox = byId("toast");
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let fading = 0;

/**
 * It stays for as long as a slow reader needs. With no text, it goes.
 * @param {string} text
 */
export function toast(text, isRefusal = false) {
  clearTimeout(fading);
  toastBox.textContent = text;
  toastBox.classList.toggle("refusal", isRefusal);
  if (text) fading = setTimeout(() => toast(""), 3000 + 70 * text.length);
}

/** @param {string} text */
export function banner(text) {
  write(byId("banner"), text);
}

/**
 * Whether the person goes ahead. The safe answer comes first, and so has the focus.
 * @param {string} text
 * @param {{ label: string, tone: string }} yes
 * @returns {Promise<boolean>}
 */
export function ask(text, yes, no = "No, go back") {
  write(byId("question"), text);
  const answer = make("button", { className: `button ${yes.tone}`, value: "yes" }, yes.label);
  byId("answers").replaceChildren(...(no ? [make("button", { className: "button" }, no)] : []), answer);
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

export function withdrawQuestion() {
  dialog.close();
}
