/** On a narrow screen, all that would stand beside a board is in a drawer beneath it. */

/** @import { Page } from "./types.js" */
import { byId, write } from "./dom.js";

const handle = byId("handle");
/** @type {boolean | null} */
let wish = null;

handle.onclick = () => {
  wish = handle.getAttribute("aria-expanded") !== "true";
  handle.setAttribute("aria-expanded", `${wish}`);
};

/**
 * Until the person says otherwise, it is open only on an upright tablet, which has room for both.
 * @param {Page} page
 * @param {boolean} isNew
 */
export function showDrawer({ board, main, look }, isNew) {
  if (isNew) {
    wish = null;
    byId("drawer").scrollTop = 0;
  }
  const titles = main.flatMap((block) => {
    if (block.type === "card") return block.title || [];
    return block.type === "text" && block.tone === "heading" ? block.text : [];
  });
  handle.hidden = !board || !main.length;
  write(handle, handle.hidden ? "" : titles.join(" · ") || "Details");
  handle.setAttribute(
    "aria-expanded",
    `${wish ?? (look === "plain" && matchMedia("(min-height: 950px)").matches)}`,
  );
  // With no control in it, the keyboard could not scroll it.
  byId("drawer").tabIndex = byId("main").querySelector("button, select, summary") || !main.length ? -1 : 0;
}
