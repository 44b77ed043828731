// A copy of the built page, on a loopback server of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** @import { Readable } from "node:stream" */

/** @typedef {{ after(cleanUp: () => unknown): void }} Owner A test, or a benchmark. */
/** @typedef {{ url: string, folder: string, stop(): Promise<void> }} Site */

export const WORKSPACE = fileURLToPath(new URL("../../../..", import.meta.url));
export const SHIPPED_PAGE = process.env["COILFIRE_PAGE"] ?? join(WORKSPACE, "target/page");
/** The same, with the exports that let a test read the buttons and the board. */
export const TEST_PAGE = process.env["COILFIRE_TEST_PAGE"] ?? join(WORKSPACE, "target/test-page");
const XTASK = process.env["COILFIRE_XTASK"] ?? join(WORKSPACE, "target/debug/xtask");

/**
 * The first address that a program prints.
 * @param {Readable} output
 * @returns {Promise<string>}
 */
export async function addressFrom(output) {
  for await (const line of createInterface(output)) {
    const address = /\w+:\/\/127\.0\.0\.1:\S+/.exec(line);
    if (address) return address[0];
  }
  throw new Error("the program ended without listening");
}

/**
 * @param {Owner} owner
 * @param {string} path Where on the host the page lies: empty, or with a final slash.
 * @param {string} built The folder of one build.
 * @returns {Promise<Site>}
 */
export async function host(owner, path = "", built = TEST_PAGE) {
  const root = await mkdtemp(join(tmpdir(), "coilfire-site-"));
  const folder = join(root, path);
  await cp(built, folder, { recursive: true });
  const server = spawn(XTASK, ["serve", root, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  const stop = async () => {
    server.kill();
    await ended;
  };
  owner.after(() => stop().then(() => rm(root, { recursive: true })));
  return { url: (await addressFrom(server.stdout)) + path, folder, stop };
}
