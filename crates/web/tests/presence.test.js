// The picture, the sound, and a tab that is out of sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { plainProfile } from "./rig/browser.js";
import { SAFE_TANKS, newProfile, openTab, phone, visit } from "./rig/index.js";
import { host } from "./rig/site.js";
import { until } from "./rig/tab.js";

/** @import { Tab } from "./rig/tab.js" */

/** Runs in the page, and notes on its body the loudest sample that reaches the speakers. */
function eavesdrop() {
  window.AudioContext = class extends AudioContext {
    #ear = new AnalyserNode(this, { fftSize: 32768 });
    constructor() {
      super();
      this.#ear.connect(super.destination);
      Object.defineProperty(this, "destination", { value: this.#ear });
      const samples = new Float32Array(this.#ear.fftSize);
      setInterval(() => {
        this.#ear.getFloatTimeDomainData(samples);
        document.body.dataset["peak"] = String(samples.reduce((a, b) => Math.max(a, Math.abs(b))));
      }, 50);
      document.body.dataset["peak"] = "0";
    }
  };
}

/**
 * @param {Tab} tab
 * @returns {Promise<{ canvas: number[], screen: number[], differing: number }>} The sizes of the
 *   canvas and of a screenshot, and how many bytes differ away from the page's own button.
 */
async function compareWithScreen(tab) {
  await tab.drawn();
  const { data } = await tab.devtools.send("Page.captureScreenshot");
  return tab.page
    .locator("canvas")
    .evaluate(async (/** @type {HTMLCanvasElement} */ canvas, png) => {
      const shot = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]),
      );
      const [drawn = [], shown = []] = [canvas, shot].map((image) => {
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context?.drawImage(image, 0, 0);
        return context?.getImageData(0, 0, canvas.width - 60 * devicePixelRatio, canvas.height)
          .data;
      });
      const differing = [...drawn].filter((byte, index) => byte !== shown[index]).length;
      return {
        canvas: [canvas.width, canvas.height],
        screen: [shot.width, shot.height],
        differing,
      };
    }, data);
}

test("sound starts with the first gesture, reaches the speakers, and is muted by M", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(eavesdrop);
  const tab = await openTab(t, profile, `${(await host(t)).url}#${SAFE_TANKS}`);
  const peak = () => tab.page.getAttribute("body", "data-peak");
  await tab.page.mouse.move(100, 100);
  await tab.drawn();
  assert.equal(await peak(), null);
  await tab.page.keyboard.down("Space");
  await tab.page.keyboard.down("Control");
  await until(peak, (level) => Number(level) > 0.02 && Number(level) <= 1);
  await tab.press("m");
  await until(peak, (level) => Number(level) < 1e-6);
});

test("a hidden tab pauses and saves, and stays paused when it is back", async (t) => {
  const profile = await plainProfile(t);
  const tab = await openTab(t, profile, `${(await host(t)).url}#${SAFE_TANKS}`);
  await tab.press("Space");
  await tab.reaches(({ tick }) => tick > 2);
  await tab.hide();
  const hidden = await tab.shows("Tank War (paused)");
  assert.ok(await tab.page.evaluate(() => localStorage["coilfire/saves/tanks-classic.replay"]));
  await tab.page.bringToFront();
  await tab.drawn();
  assert.deepEqual(await tab.look(), hidden);
});

for (const ratio of [1, 1.25, 2.625]) {
  test(`at a pixel ratio of ${ratio}, each pixel of the canvas is one of the screen's`, async (t) => {
    const flags = [`--force-device-scale-factor=${ratio}`, "--window-size=613,555"];
    const profile = await plainProfile(t, { flags });
    const tab = await openTab(t, profile, `${(await host(t)).url}#game=tanks`);
    assert.equal(await tab.page.evaluate(() => devicePixelRatio), ratio);
    const { canvas, screen, differing } = await compareWithScreen(tab);
    assert.deepEqual([canvas, differing], [screen, 0]);
  });
}

test("shapes and sprites have their own colours", async (t) => {
  const tab = await visit(t, "game=snake");
  await tab.drawn();
  const [corner, reds] = await tab.page.$eval("canvas", (canvas) => {
    const { data = [] } = canvas.getContext("2d")?.getImageData(0, 0, 800, 600) ?? {};
    const isRed = (/** @type {number} */ at) => (data[at] ?? 0) > 200 && (data[at + 2] ?? 0) < 100;
    // Above the waiting panel, whose words are gold.
    const pixels = Array.from({ length: 800 * 450 }, (_, index) => index * 4);
    return [[...data.slice(0, 4)], pixels.filter(isRed).length];
  });
  assert.deepEqual(corner, [0x10, 0x14, 0x1c, 0xff]);
  assert.ok(Number(reds) > 100, "the snake's head is red");
});

test("the canvas follows a phone that is turned", async (t) => {
  const tab = await visit(t, "", { ...phone(360, 640), deviceScaleFactor: 3 });
  const size = () => tab.page.$eval("canvas", ({ width, height }) => `${width}×${height}`);
  assert.equal(await size(), "1080×1920");
  await tab.page.setViewportSize({ width: 640, height: 360 });
  await until(size, (seen) => seen === "1920×1080");
  await tab.tap("Play");
  await tab.shows("Snake (ready)");
});
