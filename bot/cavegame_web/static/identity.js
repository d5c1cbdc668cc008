/** Who this browser is, and where. */

const LINK = "link/";
const LONGEST_PATH = 200;
/** Stands in for storage that the browser forbids, until the page is closed. */
const memory = new Map();

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {string} [value] Replaces what is kept.
 * @returns {string}
 */
function kept(store, key, value) {
  if (value) memory.set(key, value);
  try {
    if (value) window[store].setItem(key, value);
    return window[store].getItem(key) ?? memory.get(key) ?? "";
  } catch {
    return memory.get(key) ?? "";
  }
}

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function currentPath() {
  return location.hash.slice(1, 1 + LONGEST_PATH);
}

export function isAtLink() {
  return currentPath().startsWith(LINK);
}

/** A link's token leaves the address, so that it is not shared or bookmarked. */
export function hello() {
  if (isAtLink()) {
    kept("sessionStorage", "cavegame.link", location.hash.slice(1 + LINK.length));
    history.replaceState(null, "", "#");
  }
  return {
    type: "hello",
    secret: kept("localStorage", "cavegame.secret") || kept("localStorage", "cavegame.secret", newSecret()),
    path: currentPath(),
    link: kept("sessionStorage", "cavegame.link"),
  };
}
