// What every test starts from. Each also fails on an uncaught error, or a request to another host.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "./browser.js";
import { host } from "./site.js";
import { PATIENCE_MS, Tab, until } from "./tab.js";

/** @import { TestContext } from "node:test" */
/** @import { Browser, BrowserContext, BrowserContextOptions } from "playwright-core" */

/** @type {BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 800, height: 600 } };

/** These leave time to act, however slow the machine. */
export const SLOW_SNAKE = "game=snake&seed=1&width=120&height=120&speed=2";
export const SAFE_TANKS = "game=tanks&seed=1&player_hp=1000000";

/** @type {Promise<Browser> | undefined} */
let shared;
after(async () => (await shared)?.close());

/**
 * @param {number} width
 * @param {number} height
 * @returns {BrowserContextOptions}
 */
export function phone(width = 360, height = 640) {
  return { viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
}

/**
 * A profile with nothing stored.
 * @param {TestContext} t
 * @param {BrowserContextOptions} device
 * @returns {Promise<BrowserContext>}
 */
export async function newProfile(t, device = DESKTOP) {
  const profile = await (await (shared ??= launch())).newContext({ locale: "en-US", ...device });
  t.after(() => profile.close());
  return profile;
}

/** @type {WeakMap<TestContext, string[]>} */
const faults = new WeakMap();

/**
 * @param {TestContext} t
 * @param {BrowserContext} profile
 * @param {string} url
 * @returns {Promise<Tab>}
 */
export async function openTab(t, profile, url) {
  const found = faults.get(t) ?? [];
  // A hook that is added while hooks run comes last, so that its failure skips no clean-up.
  if (!faults.has(t)) t.after(() => t.after(() => assert.deepEqual(found, [])));
  faults.set(t, found);
  profile.setDefaultTimeout(PATIENCE_MS);
  profile.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) found.push(request.url());
  });
  const page = await profile.newPage();
  page.on("pageerror", (error) => found.push(String(error.stack)));
  page.on("console", (line) => {
    if (line.text().includes("Content Security Policy")) found.push(line.text());
  });
  await page.goto(url);
  const tab = new Tab(page, await profile.newCDPSession(page));
  await tab.arcade();
  return tab;
}

/**
 * A first visit to a new site.
 * @param {TestContext} t
 * @param {string} fragment
 * @param {BrowserContextOptions} device
 * @returns {Promise<Tab>}
 */
export async function visit(t, fragment = "", device = DESKTOP) {
  const [profile, { url }] = await Promise.all([newProfile(t, device), host(t)]);
  return openTab(t, profile, fragment ? `${url}#${fragment}` : url);
}

/**
 * Plays a game of Snake that competes for a high score: on this seed an apple lies straight ahead.
 * @param {Tab} tab
 * @returns {Promise<void>}
 */
export async function scoreInSnake(tab) {
  await tab.follow("game=snake&seed=45");
  await tab.shows("Snake (ready)");
  await tab.press("Space");
  await tab.shows("Snake (game over)");
}

/**
 * @param {Tab} tab At the menu, with Snake chosen.
 * @returns {Promise<string[]>} The names in its table of scores.
 */
export async function scorers(tab) {
  await tab.click("Scores");
  const { buttons } = await tab.shows("Scores");
  await tab.press("Escape");
  return buttons.flatMap((label) => /^ *\d+\. +(.*)/.exec(label)?.[1] ?? []);
}

/**
 * @param {Tab} tab
 * @returns {Promise<string | undefined>} What the open field shows.
 */
export async function fieldText(tab) {
  return (await tab.arcade()).evaluate((arcade) => arcade.question()?.[1]);
}

/**
 * @param {string} name
 * @returns {string} A level of Snake with two walls.
 */
export function level(name) {
  const map = [
    "..........",
    "...>......",
    "..........",
    "....##....",
    ...Array(4).fill(".........."),
  ];
  return `game: snake\nname: ${name}\n\n${map.join("\n")}\n`;
}

/**
 * Leafs through the levels until one of this name is on show.
 * @param {Tab} tab
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function turnTo(tab, name) {
  const turn = () => tab.press("Tab").then(() => tab.look());
  await until(turn, ({ buttons }) => buttons.includes(name));
}
