import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SAFE_TANKS, SLOW_SNAKE, phone, visit } from "./rig/index.js";

/** @import { Tab } from "./rig/tab.js" */

const THUMB = 40;
const SCREENS = { upright: phone(360, 640), sideways: phone(640, 300) };

/**
 * @param {Tab} tab
 * @param {string} title
 * @returns {Promise<string[]>} The buttons of that screen that are too small, or off its edge.
 */
async function awkwardButtons(tab, title) {
  await tab.shows(title);
  const [screen, places] = [tab.page.viewportSize(), Object.entries(await tab.places())];
  assert.ok(screen && places.length > 0);
  const awkward = places.filter(([, { x, y, width, height }]) => {
    const inside = x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
    return !inside || Math.round(Math.min(width, height)) < THUMB;
  });
  return awkward.map(([label, box]) => `${title}: ${label} ${JSON.stringify(box)}`);
}

for (const link of [SLOW_SNAKE, "game=sprint&seed=1&speed=1"]) {
  test(`one stroke turns twice before the finger lifts in ${link}`, async (t) => {
    const tab = await visit(t, link, phone());
    await tab.touch("Start", { x: 100, y: 500 });
    await tab.touch("Move", { x: 102, y: 460 });
    await tab.reaches(({ snakes }) => snakes[0]?.heading === "up");
    await tab.touch("Move", { x: 142, y: 458 });
    await tab.reaches(({ snakes }) => snakes[0]?.heading === "right");
    assert.deepEqual(await tab.page.evaluate(() => [scrollY, visualViewport?.pageTop]), [0, 0]);
  });
}

test("in a duel, each half of the screen steers its own snake", async (t) => {
  const tab = await visit(t, `${SLOW_SNAKE}&mode=duel`, SCREENS.sideways);
  await tab.touch("Start", { x: 100, y: 200 }, { x: 500, y: 200 });
  await tab.touch("Move", { x: 100, y: 160 }, { x: 500, y: 240 });
  await tab.reaches(({ snakes }) => snakes[0]?.heading === "up" && snakes[1]?.heading === "down");
});

for (const [way, device] of Object.entries(SCREENS)) {
  test(`${way}, one thumb boosts in a brawl while the other swipes`, async (t) => {
    const tab = await visit(t, "game=snake&mode=brawl&seed=1&speed=2&height=60", device);
    const [boost, start] = [await tab.middleOf("#fire"), { x: 200, y: 200 }];
    assert.equal(await tab.page.textContent("#fire"), "Boost");
    assert.equal(await tab.page.isVisible("#stick"), false);
    await tab.touch("Start", boost, start);
    await tab.touch("Move", boost, { x: start.x, y: start.y - 40 });
    await tab.reaches(({ snakes: [own] }) => own?.heading === "up" && own.body.length < 6);
  });

  test(`${way}, the stick and fire are held together, and both let go`, async (t) => {
    const tab = await visit(t, SAFE_TANKS, device);
    const [stick, fire] = [await tab.middleOf("#stick"), await tab.middleOf("#fire")];
    const pushed = { x: stick.x - 60, y: stick.y };
    await tab.touch("Start", stick);
    await tab.touch("Move", pushed);
    await tab.touch("Start", pushed, fire);
    const shots = new Set();
    await tab.reaches(({ tanks: [own], missiles }) => {
      missiles.filter(({ owner }) => owner === 0).forEach(({ id }) => shots.add(id));
      return own?.heading === "left" && own.at[0] < 350 && shots.size >= 2;
    });
    await tab.touch("Move", { x: stick.x + 60, y: stick.y }, fire);
    await tab.reaches(({ tanks }) => tanks[0]?.heading === "right");
    await tab.touch("End");
    const idle = await tab.reaches(({ missiles }) => missiles.every(({ owner }) => owner !== 0));
    const later = await tab.reaches(({ tick }) => tick > idle.tick + 10);
    assert.deepEqual(later.tanks[0]?.at, idle.tanks[0]?.at);
    await tab.tap("#super-fire");
    await tab.reaches(({ missiles }) => missiles.filter(({ owner }) => owner === 0).length > 1);
  });

  test(`${way}, every screen is reached by taps, with buttons that fit a thumb`, async (t) => {
    const tab = await visit(t, "", device);
    const awkward = [];
    for (const page of ["Levels", "Editor", "Scores", "Trophies", "Settings", "Help"]) {
      await tab.tap(page);
      await tab.sees(({ title }) => title !== "Coilfire");
      awkward.push(...(await awkwardButtons(tab, (await tab.look()).title)));
      await tab.tap("Back");
      await tab.shows("Coilfire");
    }
    for (const game of ["Tank War", "Snake Sprint", "Snake"]) {
      await tab.tap(game);
      awkward.push(...(await awkwardButtons(tab, "Coilfire")));
      await tab.tap("Play");
      await tab.shows(`${game} (ready)`);
      await tab.tap("#pause");
      awkward.push(...(await awkwardButtons(tab, `${game} (paused)`)));
      await tab.tap("Menu");
    }
    assert.deepEqual(awkward, []);
  });
}

test("no control covers the board or another control, on any phone or tablet", async (t) => {
  const tab = await visit(t, SAFE_TANKS, phone());
  await tab.tap("#fire");
  const sizes = ["320x480", "375x553", "412x839", "820x1180", "640x360", "740x300", "1180x820"];
  for (const size of sizes) {
    const [width = 0, height = 0] = size.split("x").map(Number);
    await tab.page.setViewportSize({ width, height });
    await tab.drawn();
    // Turning the phone has paused it.
    if ((await tab.look()).title !== "Tank War") {
      await tab.tap("Resume");
      // Any sooner, and it would be taken for the second half of a double tap.
      await sleep(450);
      await tab.tap("#fire");
    }
    await tab.shows("Tank War");
    await tab.drawn();
    const faults = await tab.page.$eval("canvas", (canvas) => {
      const ids = ["stick", "fire", "super-fire", "pause"];
      const boxes = ids.map((id) => document.getElementById(id)?.getBoundingClientRect());
      return ids.filter((_, index) => {
        const { x = 0, y = 0, width: side = 0 } = boxes[index] ?? {};
        const [left = 0, top = 0, span = 0] = [x, y, side].map((at) => at * devicePixelRatio);
        const under = canvas.getContext("2d")?.getImageData(left, top, span, span).data ?? [];
        const touches = boxes.slice(0, index).some((other) => {
          const gap = ((other?.width ?? 0) - side) / 2;
          const apart = Math.hypot((other?.x ?? 0) - x + gap, (other?.y ?? 0) - y + gap);
          return apart < side + gap;
        });
        return touches || under.some((byte, at) => byte !== under[at % 4]);
      });
    });
    assert.deepEqual(faults, [], size);
  }
});

test("a tap on Pause does not also press the button that takes its place", async (t) => {
  const tab = await visit(t, SAFE_TANKS, phone());
  await tab.tap("#fire");
  await tab.touch("Start", await tab.middleOf("#pause"));
  await tab.shows("Tank War (paused)");
  await tab.touch("End");
  await tab.drawn();
  assert.ok(await tab.page.isHidden("#sharing"));
  await sleep(450);
  await tab.tap("#more");
  await tab.page.waitForSelector("#sharing");
});

test("taps that go on after the last shot press nothing on the result", async (t) => {
  const tab = await visit(t, "game=tanks&seed=5&player_hp=1&enemy_fire_odds=1", phone());
  await tab.tap("#fire");
  // In the page, so that a slow machine leaves no long gap between the taps.
  const titles = await (
    await tab.arcade()
  ).evaluate((arcade) => {
    let now = performance.now();
    const tap = () => {
      const [x = 0, y = 0] = arcade.place_of("Watch") ?? [];
      arcade.finger_down(1, x + 9, y + 9, now);
      arcade.finger_up(1, false, now);
    };
    const step = () => arcade.frame((now += 150), 720, 1280, 2);
    for (let turn = 0; turn < 2000 && arcade.is_playing(); turn++, step()) {
      arcade.stick(Math.cos(turn / 9), Math.sin(turn / 9), now);
      for (const down of [true, false]) arcade.trigger(false, down, now);
    }
    for (let taps = 0; taps < 15; taps++, step()) tap();
    const during = arcade.title();
    for (let rest = 0; rest < 4; rest++) step();
    tap();
    return [during, arcade.title()];
  });
  assert.deepEqual(titles, ["Tank War (game over) - Coilfire", "Replay - Coilfire"]);
});

test("two fingers enlarge the editor's map and paint nothing, and one paints", async (t) => {
  const tab = await visit(t, "", phone());
  await tab.tap("Editor");
  const text = async () =>
    (await tab.arcade()).evaluate((own) => new TextDecoder().decode(own.offers()[0]?.bytes));
  const stroke = async () => {
    await tab.drawn();
    await tab.touch("Start", { x: 120, y: 300 });
    await tab.touch("Move", { x: 240, y: 300 });
    await tab.touch("End");
    await tab.drawn();
    const walls = (await text()).split("#").length - 1;
    await tab.tap("Undo");
    return walls;
  };
  const [blank, wide] = [await text(), await stroke()];
  await tab.touch("Start", { x: 160, y: 280 }, { x: 200, y: 280 });
  await tab.touch("Move", { x: 100, y: 280 }, { x: 260, y: 280 });
  await tab.touch("End");
  await tab.drawn();
  assert.equal(await text(), blank);
  const close = await stroke();
  assert.ok(close >= 2 && close * 2 < wide, `${close} cells against ${wide}`);
});

test("a phone's Back pauses the game, then leaves it, and then is the browser's", async (t) => {
  const tab = await visit(t, SAFE_TANKS, phone());
  const watchers = await tab.page.evaluateHandle(() => {
    /** @type {{ requestClose(): void }[]} */
    const made = [];
    const construct = (/** @type {Function} */ own) =>
      made[made.push(Reflect.construct(own, [])) - 1] ?? {};
    Reflect.set(
      window,
      "CloseWatcher",
      new Proxy(Reflect.get(window, "CloseWatcher"), { construct }),
    );
    return made;
  });
  await tab.tap("#fire");
  for (const title of ["Tank War (paused)", "Coilfire"]) {
    await watchers.evaluate((made) => made.shift()?.requestClose());
    await tab.shows(title);
  }
  assert.equal(await watchers.evaluate((made) => made.length), 0);
});

test("a name is asked for by the browser, which can bring up a keyboard", async (t) => {
  const tab = await visit(t, "", phone());
  tab.page.once("dialog", (question) => question.accept("Zoë"));
  await tab.tap("Settings", "Name");
  await tab.page.waitForFunction(() => localStorage["coilfire/settings.toml"]);
  const file = await tab.page.evaluate(() => localStorage["coilfire/settings.toml"]);
  assert.match(Buffer.from(file, "base64").toString(), /name = "ZOË"/);
});
