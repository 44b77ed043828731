import assert from "node:assert/strict";
import { test } from "node:test";
import { plainProfile } from "./rig/browser.js";
import { SAFE_TANKS, level, openTab, scoreInSnake, scorers, turnTo, visit } from "./rig/index.js";
import { host } from "./rig/site.js";

/** @import { Tab } from "./rig/tab.js" */

const REFUSED = /storage is blocked or full/;
const DAMAGED = /snake-classic\.replay/;

/** Runs in the page. */
function passAnHour() {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 3_600_000;
}

/**
 * It leaves the arcade to do the damage, or the open menu might find it first.
 * @param {Tab} tab
 * @returns {Promise<void>}
 */
async function returnToDamagedSave(tab) {
  const url = tab.page.url();
  await tab.page.goto(`${url}manifest.json`);
  await tab.page.evaluate(() => localStorage.setItem("coilfire/saves/snake-classic.replay", "☃"));
  await tab.page.goto(url);
  await tab.arcade();
}

/** Runs in the page. */
function fillStorage() {
  for (let [size, item] = [1 << 22, 0]; size >= 1; item++) {
    try {
      localStorage.setItem(String(item), "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/**
 * @param {Tab} tab In a game of Tank War that waits.
 * @returns {Promise<void>}
 */
async function expectOneReport(tab) {
  await tab.press("Space", "p");
  await tab.sees(({ notice }) => REFUSED.test(notice ?? ""));
  const { state } = await tab.sees(({ notice }) => !notice);
  await tab.press("p", "Space");
  await tab.reaches(({ tick }) => state && tick > state.tick + 5);
  await tab.press("p");
  assert.equal((await tab.shows("Tank War (paused)")).notice, undefined);
  await scoreInSnake(tab);
  assert.equal((await tab.look()).notice, undefined);
}

test("a reload in mid-game finds the save, at the very tick", async (t) => {
  const tab = await visit(t, SAFE_TANKS);
  await tab.press("Space");
  await tab.reaches(({ tick }) => tick > 5);
  // This listener runs after the page's own.
  await (
    await tab.arcade()
  ).evaluate((arcade) => {
    addEventListener("pagehide", () => sessionStorage.setItem("last", arcade.state() ?? ""));
  });
  await tab.reload();
  await tab.click("Continue");
  const { state } = await tab.shows("Tank War (ready)");
  assert.deepEqual(state, JSON.parse(await tab.page.evaluate(() => sessionStorage["last"])));
});

test("a reload finds the score, the settings and a level from the editor", async (t) => {
  const tab = await visit(t);
  await tab.click("Settings", "Name");
  await tab.press("z", "o", "e", "Enter", "Escape");
  await tab.click("Editor");
  await tab.press("Space", "Space");
  await tab.click("Save");
  await tab.sees(({ notice }) => notice?.startsWith("Saved as"));
  await tab.reload();
  await scoreInSnake(tab);
  await tab.reload();
  assert.deepEqual(await scorers(tab), ["ZOE"]);
  await tab.click("Levels");
  await turnTo(tab, "New level");
  await tab.click("New level");
  assert.equal((await tab.shows("Snake (ready)")).state?.walls.length, 1);
});

test("two tabs lose none of each other's scores or levels", async (t) => {
  const first = await visit(t);
  const tabs = [first, await openTab(t, first.page.context(), first.page.url())];
  // Both have read the storage before either writes to it.
  for (const [number, tab] of tabs.entries()) {
    await tab.page.bringToFront();
    await scoreInSnake(tab);
    await tab.pick("level.txt", level(`Tab ${number}`));
    await tab.shows("Snake (ready)");
  }
  for (const tab of tabs) {
    await tab.page.bringToFront();
    await tab.reload();
    assert.deepEqual(await scorers(tab), ["PLAYER", "PLAYER"]);
  }
  const names = await first.page.evaluate(() => Object.keys(localStorage));
  assert.equal(names.filter((name) => name.startsWith("coilfire/levels/")).length, 2);
});

test("blocked storage is reported once, and play goes on", async (t) => {
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  const profile = await plainProfile(t, { preferences });
  const tab = await openTab(t, profile, `${(await host(t)).url}#${SAFE_TANKS}`);
  await assert.rejects(
    tab.page.evaluate(() => localStorage.length),
    /SecurityError/,
  );
  await expectOneReport(tab);
});

test("full storage is reported once, and play goes on", async (t) => {
  const tab = await visit(t, SAFE_TANKS);
  await tab.page.evaluate(fillStorage);
  await expectOneReport(tab);
});

test("a score is kept once full storage has room again, and is not claimed before", async (t) => {
  const tab = await visit(t);
  await tab.page.evaluate(fillStorage);
  await scoreInSnake(tab);
  const unsaved = async () => (await tab.arcade()).evaluate((arcade) => arcade.has_unsaved_work());
  assert.ok(await unsaved());
  assert.ok(!(await tab.look()).buttons.includes("Name"));
  await tab.page.evaluate(() => localStorage.clear());
  await tab.sees(({ buttons }) => buttons.includes("Name"));
  assert.ok(!(await unsaved()));
  await tab.reload();
  assert.deepEqual(await scorers(tab), ["PLAYER"]);
});

test("Continue in one tab opens the save as another tab left it", async (t) => {
  const playing = await visit(t, SAFE_TANKS);
  await playing.press("Space", "p");
  const waiting = await openTab(t, playing.page.context(), playing.page.url());
  await playing.page.bringToFront();
  await playing.press("p", "Space");
  await playing.reaches(({ tick }) => tick > 20);
  await playing.press("p");
  const { state } = await playing.shows("Tank War (paused)");
  await waiting.page.bringToFront();
  await waiting.click("Continue");
  assert.deepEqual((await waiting.shows("Tank War (ready)")).state, state);
});

test("a tab left open overnight deals the new day's board", async (t) => {
  const tab = await visit(t);
  await tab.page.evaluate(() => {
    Date.now = () => Date.UTC(2031, 0, 2, 0, 5);
  });
  await tab.click("Today", "Play");
  await tab.shows("Snake (ready)");
  const link = await (await tab.arcade()).evaluate((arcade) => arcade.offers()[0]?.fragment);
  assert.match(link ?? "", /seed=20310102/);
});

test("a save that fails as the tab is hidden is reported when it is back", async (t) => {
  const profile = await plainProfile(t);
  const tab = await openTab(t, profile, `${(await host(t)).url}#${SAFE_TANKS}`);
  await tab.page.evaluate(fillStorage);
  await tab.press("Space");
  await tab.hide();
  await tab.page.evaluate(passAnHour);
  await tab.page.bringToFront();
  await tab.drawn();
  assert.match((await tab.look()).notice ?? "", REFUSED);
});

test("a damaged item is named and kept aside", async (t) => {
  const tab = await visit(t);
  await returnToDamagedSave(tab);
  await tab.sees(({ notice }) => DAMAGED.test(notice ?? ""));
  assert.ok((await tab.page.evaluate(() => Object.values(localStorage))).includes("☃"));
});

test("a notice at the start is shown however long the download took", async (t) => {
  const tab = await visit(t);
  await tab.page.addInitScript(passAnHour);
  await returnToDamagedSave(tab);
  await tab.sees(({ notice }) => DAMAGED.test(notice ?? ""));
});

test("a tab that opens behind another keeps its notice until it is looked at", async (t) => {
  const tab = await openTab(t, await plainProfile(t), (await host(t)).url);
  await tab.hide();
  await returnToDamagedSave(tab);
  assert.ok(await tab.page.evaluate(() => document.hidden));
  await tab.page.evaluate(passAnHour);
  await tab.page.bringToFront();
  await tab.drawn();
  assert.match((await tab.look()).notice ?? "", DAMAGED);
});
