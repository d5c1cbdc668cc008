/** Fields to type in, and the button that sends them. */

/** @import { Field, Form, Part } from "./types.js" */
import { perform } from "./actions.js";
import { button } from "./controls.js";
import { make } from "./dom.js";

/**
 * Enter in a field presses the button, as it does in any form.
 * @param {Form} block
 * @returns {Part<Form>}
 */
export function form({ fields }) {
  const inputs = fields.map(input);
  const submit = button(async (does) => {
    if (!element.reportValidity()) return;
    if (await perform(does, ...(await Promise.all(inputs.map(typed))))) element.reset();
  });
  const labels = inputs.map((each, index) =>
    make("label", { className: "field" }, make("span", {}, fields[index]?.label ?? ""), each),
  );
  const element = make("form", { className: "form" }, ...labels, submit.element);
  return { element, show: (block) => submit.show(block.button) };
}

/** @param {Field} field */
function input({ kind, value: defaultValue, most }) {
  if (kind === "lines") return make("textarea", { defaultValue, maxLength: most, rows: 3 });
  if (kind === "file") return fileInput(most);
  const element = make("input", { defaultValue, maxLength: most, autocomplete: "off", className: kind });
  return kind === "code"
    ? Object.assign(element, { autocapitalize: "characters", spellcheck: false })
    : element;
}

/** @param {number} most */
function fileInput(most) {
  const element = make("input", { type: "file", required: true });
  element.onchange = () => {
    const isTooBig = (element.files?.[0]?.size ?? 0) > most;
    element.setCustomValidity(
      isTooBig ? `That file is too big. The most is ${Math.floor(most / 1024)} kB.` : "",
    );
  };
  return element;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} element */
async function typed(element) {
  const file = element instanceof HTMLInputElement && element.files?.[0];
  if (!file) return element.value;
  return btoa(
    Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
}
