import assert from "node:assert/strict";
import { test } from "node:test";
import { SAFE_TANKS, SLOW_SNAKE, visit } from "./rig/index.js";

test("each game starts from the menu, pauses and is left by keys alone", async (t) => {
  const tab = await visit(t);
  for (const game of ["Snake", "Snake Sprint", "Tank War"]) {
    await tab.press("Enter");
    await tab.shows(`${game} (ready)`);
    await tab.press("Space", "p");
    const { state } = await tab.shows(`${game} (paused)`);
    assert.ok(state && state.tick > 0);
    await tab.press("ArrowUp", "Enter");
    await tab.shows("Coilfire");
    await tab.press("ArrowRight");
  }
});

for (const link of [SLOW_SNAKE, "game=sprint&seed=1&speed=1"]) {
  test(`arrows and letters steer in ${link}`, async (t) => {
    const tab = await visit(t, link);
    await tab.press("ArrowUp");
    await tab.reaches(({ snakes }) => snakes[0]?.heading === "up");
    await tab.press("d");
    await tab.reaches(({ snakes }) => snakes[0]?.heading === "right");
  });
}

test("a tank drives while Ctrl is held to fire", async (t) => {
  const tab = await visit(t, SAFE_TANKS);
  await tab.press("Space");
  await tab.page.keyboard.down("Control");
  await tab.page.keyboard.down("ArrowLeft");
  await tab.reaches(({ tanks: [own], missiles }) => {
    return own && own.at[0] < 300 && missiles.some(({ owner }) => owner === own.id);
  });
});

test("no default key set has both Ctrl and W, which would close the tab", async (t) => {
  const tab = await visit(t);
  await tab.click("Settings", "Grid");
  const file = await tab.page.evaluate(() => atob(localStorage["coilfire/settings.toml"]));
  const sets = file
    .replace(/^#.*/gm, "")
    .split(/^(?=\[keys\.)/m)
    .slice(1);
  const [withCtrl = [], withW = []] = ['"Ctrl"', '"W"'].map((key) => {
    return sets.filter((set) => set.includes(key)).map((set) => set.split("\n")[0]);
  });
  // A lone driver's keys are in use beside no set but the general one.
  assert.deepEqual(withCtrl, ["[keys.tank]"]);
  assert.ok(
    withW.length > 0 && !withW.includes("[keys.tank]") && !withW.includes("[keys.general]"),
  );
});

test("the game's keys and the wheel scroll nothing, and the browser keeps its own keys", async (t) => {
  const tab = await visit(t, SAFE_TANKS, { viewport: { width: 500, height: 200 } });
  const taken = await tab.page.evaluateHandle(() => {
    /** @type {string[]} */
    const keys = [];
    addEventListener("keydown", (event) => event.defaultPrevented && keys.push(event.key));
    return keys;
  });
  await tab.press("Control+l", "Space", "ArrowDown", "PageDown", "End", "F6");
  await tab.page.mouse.wheel(300, 300);
  await tab.drawn();
  assert.deepEqual(await taken.jsonValue(), ["Control", " ", "ArrowDown"]);
  const overflow = await tab.page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollX, scrollY, scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  assert.deepEqual(overflow, [0, 0, 0, 0]);
});

test("Shift+Tab reaches the page's own button, and the keys return to the game", async (t) => {
  const tab = await visit(t);
  await tab.press("Shift+Tab", "Enter");
  await tab.page.waitForSelector("#open");
  await tab.press("Escape");
  await tab.drawn();
  await tab.press("Enter");
  await tab.shows("Snake (ready)");
});

test("a trackpad's many small steps move a list like one notch of a wheel", async (t) => {
  const tab = await visit(t);
  await tab.click("Settings");
  for (let step = 0; step < 12; step++) await tab.page.mouse.wheel(0, 5);
  await tab.page.mouse.wheel(80, 0);
  await tab.drawn();
  await tab.press("ArrowLeft");
  assert.match(
    await tab.page.evaluate(() => atob(localStorage["coilfire/settings.toml"])),
    /volume = 90/,
  );
});

test("an unfinished level opens in the editor, where Ctrl+S is not the browser's", async (t) => {
  const tab = await visit(t);
  await tab.pick("half.txt", "game: snake\nname: Half\n\n....\n.#..\n....\n");
  await tab.shows("Editor");
  await tab.press("x", "Space", "Control+z", "Control+y");
  const wentToBrowser = await tab.page.evaluate(() => {
    const keys = { code: "KeyS", key: "s", ctrlKey: true, cancelable: true };
    return dispatchEvent(new KeyboardEvent("keydown", keys));
  });
  assert.equal(wentToBrowser, false);
  const file = await tab.page.evaluate(() => atob(localStorage["coilfire/levels/half-1.txt"]));
  assert.match(file, /\.##\./);
});
