/** The touch table's page. It shows what the server sends, and sends back what is pressed. */

import { follow } from "./actions.js";
import { currentPath, isAtLink } from "./identity.js";
import { ask, banner } from "./notices.js";
import { fetchLostPictures } from "./pictures.js";
import { isShown, show } from "./screen.js";
import { socket } from "./socket.js";

const flags = document.body.classList;

socket.start({
  shown(path, page) {
    banner("");
    flags.remove("offline");
    flags.toggle("busy", socket.isAwaiting);
    // Back undoes where a press led, and skips where the server merely sent us on.
    if (path !== currentPath())
      history[socket.isAwaiting && !isShown(path, page) ? "pushState" : "replaceState"](null, "", `#${path}`);
    fetchLostPictures();
    show(path, page);
  },
  lost() {
    flags.add("offline");
    banner("Looking for the table… Your game is safe.");
  },
  async farewell(text) {
    flags.add("offline");
    banner(text);
    if (await ask(text, { label: "Try again", tone: "go" }, "")) socket.connect();
  },
});

addEventListener("popstate", () => (isAtLink() ? socket.connect() : follow()));
addEventListener("beforeprint", () => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
});
