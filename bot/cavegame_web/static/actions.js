/** Doing what a control asks for, and telling the person what came of it. */

/** @import { Does, Send } from "./types.js" */
import { make } from "./dom.js";
import { currentPath } from "./identity.js";
import { ask, toast } from "./notices.js";
import { socket } from "./socket.js";

const flags = document.body.classList;

/** @type {Send} */
export async function send(act, ...more) {
  toast("");
  flags.add("busy");
  const reply = await socket.press(act.name, [...act.args, ...more]);
  flags.toggle("busy", socket.isAwaiting);
  switch (reply.type) {
    case "confirm":
      return (await ask(reply.text, reply.button)) && perform(reply.button.does);
    case "file":
      download(reply.name, reply.data);
      return true;
    default:
      toast(reply.text, reply.type === "refused");
      return reply.type === "done";
  }
}

/**
 * Whether it was done. A press that comes before the last is answered was made on a stale page.
 * @param {Does} does
 * @param {unknown[]} more
 * @returns {Promise<boolean>}
 */
export async function perform(does, ...more) {
  if (does.type === "act") return !socket.isAwaiting && send(does, ...more);
  if (does.type === "print") {
    print();
  } else {
    if (does.path !== currentPath()) history.pushState(null, "", `#${does.path}`);
    follow();
  }
  return true;
}

/** Asks for the page that the address names. */
export function follow() {
  toast("");
  flags.add("busy");
  socket.open(currentPath());
}

/**
 * @param {string} name
 * @param {string} base64
 */
function download(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  toast(`Look for ${name} among your downloads.`);
}
