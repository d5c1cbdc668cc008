/** An element for each kind of block. */

/** @import { Block, Board, Card, Clock, Grid, Part, Picture, Row, Text } from "./types.js" */
import { send } from "./actions.js";
import { BoardView } from "./board/board.js";
import { buttons, menu } from "./controls.js";
import { make, onChange, write } from "./dom.js";
import { form } from "./form.js";
import { List } from "./list.js";
import { socket } from "./socket.js";

/** @type {{ [T in Block["type"]]: (block: Extract<Block, { type: T }>) => Part<Extract<Block, { type: T }>> }} */
const BUILDERS = { text, row, menu, form, picture, grid, clock, board, card };

/** @param {HTMLElement} element */
export function blocks(element) {
  return new List(
    element,
    (/** @type {Block} */ block) => `${block.type} ${identity(block)}`,
    (block) => /** @type {(block: Block) => Part<Block>} */ (BUILDERS[block.type])(block),
  );
}

/**
 * What makes it the same block on the next page.
 * @param {Block} block
 */
function identity(block) {
  switch (block.type) {
    case "text":
      return block.tone;
    case "menu":
      return block.label;
    case "form":
      return JSON.stringify(block.fields);
    case "board":
      return block.key;
    case "card":
      // A count in its title may change.
      return `${block.folded} ${block.title.replace(/\d+/g, "")}`;
    default:
      return "";
  }
}

/**
 * @param {Text} block
 * @returns {Part<Text>}
 */
function text({ tone }) {
  const element = make(tone === "heading" ? "h2" : "p", { className: `text ${tone}` });
  return { element, show: (block) => write(element, block.text) };
}

/** @returns {Part<Row>} */
function row() {
  const list = buttons(make("div", { className: "row" }));
  return { element: list.element, show: (block) => list.show(block.buttons) };
}

/** @returns {Part<Picture>} */
function picture() {
  const image = make("img");
  return {
    element: make("div", { className: "picture" }, image),
    show: onChange(({ art, alt }) => Object.assign(image, { src: art, alt })),
  };
}

/** @returns {Part<Grid>} */
function grid() {
  const table = make("table");
  const element = make("div", { className: "grid", role: "group", tabIndex: 0 }, table);
  /** @type {(tag: "th" | "td", cells: string[]) => Node} */
  const line = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(cell ? tag : "td", {}, cell)));
  const show = onChange((/** @type {Grid} */ { caption, head, rows }) => {
    element.ariaLabel = caption;
    table.replaceChildren(
      make("caption", {}, caption),
      make("thead", {}, line("th", head)),
      make("tbody", {}, ...rows.map((cells) => line("td", cells))),
    );
  });
  return { element, show };
}

/**
 * @param {Clock} latest
 * @returns {Part<Clock>}
 */
function clock(latest) {
  const element = make("p", { className: "clock", role: "timer" });
  const show = (block = latest) => {
    latest = block;
    const left = Math.max(0, Math.ceil(block.due - socket.now()));
    write(element, `${block.label} ${duration(left)}`);
    element.classList.toggle("urgent", left <= 15);
  };
  const ticking = setInterval(() => show(), 500);
  return { element, show, destroy: () => clearInterval(ticking) };
}

/** @param {number} seconds */
function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @returns {Part<Board>} */
function board() {
  const view = new BoardView(send);
  return {
    element: make("div", { className: "board-slot" }, view.element),
    show: (block) => view.show(block),
    destroy: () => view.destroy(),
  };
}

/**
 * @param {Card} block
 * @returns {Part<Card>}
 */
function card({ folded }) {
  const [title, inside] = [make(folded ? "summary" : "h2"), blocks(make("div", { className: "blocks" }))];
  return {
    element: make(folded ? "details" : "section", { className: "card" }, title, inside.element),
    show(block) {
      write(title, block.title);
      title.hidden = !folded && !block.title;
      inside.show(block.blocks);
    },
    destroy: () => inside.destroy(),
  };
}
