// What the module calls to play online.

import { element } from "./dom.js";

/**
 * A message has bytes, a closing has a cause, and an opening has neither.
 * @typedef {{ bytes?: Uint8Array, cause?: string }} Arrival
 */

/** A server that is this many bytes ahead of the page is dropped. A message counts at least 64. */
const MAX_QUEUED = 4 << 20;

/** Says "news" when anything arrives. */
export const sockets = new EventTarget();

/** A WebSocket that keeps what arrives until it is asked. */
export class QueuedSocket {
  #socket;
  /** @type {[Arrival, number][]} */
  #queue = [];
  #queued = 0;

  /** @param {string} url */
  constructor(url) {
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    let cause = "nothing there takes the connection";
    this.#socket.onopen = () => {
      cause = "it closed the connection";
      this.#add({});
    };
    this.#socket.onclose = () => this.#add({ cause });
    this.#socket.onmessage = ({ data }) => {
      const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array();
      this.#queued += Math.max(bytes.length, 64);
      if (this.#queued > MAX_QUEUED) this.#socket.close();
      else this.#add({ bytes });
    };
  }

  /**
   * @param {Arrival} arrival
   * @returns {void}
   */
  #add(arrival) {
    this.#queue.push([arrival, performance.now()]);
    sockets.dispatchEvent(new Event("news"));
  }

  /** @returns {Arrival & { age: number } | undefined} */
  poll() {
    const [arrival, time = 0] = this.#queue.shift() ?? [];
    if (this.#queue.length === 0) this.#queued = 0;
    return arrival && { ...arrival, age: performance.now() - time };
  }

  /**
   * @param {Uint8Array} message
   * @returns {void}
   */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(message.slice());
  }

  /** @returns {void} */
  close() {
    this.#socket.close();
  }
}

/** @returns {string | undefined} The page's address, if Coilfire's own server has marked it. */
export function roomsAddress() {
  const hasRooms = element("rooms", HTMLMetaElement).content === "yes";
  return hasRooms ? new URL(".", location.href).href : undefined;
}

/** @returns {Uint8Array} */
export function randomBytes() {
  return crypto.getRandomValues(new Uint8Array(16));
}

/**
 * It is kept for the tab, so a reload has the same seat and a second tab has another.
 * @param {string} code
 * @returns {Uint8Array}
 */
export function roomToken(code) {
  const key = `coilfire/rooms/${code}`;
  try {
    const token = sessionStorage.getItem(key) ?? randomBytes().join();
    sessionStorage.setItem(key, token);
    return Uint8Array.from(token.split(","), Number);
  } catch {
    return randomBytes();
  }
}

/**
 * @param {string} link
 * @returns {string} What to tell the player.
 */
export function shareLink(link) {
  // A page on plain HTTP, as on a local network, has no `navigator.clipboard`.
  const field = Object.assign(document.createElement("input"), { value: link, readOnly: true });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  return isCopied ? "The link is copied" : "Copy the link from the address bar";
}
