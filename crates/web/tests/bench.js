// Prints the page's rows of docs/performance.md, and fails if a target is missed.
// With the argument `size`, only the download, which is the same on any machine.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch } from "./rig/browser.js";
import { SHIPPED_PAGE, WORKSPACE, host } from "./rig/site.js";
import { Tab } from "./rig/tab.js";

/** @import { Browser } from "playwright-core" */

const LAUNCHES = 15;
const REST_MS = 1500;
const SCREEN = { viewport: { width: 1920, height: 1080 } };
const BATTLE = "game=tanks&seed=1&player_hp=1000000&enemy_fire_odds=10";
const HEADINGS = ["Right", "Down", "Left", "Down", "Up"];
const [LEGS, LEG_MS] = [25, 750];

/**
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 * @param {number} [most]
 * @param {string} aim
 * @returns {void}
 */
function report(what, value, unit, most, aim = "") {
  const missed = most !== undefined && !(value <= most);
  const target = most === undefined ? "" : `≤ ${most} ${unit}${missed ? " **missed**" : ""}${aim}`;
  console.log(
    `| web | ${what} | ${value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : 2)} ${unit} | ${target} |`,
  );
  if (missed) process.exitCode = 1;
}

/** @type {(values: number[], share: number) => number} */
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)] ?? NaN;

/** @returns {Promise<void>} */
async function measureDownload() {
  let bytes = 0;
  for (const entry of await readdir(SHIPPED_PAGE, { recursive: true, withFileTypes: true })) {
    if (entry.isFile())
      bytes += gzipSync(await readFile(join(entry.parentPath, entry.name))).length;
  }
  report("The whole download, gzipped", bytes / 1000, "kB", 1420, ", aim 1100");
}

/** @returns {Promise<Record<string, string>>} Ten scores in every table, and every mode's save. */
async function fullStorage() {
  const folder = join(WORKSPACE, "tests/stored/replays");
  /** @type {Record<string, string>} */
  const items = {};
  for (const file of await readdir(folder)) {
    const [mode, replay] = [file.replace(/-\w+\.replay$/, ""), await readFile(join(folder, file))];
    const tables = mode.startsWith("snake") ? [mode, `${mode}-slow`, `${mode}-fast`] : [mode];
    const scores = tables.flatMap((table) => [..."0123456789"].map((n) => `scores/${table}/${n}`));
    for (const name of [`saves/${mode}`, ...scores]) {
      items[`coilfire/${name}.replay`] = replay.toString("base64");
    }
  }
  return items;
}

/** @returns {Promise<Record<string, string>>} What `cargo xtask bench dailies` has left. */
async function yearsOfDailies() {
  const folder = join(WORKSPACE, "target/dailies");
  /** @type {Record<string, string>} */
  const items = {};
  for (const name of await readdir(folder, { recursive: true })) {
    if (name.endsWith(".replay"))
      items[`coilfire/${name}`] = (await readFile(join(folder, name))).toString("base64");
  }
  return items;
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {{ name: string, atRest: boolean, stored?: Record<string, string> }} visit At rest, the
 *   browser has finished making the new profile.
 * @returns {Promise<void>}
 */
async function measureLaunch(browser, url, { name, atRest, stored }) {
  const times = [];
  const work = [];
  while (times.length < LAUNCHES) {
    const page = await browser.newPage(SCREEN);
    if (stored) {
      await page.goto(`${url}manifest.json`);
      await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    }
    await page.addInitScript(() => {
      const observer = new PerformanceObserver(() => {
        // A task that is queued in an animation frame runs once that frame is painted.
        requestAnimationFrame(() => setTimeout(() => console.info(performance.now())));
      });
      observer.observe({ type: "mark" });
    });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    const shown = page.waitForEvent("console", (line) => line.type() === "info");
    if (atRest) await page.waitForTimeout(REST_MS);
    await page.goto(url, { waitUntil: "commit" });
    times.push(Number((await shown).text()));
    const { metrics } = await devtools.send("Performance.getMetrics");
    work.push(1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN));
    await page.close();
  }
  report(`${name}, median`, quantile(times, 0.5), "ms", 500);
  report("The same, worst", quantile(times, 1), "ms");
  report("The main thread's work in it, median", quantile(work, 0.5), "ms");
}

/**
 * A player who cannot die drives about with both guns firing, among trigger-happy enemies.
 * @param {Browser} browser
 * @param {string} url
 * @returns {Promise<void>}
 */
async function measureBattle(browser, url) {
  const page = await browser.newPage(SCREEN);
  await page.goto(`${url}#${BATTLE}`);
  const arcade = await new Tab(page, await page.context().newCDPSession(page)).arcade();
  await page.keyboard.press("Space");
  await page.keyboard.down("Control");
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  let missiles = 0;
  for (let leg = 0; leg < LEGS; leg++) {
    const key = `Arrow${HEADINGS[leg % HEADINGS.length]}`;
    await page.keyboard.down(key);
    await page.keyboard.press("a");
    await page.waitForTimeout(LEG_MS / 2);
    missiles += await arcade.evaluate((own) => JSON.parse(own.state() ?? "").missiles.length);
    await page.keyboard.press("a");
    await page.waitForTimeout(LEG_MS / 2);
    await page.keyboard.up(key);
  }
  assert.ok(await arcade.evaluate((own) => own.is_playing()), "the battle ended early");
  /** @type {{ name: string, tts?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  // The thread's own clock, in microseconds, stands still while it waits.
  // The odd frame has no reading, and then counts with the one before it.
  const starts = events.flatMap(({ name, tts }) => (name === "FireAnimationFrame" && tts) || []);
  starts.sort((a, b) => a - b);
  const frames = starts.slice(1).map((end, index) => (end - (starts[index] ?? NaN)) / 1000);
  report("Busy Tank War frame at 1920×1080, median", quantile(frames, 0.5), "ms", 8);
  report("The same, 99th percentile", quantile(frames, 0.99), "ms", 8);
  report("The same, worst", quantile(frames, 1), "ms");
  report("Measured in that battle", frames.length, "frames");
  report("In flight in those frames, mean", missiles / LEGS, "missiles");
}

console.log("| Group | Figure | Measured | Target |\n|---|---|--:|---|");
await measureDownload();
if (process.argv[2] !== "size") {
  const browser = await launch();
  /** @type {(() => unknown)[]} */
  const cleanUps = [() => browser.close()];
  try {
    const owner = { after: (/** @type {() => unknown} */ cleanUp) => cleanUps.push(cleanUp) };
    const { url } = await host(owner, "", SHIPPED_PAGE);
    const visits = [
      { name: "First visit to the menu, browser still making its profile", atRest: false },
      { name: "First visit to the menu, browser at rest", atRest: true },
      {
        name: "The same visit with every score table full",
        atRest: true,
        stored: await fullStorage(),
      },
      {
        name: "The same visit with three years of dailies",
        atRest: true,
        stored: await yearsOfDailies(),
      },
    ];
    for (const visit of visits) await measureLaunch(browser, url, visit);
    // It counts the missiles, which takes a test export.
    await measureBattle(browser, (await host(owner)).url);
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
