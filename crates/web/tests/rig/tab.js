// One tab with the arcade in it, as a player sees and works it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { CDPSession, JSHandle, Page } from "playwright-core" */
/** @import { Arcade } from "../../page/coilfire.js" */

/** @typedef {{ x: number, y: number }} Point In CSS pixels. */
/** @typedef {Point & { width: number, height: number }} Box */
/**
 * @typedef {object} State The part of what `coilfire sim` prints that the tests read.
 * @property {number} tick
 * @property {string} hash
 * @property {number} width
 * @property {number[][]} walls
 * @property {{ heading: string, score: number, body: number[][] }[]} snakes
 * @property {{ id: number, at: [number, number], heading: string }[]} tanks
 * @property {{ id: number, owner: number }[]} missiles
 */
/** @typedef {{ title: string, buttons: string[], notice?: string, state?: State }} Sight */

/** Only a failure waits this long. */
export const PATIENCE_MS = 60_000;

/**
 * The first thing that `look` finds and `accept` takes.
 * @template T
 * @param {() => Promise<T>} look
 * @param {(seen: T) => unknown} accept
 * @returns {Promise<T>}
 */
export async function until(look, accept = Boolean) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(20)) {
    const seen = await look();
    if (accept(seen)) return seen;
    assert.ok(Date.now() < deadline, `never ${accept}, but ${JSON.stringify(seen)?.slice(0, 700)}`);
  }
}

export class Tab {
  /** @type {Point} */
  #lastPress = { x: -100, y: -100 };

  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   */
  constructor(page, devtools) {
    this.page = page;
    this.devtools = devtools;
  }

  /** @returns {Promise<JSHandle<Arcade>>} Once it has started. */
  arcade() {
    return this.page.evaluateHandle(async () => {
      /** @type {typeof import("../../page/main.js")} */
      const main = await import(document.scripts[0]?.src ?? "");
      return (await main.running).arcade;
    });
  }

  /** @returns {Promise<Sight>} */
  async look() {
    return (await this.arcade()).evaluate((arcade) => ({
      title: document.title.replace(" - Coilfire", ""),
      buttons: arcade.buttons(),
      notice: arcade.notice(),
      state: JSON.parse(arcade.state() ?? "null") ?? undefined,
    }));
  }

  /**
   * @param {(sight: Sight) => unknown} accept
   * @returns {Promise<Sight>}
   */
  sees(accept) {
    return until(() => this.look(), accept);
  }

  /**
   * @param {string} title Without the arcade's name, which alone is the menu's.
   * @returns {Promise<Sight>}
   */
  shows(title) {
    return this.sees((sight) => sight.title === title);
  }

  /**
   * @param {(state: State) => unknown} accept
   * @returns {Promise<State>}
   */
  async reaches(accept) {
    const { state } = await this.sees((sight) => sight.state && accept(sight.state));
    assert.ok(state);
    return state;
  }

  /** @returns {Promise<void>} Once all input so far has been drawn. */
  async drawn() {
    await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  /** @returns {Promise<void>} */
  async reload() {
    await this.page.reload();
    await this.arcade();
  }

  /**
   * Puts another tab in front of this one, in a plain profile.
   * @returns {Promise<void>}
   */
  async hide() {
    // Playwright makes every page believe that it is in front, and has no public way to stop.
    const inner = /** @type {any} */ (this.page)._connection.toImpl(this.page);
    await inner.delegate._mainFrameSession._client.send("Emulation.setFocusEmulationEnabled", {
      enabled: false,
    });
    await this.devtools.send("Target.createTarget", { url: "about:blank" });
    await until(() => this.page.evaluate(() => document.hidden));
  }

  /**
   * Follows a link within the page.
   * @param {string} fragment
   * @returns {Promise<void>}
   */
  async follow(fragment) {
    await this.page.evaluate((hash) => {
      location.hash = hash;
      return new Promise((done) =>
        addEventListener("hashchange", () => done(null), { once: true }),
      );
    }, fragment);
    await this.drawn();
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<void>}
   */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /**
   * Where the buttons are that are drawn, by their labels.
   * @returns {Promise<Record<string, Box>>}
   */
  async places() {
    await this.drawn();
    return (await this.arcade()).evaluate((arcade) => {
      const density = (document.querySelector("canvas")?.width ?? 0) / innerWidth;
      const places = arcade.buttons().flatMap((label) => {
        const [x, y, width, height] = arcade.place_of(label)?.map((side) => side / density) ?? [];
        return x === undefined ? [] : [[label, { x, y, width, height }]];
      });
      return Object.fromEntries(places);
    });
  }

  /**
   * @param {string} label A button's on the canvas, or `#` and an element's id.
   * @returns {Promise<Point>}
   */
  async middleOf(label) {
    const box = await until(async () => {
      return label.startsWith("#")
        ? this.page.locator(label).boundingBox()
        : (await this.places())[label];
    }).catch(async () => assert.fail(`no ${label} among ${(await this.look()).buttons}`));
    assert.ok(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /**
   * Like a person, it waits rather than make a double click on the canvas by chance.
   * @param {string} label
   * @returns {Promise<Point>}
   */
  async #aimAt(label) {
    const [last, next] = [this.#lastPress, await this.middleOf(label)];
    if (label.startsWith("#")) return next;
    this.#lastPress = next;
    if (Math.hypot(next.x - last.x, next.y - last.y) < 40) await sleep(450);
    return next;
  }

  /**
   * @param {string[]} labels
   * @returns {Promise<void>}
   */
  async click(...labels) {
    for (const label of labels) {
      const { x, y } = await this.#aimAt(label);
      await this.page.mouse.click(x, y);
    }
  }

  /**
   * @param {string[]} labels
   * @returns {Promise<void>}
   */
  async tap(...labels) {
    for (const label of labels) {
      const { x, y } = await this.#aimAt(label);
      await this.page.touchscreen.tap(x, y);
    }
  }

  /**
   * @param {"Start" | "Move" | "End"} change
   * @param {Point[]} fingers All that are down afterwards, always in the same order.
   * @returns {Promise<void>}
   */
  async touch(change, ...fingers) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await this.devtools.send("Input.dispatchTouchEvent", { type: `touch${change}`, touchPoints });
  }

  /**
   * Opens a file with the picker.
   * @param {string} name
   * @param {string | Buffer} content
   * @returns {Promise<void>}
   */
  async pick(name, content) {
    if (await this.page.isHidden("#sharing")) await this.page.click("#more");
    const [picker] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.page.click("#open"),
    ]);
    await picker.setFiles({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    });
  }

  /**
   * Waits for the page's dialog to say this, and closes it.
   * @param {RegExp} words
   * @returns {Promise<void>}
   */
  async dismiss(words) {
    const message = this.page.locator("#message");
    const read = async () => ((await message.isVisible()) ? message.innerText() : "");
    await until(read, (text) => words.test(text));
    await this.page.click("#close");
  }
}
