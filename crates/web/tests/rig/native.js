// The native program, with a home, a display and a terminal of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { TEST_PAGE, WORKSPACE, addressFrom } from "./site.js";

/** @import { ChildProcessByStdio } from "node:child_process" */
/** @import { Readable } from "node:stream" */
/** @import { Owner } from "./site.js" */

/** @typedef {{ press: (key: string) => Promise<unknown> }} Player */

const PROGRAM = process.env["COILFIRE_PROGRAM"] ?? join(WORKSPACE, "target/debug/coilfire");

export class Machine {
  /** @type {(() => Promise<unknown>)[]} */
  #cleanUps = [];
  #home;
  /** @type {Record<string, string | undefined>} */
  #env;

  /** @param {string} home */
  constructor(home) {
    this.#home = home;
    this.#env = { PATH: process.env["PATH"], LANG: "C.UTF-8", HOME: home, COILFIRE_HOME: home };
  }

  /**
   * @param {Owner} owner
   * @returns {Promise<Machine>}
   */
  static async start(owner) {
    const machine = new Machine(await mkdtemp(join(tmpdir(), "coilfire-home-")));
    owner.after(async () => {
      for (const cleanUp of machine.#cleanUps.reverse()) await cleanUp();
      await rm(machine.#home, { recursive: true, maxRetries: 10 });
    });
    return machine;
  }

  /**
   * @param {string} program
   * @param {string[]} args
   * @returns {ChildProcessByStdio<null, Readable, null>}
   */
  #spawn(program, args) {
    const child = spawn(program, args, {
      cwd: this.#home,
      env: this.#env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const ended = once(child, "exit");
    this.#cleanUps.push(async () => child.kill() && ended);
    return child;
  }

  /**
   * @param {string} args They are split at spaces, here and below.
   * @param {string} program
   * @returns {Promise<string>} What it printed.
   */
  async run(args, program = PROGRAM) {
    const options = { cwd: this.#home, env: this.#env, timeout: 60_000 };
    return (await promisify(execFile)(program, args.split(" "), options)).stdout;
  }

  /** @returns {Promise<string>} The address of a new server, with the page. */
  serve() {
    return addressFrom(
      this.#spawn(PROGRAM, ["serve", "--listen=127.0.0.1:0", "--page", TEST_PAGE]).stdout,
    );
  }

  /**
   * @param {string} args
   * @returns {Promise<Player & { text: () => Promise<string> }>}
   */
  async terminal(args) {
    /** @param {string} command */
    const tmux = (command) => this.run(`-S tmux.socket ${command}`, "tmux");
    await tmux(`new-session -d -x 250 -y 140 ${PROGRAM} ${args} --terminal --mute`);
    this.#cleanUps.push(() => tmux("kill-server"));
    return { press: (key) => tmux(`send-keys ${key}`), text: () => tmux("capture-pane -p") };
  }

  /**
   * @param {string} args
   * @returns {Promise<Player>}
   */
  async window(args) {
    const display = this.#spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
    this.#env["DISPLAY"] = `:${String(await once(display.stdout, "data")).trim()}`;
    this.#spawn(PROGRAM, `${args} --window --mute`.split(" "));
    await this.run("search --sync --onlyvisible --name Coilfire windowfocus --sync", "xdotool");
    return { press: (key) => this.run(`key ${key}`, "xdotool") };
  }
}
