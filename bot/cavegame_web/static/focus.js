/** Where the keyboard's focus goes when the control that had it is gone. */

import { byId } from "./dom.js";

const CONTROLS = "button, select, input, textarea, summary";

/**
 * Runs `change`. If that removes the focused control, the nearest that is left takes over.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const chain = [];
  for (let at = document.activeElement; at && at !== document.body; at = at.parentElement) chain.push(at);
  // After a tap there is no focus to be seen, and moving it would scroll the page under the finger.
  const wasSeen = chain[0]?.matches(":focus-visible");
  change();
  if (!wasSeen || document.activeElement !== document.body) return;
  for (const around of chain.filter((element) => element.isConnected)) {
    const scope = around.closest("#dock") ?? around;
    if (focusWithin(scope, ".go") || focusWithin(scope, CONTROLS)) return;
  }
}

/** On a new page: a form that is all there is to do, or else the title, so that a screen reader says it. */
export function focusNewPage() {
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  if (!(hasKeyboard && focusWithin(byId("main"), "#main > form:first-child input"))) byId("title").focus();
}

/**
 * @param {Element} scope
 * @param {string} selector
 */
function focusWithin(scope, selector) {
  for (const control of scope.querySelectorAll(selector)) {
    if (control instanceof HTMLElement) control.focus();
    if (control === document.activeElement) return true;
  }
  return false;
}
