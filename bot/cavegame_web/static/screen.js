/** Showing a page. */

/** @import { Board, Page } from "./types.js" */
import { send } from "./actions.js";
import { blocks } from "./blocks.js";
import { BoardView } from "./board/board.js";
import { buttons } from "./controls.js";
import { byId, write } from "./dom.js";
import { showDrawer } from "./drawer.js";
import { focusNewPage, keepingFocus } from "./focus.js";
import { withdrawQuestion } from "./notices.js";

const [bar, main, dock] = [buttons(byId("bar")), blocks(byId("main")), blocks(byId("dock"))];
const { body } = document;
/** @type {{ key: string, view: BoardView } | null} */
let staged = null;
/** @type {string | null} */
let shownPath = null;
/** @type {Page | null} */
let latest = null;

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && body.classList.contains("playing")) staged?.view.skip();
});

/**
 * Whether a page is the one that is shown, though its path may end otherwise, as when a toy is picked up.
 * @param {string} path
 * @param {Page} page
 */
export function isShown(path, page) {
  const hasItsBoard = page.board && page.board.key === staged?.key;
  return hasItsBoard ? path.split("/")[0] === shownPath?.split("/")[0] : path === shownPath;
}

/**
 * While the board plays a turn out, the words wait, since they would give away its end.
 * @param {string} path
 * @param {Page} page
 */
export async function show(path, page) {
  const isNew = !isShown(path, page);
  [shownPath, latest] = [path, page];
  body.dataset.look = page.look;
  body.classList.toggle("with-board", Boolean(page.board));
  if (isNew) {
    withdrawQuestion();
    main.destroy();
    dock.destroy();
  }
  // The words go first on a new board, so that it knows how much room it has.
  const isHeld = !isNew && staged?.key === page.board?.key;
  if (!isHeld) showWords(page, isNew);
  if (isNew) focusNewPage();
  body.classList.add("playing");
  try {
    await stage(page.board);
  } finally {
    if (page === latest) {
      body.classList.remove("playing");
      if (isHeld) showWords(page, false);
    }
  }
}

/** @param {Board | null} board */
function stage(board) {
  const slot = byId("stage");
  slot.hidden = !board;
  if (staged?.key !== board?.key) {
    staged?.view.destroy();
    staged = board && { key: board.key, view: new BoardView(send) };
    slot.replaceChildren(...(staged ? [staged.view.element] : []));
  }
  return board && staged?.view.show(board);
}

/**
 * @param {Page} page
 * @param {boolean} isNew
 */
function showWords(page, isNew) {
  document.title = page.title;
  write(byId("title"), page.title);
  write(byId("say"), page.say);
  keepingFocus(() => {
    bar.show(page.bar);
    main.show(page.main);
    dock.show(page.dock);
    showDrawer(page, isNew);
  });
}
