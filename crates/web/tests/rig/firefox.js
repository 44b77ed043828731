// An ordinary Firefox, from `FIREFOX` or the search path. Playwright drives only its own builds, so
// this speaks Marionette, which is WebDriver's commands as `LENGTH:JSON` over a socket.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "./tab.js";

/** @import { Socket } from "node:net" */
/** @import { Owner } from "./site.js" */

/** WebDriver's names for keys that type nothing. */
export const KEYS = { enter: "\uE007", escape: "\uE00C", left: "\uE012", up: "\uE013" };

/**
 * @param {Socket} socket
 * @returns {AsyncGenerator<any>}
 */
async function* messages(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let start; (start = bytes.indexOf(":") + 1) > 0;) {
      const end = start + parseInt(bytes.toString("latin1", 0, start));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.toString("utf8", start, end));
      bytes = bytes.subarray(end);
    }
  }
}

export class Firefox {
  #socket;
  #replies;

  /** @param {Socket} socket */
  constructor(socket) {
    this.#socket = socket;
    this.#replies = messages(socket);
  }

  /**
   * @param {Owner} owner
   * @returns {Promise<Firefox>} With a new profile.
   */
  static async launch(owner) {
    const folder = await mkdtemp(join(tmpdir(), "coilfire-firefox-"));
    await writeFile(join(folder, "user.js"), 'user_pref("marionette.port", 0);');
    const flags = ["--headless", "--marionette", "--no-remote", "--profile", folder];
    const child = spawn(process.env["FIREFOX"] ?? "firefox-esr", flags, {
      env: { ...process.env, HOME: folder },
      stdio: "ignore",
    });
    await once(child, "spawn");
    const ended = once(child, "exit");
    owner.after(async () => {
      child.kill();
      await ended;
      await rm(folder, { recursive: true, maxRetries: 10 });
    });
    const portFile = join(folder, "MarionetteActivePort");
    const port = await until(() => readFile(portFile, "utf8").catch(() => ""));
    const firefox = new Firefox(connect(Number(port), "127.0.0.1"));
    // Its greeting.
    await firefox.#replies.next();
    await firefox.send("NewSession");
    return firefox;
  }

  /**
   * @param {string} command
   * @param {object} parameters
   * @returns {Promise<any>}
   */
  async send(command, parameters = {}) {
    const json = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    this.#socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await this.#replies.next()).value;
    assert.equal(error, null);
    return result?.value;
  }

  /**
   * @param {() => unknown} look Runs in the page.
   * @returns {Promise<any>}
   */
  evaluate(look) {
    return this.send("ExecuteScript", { script: `return (${look})()`, args: [] });
  }

  /**
   * @param {string} keys One character for each.
   * @returns {Promise<void>}
   */
  async press(keys) {
    const tap = (/** @type {string} */ value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value }));
    const actions = [{ type: "key", id: "keyboard", actions: [...keys].flatMap(tap) }];
    await this.send("PerformActions", { actions });
  }

  /**
   * @param {string} title Without the arcade's name.
   * @returns {Promise<unknown>}
   */
  shows(title) {
    const read = () => this.send("GetTitle");
    return until(read, (text) => text === `${title} - Coilfire`);
  }
}
