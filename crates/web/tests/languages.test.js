// The browser's language, and wide letters from its fonts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, visit } from "./rig/index.js";

test("the page speaks the browser's language, until Settings chooses another", async (t) => {
  const tab = await visit(t, "", { ...DESKTOP, locale: "zh-CN" });
  const lang = () => tab.page.getAttribute("html", "lang");
  await tab.click("设置");
  await tab.shows("设置");
  assert.equal(await lang(), "zh-Hans");
  assert.equal(await tab.page.textContent("#close"), "关闭");

  await tab.press("ArrowUp", "ArrowUp", "ArrowRight", "ArrowRight");
  await tab.shows("Ajustes");
  await tab.reload();
  await tab.sees(({ buttons }) => buttons.includes("Jugar"));
  assert.equal(await tab.page.textContent("#close"), "Cerrar");
  assert.equal(await lang(), "es");
});

test("a wide letter is drawn by the browser", async (t) => {
  const tab = await visit(t);
  const [one, snake] = await tab.page.evaluate(async () => {
    /** @type {typeof import("../page/letters.js")} */
    const { drawLetter } = await import(document.scripts[0]?.src ?? "");
    return [..."一蛇"].map((it) => drawLetter(it, 40, 35, false).filter((ink) => ink > 128).length);
  });
  assert.ok(
    one && snake && snake > 2 * one,
    `${one} and ${snake} pixels; is there a Chinese font?`,
  );
});
