import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SLOW_SNAKE, visit } from "./rig/index.js";
import { until } from "./rig/tab.js";

/** @import { Tab } from "./rig/tab.js" */

const [A, START, UP, DOWN, LEFT, RIGHT] = [0, 9, 12, 13, 14, 15];
/** Longer than a double press. */
const THINKING_MS = 400;

/** Stands in for `navigator.getGamepads`. */
class Pads {
  /** @param {Tab} tab */
  constructor(tab) {
    this.page = tab.page;
  }

  /**
   * Sets a pad's state, and waits until the page has read it.
   * @param {number} index
   * @param {{ button?: number, axes?: number[] } | null} state None unplugs it.
   * @returns {Promise<void>}
   */
  async set(index, state) {
    await this.page.evaluate(
      ({ index, state }) => {
        const rig = /** @type {any} */ (window);
        rig.pads ??= [];
        rig.shaken ??= [];
        const isNews = !rig.pads[index] || !state;
        rig.pads[index] = state && {
          index,
          id: `Pad ${index} (STANDARD GAMEPAD Vendor: 045e Product: 028e)`,
          connected: true,
          buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: at === state.button })),
          axes: state.axes ?? [0, 0, 0, 0],
          vibrationActuator: { playEffect: async () => rig.shaken.push(index) },
        };
        return new Promise((done) => {
          navigator.getGamepads = () => (done(null), rig.pads);
          if (isNews) dispatchEvent(new Event(state ? "gamepadconnected" : "gamepaddisconnected"));
        });
      },
      { index, state },
    );
  }

  /**
   * @param {number} index
   * @param {number} button
   * @returns {Promise<void>}
   */
  async press(index, button) {
    if (button < UP) await sleep(THINKING_MS);
    await this.set(index, { button });
    await this.set(index, {});
  }

  /** @returns {Promise<number[]>} */
  shaken() {
    return this.page.evaluate(() => Reflect.get(window, "shaken"));
  }
}

test("four pads take seats and steer, and one that is unplugged gets its own back", async (t) => {
  const tab = await visit(t, "game=snake&mode=party&seed=1&players=2&speed=1&width=120&height=120");
  const pads = new Pads(tab);
  await tab.shows("Snake (ready)");
  for (const pad of [0, 1, 2, 3]) await pads.press(pad, A);
  assert.deepEqual(
    await until(
      () => pads.shaken(),
      (shaken) => shaken.length >= 4,
    ),
    [0, 1, 2, 3],
  );
  await pads.press(0, A);
  await tab.shows("Snake");

  await pads.set(1, null);
  assert.match((await tab.shows("Snake (paused)")).notice ?? "", /Pad 2 is unplugged/);
  await pads.press(1, A);
  await tab.shows("Snake (ready)");
  await pads.press(1, A);
  const { snakes } = await tab.reaches(({ snakes }) => snakes.length === 4);
  const turns = snakes.map(({ heading }, pad) => {
    const ways = ["left", "right"].includes(heading) ? ["up", "down"] : ["left", "right"];
    return ways[pad % 2] ?? "";
  });
  for (const [pad, turn] of turns.entries()) {
    await pads.press(pad, { up: UP, down: DOWN, left: LEFT }[turn] ?? RIGHT);
  }
  await tab.reaches(({ snakes }) => snakes.every(({ heading }, pad) => heading === turns[pad]));
});

test("a stick steers, and a crash shakes its pad", async (t) => {
  const tab = await visit(t, "game=snake&seed=1");
  const pads = new Pads(tab);
  await pads.set(0, {});
  await pads.set(0, { axes: [0.1, -0.9] });
  await tab.reaches(({ snakes }) => snakes[0]?.heading === "up");
  await tab.shows("Snake (game over)");
  assert.deepEqual(
    await until(
      () => pads.shaken(),
      (shaken) => shaken.length,
    ),
    [0],
  );
});

test("a pad pauses, and a browser that then denies pads leaves the keys working", async (t) => {
  const tab = await visit(t, SLOW_SNAKE);
  const pads = new Pads(tab);
  await pads.press(0, A);
  await pads.press(0, START);
  await tab.shows("Snake (paused)");
  await tab.page.evaluate(() => {
    navigator.getGamepads = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await tab.sees(({ notice }) => notice?.includes("unplugged"));
  await tab.press("p", "ArrowUp");
  await tab.reaches(({ snakes }) => snakes[0]?.heading === "up");
});

test("any button closes the page's own dialog, and does nothing behind it", async (t) => {
  const tab = await visit(t, "game=nope");
  await tab.page.waitForSelector("dialog[open]");
  await new Pads(tab).press(0, A);
  await tab.page.waitForSelector("dialog", { state: "hidden" });
  assert.equal(await tab.page.title(), "Coilfire");
});
