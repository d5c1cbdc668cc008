/** The line to the server. It mends itself, and never sends a press twice. */

/** @import { Message, Page, Reply } from "./types.js" */
import { hello } from "./identity.js";

/** In milliseconds. */
const [FIRST_WAIT, LONGEST_WAIT, PATIENCE, LONG_ABSENCE] = [250, 4000, 20_000, 5000];
/** @type {Reply} */
const OFFLINE = { type: "refused", text: "The table is out of reach just now. Try again when it is back." };
/** @type {Reply} */
const UNANSWERED = { type: "refused", text: "The line dropped. When it is back, see whether that was done." };

/**
 * @typedef {object} Listener
 * @property {(path: string, page: Page) => void} shown
 * @property {() => void} lost
 * @property {(text: string) => void} farewell
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {((reply: Reply) => void)[]} */
  #awaited = [];
  /** @type {Listener | null} */
  #listener = null;
  #wait = FIRST_WAIT;
  #timer = 0;
  #skew = 0;
  isUp = false;

  /** @param {Listener} listener */
  start(listener) {
    this.#listener = listener;
    // A socket that has died in a locked phone, or with the Wi-Fi, goes on saying that it is open.
    let hiddenAt = Date.now();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (!this.isUp || Date.now() - hiddenAt > LONG_ABSENCE) this.connect();
    });
    for (const event of ["online", "offline"]) addEventListener(event, () => this.connect());
    this.connect();
  }

  /** The server's time, in seconds. */
  now() {
    return Date.now() / 1000 + this.#skew;
  }

  get isAwaiting() {
    return this.#awaited.length > 0;
  }

  connect() {
    this.#hangUp();
    this.#listener?.lost();
    const socket = new WebSocket(new URL("socket", location.href).href.replace("http", "ws"));
    socket.onopen = () => socket.send(JSON.stringify(hello()));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#connectIn(PATIENCE);
  }

  /**
   * With the line down there is nothing to do: the next greeting gives the path.
   * @param {string} path
   */
  open(path) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#send({ type: "open", path });
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<Reply>}
   */
  press(name, args) {
    if (!this.isUp) return Promise.resolve(OFFLINE);
    this.#send({ type: "press", name, args });
    return new Promise((resolve) => this.#awaited.push(resolve));
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
    if (!this.isAwaiting) this.#connectIn(PATIENCE);
  }

  /** @param {Message} message */
  #receive(message) {
    switch (message.type) {
      case "welcome":
        this.#skew = message.now - Date.now() / 1000;
        return;
      case "farewell":
        this.#hangUp();
        this.#listener?.farewell(message.text);
        return;
      case "shown":
        this.isUp = true;
        this.#wait = FIRST_WAIT;
        this.#listener?.shown(message.path, message.page);
        break;
      default:
        this.#awaited.shift()?.(message);
    }
    if (this.isAwaiting) this.#connectIn(PATIENCE);
    else clearTimeout(this.#timer);
  }

  #retry() {
    this.#hangUp();
    this.#listener?.lost();
    // A class's thirty devices should not all come back in one instant.
    this.#connectIn(this.#wait * (0.5 + Math.random() / 2));
    this.#wait = Math.min(this.#wait * 1.5, LONGEST_WAIT);
  }

  /** @param {number} delay */
  #connectIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.connect(), delay);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.isUp = false;
    for (const resolve of this.#awaited.splice(0)) resolve(UNANSWERED);
  }
}

export const socket = new Socket();
