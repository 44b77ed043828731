// The canvas, and the loop that draws on it only while something changes.

import { element } from "./dom.js";
import { followLanguage } from "./language.js";

/** @import { Arcade } from "./coilfire.js" */

/** A larger screen gets fewer pixels than it has, so that memory and time stay bounded. */
const MAX_PIXELS = 3840 * 2400;

export class Display {
  canvas = element("screen", HTMLCanvasElement);
  #context = this.canvas.getContext("2d", { alpha: false });
  #arcade;
  #memory;
  #requested = false;
  /** The fragment that the arcade opened last. */
  openedLink = "";
  #fragment = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Arcade} arcade
   * @param {WebAssembly.Memory} memory
   */
  constructor(arcade, memory) {
    this.#arcade = arcade;
    this.#memory = memory;
    this.#resize(innerWidth * devicePixelRatio, innerHeight * devicePixelRatio);
    // A phone may drop the pixels of a tab that is out of sight.
    this.canvas.addEventListener("contextrestored", () => {
      this.#present(Int32Array.of(0, 0, this.canvas.width, this.canvas.height));
    });
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      // The exact count of pixels keeps a ratio such as 2.625 sharp, where the browser tells it.
      const exact = entry.devicePixelContentBoxSize?.[0];
      const width = entry.contentRect.width * devicePixelRatio;
      if (exact && Math.abs(exact.inlineSize - width) < 2) {
        this.#resize(exact.inlineSize, exact.blockSize);
      } else {
        this.#resize(width, entry.contentRect.height * devicePixelRatio);
      }
    });
    try {
      observer.observe(this.canvas, { box: "device-pixel-content-box" });
    } catch {
      observer.observe(this.canvas);
    }
  }

  /** @returns {number} The canvas's pixels to one of the page's. */
  get density() {
    return this.canvas.width / Math.max(innerWidth, 1);
  }

  /**
   * Asks for a frame, after anything that may have changed the picture.
   * @returns {void}
   */
  refresh() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      this.draw();
    });
  }

  /** @returns {void} */
  draw() {
    const [arcade, { width, height }] = [this.#arcade, this.canvas];
    const changed = arcade.frame(performance.now(), width, height, this.density);
    if (changed.length > 0) this.#present(changed);
    this.#showState();
    clearTimeout(this.#timer);
    const due = arcade.next_frame();
    if (due === 0) this.refresh();
    else if (due !== undefined) {
      this.#timer = setTimeout(() => this.refresh(), due - performance.now());
    }
  }

  /**
   * @param {Int32Array} areas Each as x, y, width and height.
   * @returns {void}
   */
  #present(areas) {
    const { width, height } = this.canvas;
    const bytes = new Uint8ClampedArray(
      this.#memory.buffer,
      this.#arcade.pixels(),
      width * height * 4,
    );
    const image = new ImageData(bytes, width, height);
    for (let index = 0; index < areas.length; index += 4) {
      const [x = 0, y = 0, w = 0, h = 0] = areas.subarray(index, index + 4);
      this.#context?.putImageData(image, 0, 0, x, y, w, h);
    }
  }

  /**
   * @param {number} width
   * @param {number} height
   * @returns {void}
   */
  #resize(width, height) {
    const scale = Math.min(1, Math.sqrt(MAX_PIXELS / (width * height)));
    const [w = 1, h = 1] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    // Setting a size wipes the canvas, even if it is the same.
    if (w !== this.canvas.width || h !== this.canvas.height) {
      Object.assign(this.canvas, { width: w, height: h });
    }
    this.draw();
    // The page's own buttons go where the picture leaves room for them.
    const unit = this.#arcade.compact_unit();
    document.body.dataset["compact"] = String(unit !== undefined);
    document.body.style.setProperty("--unit", `${unit ?? 1}px`);
  }

  /**
   * The address is the link of a room, or of a challenge that waits, so that a reload comes back.
   * @returns {void}
   */
  #showAddress() {
    if (!this.#arcade.awaits_answer()) this.openedLink = "";
    const room = this.#arcade.room();
    const fragment = room ? `#room=${room}` : this.openedLink;
    if (fragment === this.#fragment && (!fragment || location.hash)) return;
    this.#fragment = fragment;
    history.replaceState(null, "", location.pathname + location.search + fragment);
  }

  /** @returns {void} */
  #showState() {
    const arcade = this.#arcade;
    const playing = arcade.is_playing();
    const state = { controls: arcade.controls(), playing: String(playing) };
    for (const [name, value] of Object.entries(state)) {
      if (document.body.dataset[name] !== value) document.body.dataset[name] = value;
    }
    const labels = arcade.trigger_labels();
    document.querySelectorAll(".trigger").forEach((trigger, index) => {
      const label = labels[index] ?? "";
      if (trigger.textContent !== label) trigger.textContent = label;
    });
    followLanguage();
    const title = arcade.title();
    if (document.title !== title) document.title = title;
    this.#showAddress();
    const idle = playing ? "none" : "default";
    this.canvas.style.cursor = arcade.is_over_button() ? "pointer" : idle;
  }
}
