// Chromium, from `CHROMIUM` or the search path.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { addressFrom } from "./site.js";

/** @import { Browser, BrowserContext } from "playwright-core" */
/** @import { Owner } from "./site.js" */

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** @returns {string} */
function program() {
  const onPath = (process.env["PATH"] ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const found = process.env["CHROMIUM"] ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error("there is no chromium; install it, or name one in CHROMIUM");
  return found;
}

/** @returns {Promise<Browser>} */
export function launch() {
  return chromium.launch({ executablePath: program(), args: FLAGS });
}

/**
 * An ordinary profile with real tabs and a real pixel ratio. Playwright's own are private ones.
 * @param {Owner} owner
 * @param {{ flags?: string[], preferences?: object }} options
 * @returns {Promise<BrowserContext>}
 */
export async function plainProfile(owner, { flags = [], preferences = {} } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "coilfire-profile-"));
  await mkdir(join(folder, "Default"));
  await writeFile(join(folder, "Default/Preferences"), JSON.stringify(preferences));
  const own = [
    "--headless",
    "--mute-audio",
    "--remote-debugging-port=0",
    `--user-data-dir=${folder}`,
  ];
  if (process.getuid?.() === 0) own.push("--no-sandbox");
  const child = spawn(program(), [...FLAGS, ...own, ...flags, "about:blank"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const ended = once(child, "close");
  owner.after(async () => {
    child.kill();
    await ended;
    await rm(folder, { recursive: true, maxRetries: 10 });
  });
  const address = await addressFrom(child.stderr);
  child.stderr.resume();
  const [profile] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
  if (!profile) throw new Error("the browser has no profile");
  return profile;
}
