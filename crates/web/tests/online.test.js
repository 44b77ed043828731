import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile, openTab, phone, visit } from "./rig/index.js";
import { Machine } from "./rig/native.js";
import { until } from "./rig/tab.js";

/** Nobody reaches a wall, and the clock ends the only round. */
const THREE_SNAKES = [
  "snake --mode duel --set players=3 --seed 1 --set width=120 --set height=120 --set speed=2",
  "--set lives=1 --set level_seconds=20",
].join(" ");

test("a browser plays a window and a terminal, with a phone watching", async (t) => {
  const machine = await Machine.start(t);
  const address = await machine.serve();
  const terminal = await machine.terminal(
    `host ${THREE_SNAKES} --server ${address} --record t.replay`,
  );
  const [link] = (await until(async () => /http:\S+#room=\w+/.exec(await terminal.text()))) ?? [];
  assert.ok(link);
  const window = await machine.window(`join ${link} --name WINDOW --record w.replay`);
  await until(terminal.text, (text) => text.includes("WINDOW"));
  const browser = await openTab(t, await newProfile(t), link);
  await browser.shows("Room");
  const watcher = await openTab(t, await newProfile(t, phone()), link);
  await watcher.shows("Room");
  await terminal.press("Enter");

  const start = await watcher.reaches(({ tick }) => tick > 0);
  const players = [terminal.press, window.press, browser.press.bind(browser)];
  for (const [seat, press] of players.entries()) {
    // Toward the middle, across the way that it began.
    const { heading, body } = start.snakes[seat] ?? assert.fail();
    const [x = 0, y = 0] = body[0] ?? [];
    const isLevel = ["left", "right"].includes(heading);
    const key = isLevel ? (y < 60 ? "Down" : "Up") : x < 60 ? "Right" : "Left";
    await press(seat === 2 ? `Arrow${key}` : key);
    await watcher.reaches(({ snakes }) => snakes[seat]?.heading === key.toLowerCase());
  }

  const { state } = await browser.shows("Snake (game over)");
  assert.equal((await watcher.shows("Snake (game over)")).state?.hash, state?.hash);
  for (const file of ["t.replay", "w.replay"]) {
    const verify = () => machine.run(`replay ${file} --verify`).catch(() => "");
    assert.equal(JSON.parse(await until(verify)).hash, state?.hash);
  }
});

test("a reload has the same seat, a second tab has another, and leaving clears the link", async (t) => {
  const [profile, machine] = [await newProfile(t), await Machine.start(t)];
  const host = await openTab(t, profile, await machine.serve());
  await host.click("Tank War", "Together", "Online", "Host a room");
  await host.shows("Room");
  const link = host.page.url();
  const guest = await openTab(t, profile, link);
  await guest.sees(({ buttons }) => buttons.includes("You: PLAYER 2"));
  await guest.reload();
  await guest.sees(({ buttons }) => buttons.includes("You: PLAYER 2"));
  await host.click("Start");
  await guest.shows("Tank War (online)");
  await guest.reload();
  await guest.shows("Tank War (online)");
  await guest.press("Escape");
  await guest.click("Leave");
  await guest.shows("Coilfire");
  assert.deepEqual([host.page.url(), guest.page.url()], [link, link.split("#")[0]]);
});

test("a new tab has the seat of one that was closed, and on a phone that of any", async (t) => {
  const [desktop, machine] = [await newProfile(t), await Machine.start(t)];
  const host = await openTab(t, desktop, await machine.serve());
  await host.click("Together", "Online", "Host a room");
  await host.shows("Room");
  const link = host.page.url();
  /** @param {import("playwright-core").BrowserContext} profile */
  const joinSecondSeat = async (profile) => {
    const tab = await openTab(t, profile, link);
    await tab.sees(({ buttons }) => buttons.includes("You: PLAYER 2"));
    return tab;
  };
  await (await joinSecondSeat(desktop)).page.goto("about:blank");
  await (await joinSecondSeat(desktop)).click("Leave");
  await host.sees(({ buttons }) => buttons.includes("Blue"));
  const mobile = await newProfile(t, phone());
  await joinSecondSeat(mobile);
  await joinSecondSeat(mobile);
});

test("on a static host, a room's link and Online say what is needed", async (t) => {
  const tab = await visit(t, "room=0123456789");
  await tab.dismiss(/coilfire serve/);
  await tab.click("Together", "Online");
  assert.deepEqual((await tab.shows("Online")).buttons, ["Back"]);
});
