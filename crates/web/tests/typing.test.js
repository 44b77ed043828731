import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, SAFE_TANKS, fieldText, phone, visit } from "./rig/index.js";

/** @import { Tab } from "./rig/tab.js" */

/**
 * Does what an input method or a dead key does before its text is ready.
 * @param {Tab} tab
 * @param {string} text
 * @returns {Promise<void>}
 */
async function compose(tab, text) {
  const end = text.length;
  await tab.devtools.send("Input.imeSetComposition", {
    text,
    selectionStart: end,
    selectionEnd: end,
  });
}

test("a name is typed with Shift, a dead key and AltGr", async (t) => {
  const tab = await visit(t);
  await tab.click("Settings", "Name");
  await tab.page.keyboard.type("go! x");
  await tab.press("Backspace");
  await compose(tab, "´");
  await tab.page.keyboard.insertText("é");
  const altGr = { key: "ł", code: "KeyL", text: "ł" };
  await tab.devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...altGr });
  assert.equal(await fieldText(tab), "GO! ÉŁ");
  // Windows gives AltGr as Ctrl and Alt, and types only if the page lets the key pass.
  const passes = await tab.page.$eval("#typing", (field) => {
    const keys = { code: "KeyL", key: "ł", ctrlKey: true, altKey: true };
    return field.dispatchEvent(
      new KeyboardEvent("keydown", { ...keys, bubbles: true, cancelable: true }),
    );
  });
  assert.ok(passes);
});

test("an input method shows its unfinished word, and has Enter until that is chosen", async (t) => {
  const tab = await visit(t);
  await tab.click("Settings", "Name");
  await tab.page.keyboard.insertText("小");
  await compose(tab, "ming");
  await tab.press("Enter");
  assert.equal(await fieldText(tab), "小ming");
  await tab.page.keyboard.insertText("明");
  await tab.press("Enter");
  await tab.shows("Settings");
  const file = await tab.page.evaluate(() => localStorage["coilfire/settings.toml"]);
  assert.match(Buffer.from(file, "base64").toString(), /name = "小明"/);
  assert.equal(await tab.page.evaluate(() => document.activeElement?.tagName), "BODY");
});

test("Ctrl+V pastes into a field, once", async (t) => {
  const tab = await visit(t, "", { ...DESKTOP, permissions: ["clipboard-write"] });
  await tab.click("Settings", "Name");
  await tab.page.evaluate(() => navigator.clipboard.writeText(" Zoë\n"));
  await tab.press("Control+v");
  assert.equal(await fieldText(tab), "ZOË");
});

test("to close the tab while Ctrl is held to fire, the browser asks first", async (t) => {
  const tab = await visit(t, SAFE_TANKS);
  const asks = () =>
    tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await tab.press("Space");
  assert.equal(await asks(), false);
  await tab.press("p", "Space");
  await tab.page.keyboard.down("Control");
  await tab.shows("Tank War");
  assert.equal(await asks(), true);
});

test("where a swipe allows no sound the page asks for a tap, and a held finger is ours", async (t) => {
  const tab = await visit(t, "game=tanks", phone());
  const held = await tab.page.evaluateHandle(() => {
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    /** @type {boolean[]} */
    const taken = [];
    addEventListener("touchstart", (event) => taken.push(event.defaultPrevented));
    return taken;
  });
  await tab.touch("Start", { x: 100, y: 200 });
  await tab.touch("Move", { x: 200, y: 200 });
  await tab.touch("End");
  await tab.sees(({ notice }) => notice === "Tap once for sound");
  assert.deepEqual(await held.jsonValue(), [true]);
});
