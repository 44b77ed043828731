// The page as players get it. Every other test plays the build that has the test exports.

import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, openTab } from "./rig/index.js";
import { SHIPPED_PAGE, TEST_PAGE, host } from "./rig/site.js";
import { until } from "./rig/tab.js";

/** @import { TestContext } from "node:test" */
/** @import { Tab } from "./rig/tab.js" */

/**
 * @param {TestContext} t
 * @param {string} built The folder of one build.
 * @returns {Promise<Tab>}
 */
async function visitBuild(t, built) {
  const { url } = await host(t, "", built);
  return openTab(t, await newProfile(t), url);
}

/**
 * @param {Tab} tab
 * @returns {Promise<string[]>} The names of the module's functions, and of the arcade's methods.
 */
function exportsOf(tab) {
  return tab.page.evaluate(async () => {
    const bindings = await import(document.scripts[0]?.src ?? "");
    return [...Object.keys(bindings), ...Object.getOwnPropertyNames(bindings.Arcade.prototype)];
  });
}

test("the shipped page lacks the test exports, and nothing else", async (t) => {
  const shipped = await exportsOf(await visitBuild(t, SHIPPED_PAGE));
  const tested = await exportsOf(await visitBuild(t, TEST_PAGE));
  const lacking = tested.filter((name) => !shipped.includes(name));
  assert.deepEqual(lacking.sort(), ["buttons", "place_of", "state", "verify"]);
});

test("the shipped page plays and pauses every game", async (t) => {
  const tab = await visitBuild(t, SHIPPED_PAGE);
  const title = () => tab.page.title();
  const shows = (/** @type {string} */ state) =>
    until(title, (text) => text === `${state} - Coilfire`);
  const games = { snake: "Snake", sprint: "Snake Sprint", tanks: "Tank War" };
  for (const [id, name] of Object.entries(games)) {
    await tab.follow(`game=${id}&seed=1`);
    await shows(`${name} (ready)`);
    await tab.press("Space", "Escape");
    await shows(`${name} (paused)`);
  }
  await tab.follow("game=snake&seed=45");
  await tab.press("Space");
  await shows("Snake (game over)");
});
