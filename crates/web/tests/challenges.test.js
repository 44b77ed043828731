import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SAFE_TANKS, newProfile, openTab, phone, scoreInSnake, visit } from "./rig/index.js";
import { until } from "./rig/tab.js";

/** @import { Tab } from "./rig/tab.js" */

/**
 * Gives a phone a share sheet, which Chromium on a desktop lacks.
 * @param {Tab} tab
 * @returns {Promise<() => Promise<string>>} Waits for what was shared.
 */
async function watchShareSheet(tab) {
  await tab.page.evaluate(() => {
    navigator.share = async (/** @type {ShareData} */ data) => {
      sessionStorage["shared"] = navigator.userActivation.isActive ? data?.text : "too late";
    };
  });
  return () => until(() => tab.page.evaluate(() => sessionStorage["shared"] ?? ""));
}

test("a phone's challenge is answered at a desk, and the answer comes back", async (t) => {
  const zoe = await visit(t, "", phone());
  const shared = await watchShareSheet(zoe);
  await scoreInSnake(zoe);
  await sleep(600);
  await zoe.tap("Challenge", "Send link");
  const [words = "", link = ""] = (await shared()).split("\n");
  assert.match(words, /^Beat PLAYER's 10 in Snake/);

  const desk = await newProfile(t);
  await desk.grantPermissions(["clipboard-read", "clipboard-write"]);
  const max = await openTab(t, desk, link);
  // Until it is begun, no save has it.
  for (let reloads = 0; reloads < 2; reloads++) {
    await max.shows("Challenge");
    await max.click("Play");
    await max.shows("Snake (ready)");
    await max.reload();
  }
  await max.shows("Challenge");
  await max.click("Play");
  await max.press("ArrowUp");
  await max.shows("Snake (game over)");
  assert.equal(new URL(max.page.url()).hash, "");
  await sleep(600);
  await max.click("Answer", "Copy link");
  await max.sees(({ notice }) => notice === "The link is copied");
  const answer = await max.page.evaluate(() => navigator.clipboard.readText());
  assert.match(answer, /^PLAYER's 10 beats PLAYER's 0/);
  const [download] = await Promise.all([max.page.waitForEvent("download"), max.click("Save file")]);
  assert.match(download.suggestedFilename(), /^player-0-snake-classic-\w{4}\.replay$/);

  await zoe.follow(answer.split("#")[1] ?? "");
  assert.deepEqual((await zoe.shows("Challenge")).buttons, ["Play", "Watch", "Not now"]);
});

test("a daily goes to a phone's share sheet, also after a reload", async (t) => {
  const tab = await visit(t, "", phone());
  await tab.page.clock.setFixedTime(new Date("2026-12-28T12:00Z"));
  await tab.tap("Today", "Play");
  await tab.press("Space", "Escape");
  await tab.reload();
  const shared = await watchShareSheet(tab);
  await tab.tap("Share");
  const lines = (await shared()).split("\n");
  assert.equal(lines[0], "Coilfire Snake Daily 2026-12-28");
  assert.equal(lines.at(-1), `${tab.page.url()}#game=snake&mode=daily&seed=20261228`);
});

test("one tap retries a time trial", async (t) => {
  const tab = await visit(t, "", phone());
  await tab.tap("Campaign", "Play");
  await tab.press("Space");
  await tab.shows("Snake");
  await tab.page.touchscreen.tap(30, 26);
  await tab.shows("Snake (ready)");
});

test("a double tap does not start the game that it opens", async (t) => {
  const tab = await visit(t, "", phone());
  const { x, y } = await tab.middleOf("Play");
  await Promise.all([tab.page.touchscreen.tap(x, y), tab.page.touchscreen.tap(x, y)]);
  await sleep(300);
  assert.equal((await tab.look()).title, "Snake (ready)");
});

test("a list follows the finger", async (t) => {
  const tab = await visit(t, "", phone());
  await tab.tap("Trophies");
  const from = await tab.middleOf("No room left");
  await tab.touch("Start", from);
  for (const moved of [25, 37, 70]) {
    await tab.touch("Move", { x: from.x, y: from.y - moved });
    assert.ok(Math.abs((await tab.middleOf("No room left")).y - (from.y - moved)) < 1);
  }
  await tab.touch("End");
});

test("turning the phone pauses", async (t) => {
  const tab = await visit(t, SAFE_TANKS, phone());
  await tab.press("Space");
  await tab.shows("Tank War");
  await tab.page.setViewportSize({ width: 640, height: 360 });
  await tab.shows("Tank War (paused)");
});

test("F2 restarts while Ctrl is still down", async (t) => {
  const tab = await visit(t, "game=tanks&seed=1&enemy_fire_odds=1&tick_ms=5&player_hp=20");
  await tab.press("Space");
  await tab.page.keyboard.down("Control");
  await tab.shows("Tank War (game over)");
  await sleep(600);
  await tab.press("F2");
  await tab.shows("Tank War (ready)");
});
