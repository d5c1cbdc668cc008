/** Buttons and menus. */

/** @import { Button, Does, Menu, Option, Part } from "./types.js" */
import { perform } from "./actions.js";
import { make, onChange, write } from "./dom.js";
import { List } from "./list.js";

/** @type {Element | null} */
let lastPressed = null;

/**
 * @param {(does: Does) => unknown} press
 * @returns {Part<Button> & { element: HTMLButtonElement }}
 */
export function button(press = perform) {
  const element = make("button");
  const show = onChange((/** @type {Button} */ { label, does, emoji, tone, hint, art }) => {
    element.className = `button ${tone}`;
    element.classList.toggle("back", emoji === "←");
    element.classList.toggle("tile", Boolean(hint || art));
    if (tone === "chosen") element.setAttribute("aria-pressed", "true");
    else element.removeAttribute("aria-pressed");
    const words = make("span", { className: "words" }, make("span", { className: "label" }, label));
    if (hint) words.append(" ", make("small", {}, hint));
    element.replaceChildren(words);
    if (art) element.prepend(make("img", { src: art, alt: "", draggable: false }));
    else if (emoji) element.prepend(make("span", { className: "emoji", ariaHidden: "true" }, emoji));
    element.onclick = (event) => {
      event.preventDefault();
      // The second half of a double tap would land on whatever the first has put there.
      const isStray = event.detail > 1 && (tone === "go" || element !== lastPressed);
      if (isStray || element.closest(".playing #dock, .playing #main")) return;
      lastPressed = element;
      press(does);
    };
  });
  element.onkeydown = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  return { element, show };
}

/** @param {HTMLElement} element */
export function buttons(element) {
  return new List(
    element,
    (/** @type {Button} */ { label }) => label,
    () => button(),
  );
}

/** @returns {Part<Menu>} */
export function menu() {
  const [name, select, about] = [make("span"), make("select"), make("small")];
  const list = onChange((/** @type {{ options: Option[], chosen: string | null }} */ { options, chosen }) => {
    select.replaceChildren(
      make("option", { disabled: true, hidden: true }, "Choose…"),
      ...options.map(({ key, label, emoji, hint }) =>
        make("option", { value: key }, `${emoji} ${label}`, hint && key !== chosen ? ` — ${hint}` : ""),
      ),
    );
  });
  // On a closed menu an arrow key would pick the next option, and so do it.
  select.onkeydown = (event) => {
    if (!event.key.startsWith("Arrow") || !select.showPicker) return;
    event.preventDefault();
    select.showPicker();
  };
  let chosenIndex = 0;
  return {
    element: make("label", { className: "field menu" }, name, select, about),
    show({ label, options, does, chosen, hint }) {
      write(name, label);
      write(about, hint || (options.find(({ key }) => key === chosen)?.hint ?? ""));
      list({ options, chosen });
      chosenIndex = 1 + options.findIndex(({ key }) => key === chosen);
      if (select.selectedIndex !== chosenIndex) select.selectedIndex = chosenIndex;
      select.onchange = async () => {
        await perform(does, select.value);
        select.selectedIndex = chosenIndex;
      };
    },
  };
}
