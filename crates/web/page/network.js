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

/** The item of `localStorage` in which a tab leaves its room's token for the next tab. */
const SPARE_TOKEN = "coilfire-room";
/** @type {string | undefined} The code and the token of this tab's last room. */
let ownToken;

/** @returns {void} */
function leaveToken() {
  try {
    if (ownToken) localStorage.setItem(SPARE_TOKEN, ownToken);
  } catch {
    // The next tab then watches.
  }
}

addEventListener("pagehide", leaveToken);

/**
 * It is kept for the tab, so a reload has the same seat and a second tab has another.
 * A tab that has closed hands it on.
 * @param {string} code
 * @returns {Uint8Array}
 */
export function roomToken(code) {
  const key = `coilfire/rooms/${code}`;
  try {
    const [room, left] = localStorage.getItem(SPARE_TOKEN)?.split(":") ?? [];
    const spare = room === code ? left : undefined;
    const token = sessionStorage.getItem(key) ?? spare ?? randomBytes().join();
    if (token === spare) localStorage.removeItem(SPARE_TOKEN);
    sessionStorage.setItem(key, token);
    ownToken = `${code}:${token}`;
    // A phone has one player, and may drop a tab without a word.
    if (matchMedia("(pointer: coarse)").matches) leaveToken();
    return Uint8Array.from(token.split(","), Number);
  } catch {
    return randomBytes();
  }
}
