import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { crc32, deflateRawSync, deflateSync, inflateRawSync } from "node:zlib";
import {
  SAFE_TANKS,
  level,
  newProfile,
  openTab,
  scoreInSnake,
  turnTo,
  visit,
} from "./rig/index.js";
import { WORKSPACE } from "./rig/site.js";

/** @import { TestContext } from "node:test" */
/** @import { Tab } from "./rig/tab.js" */

const REPLAYS = join(WORKSPACE, "tests/stored/replays");
const SNAKE_REPLAY = join(REPLAYS, "snake-classic-a6a2223e11e7e40e.replay");
const MARKUP = "<img src=x id=owned>";

/** @type {(text: string) => string} */
const levelLink = (text) => `level=${deflateSync(text).toString("base64url")}`;

/**
 * Copies a link, and opens it as somebody else.
 * @param {TestContext} t
 * @param {Tab} tab
 * @param {string} what
 * @returns {Promise<Tab>}
 */
async function sendLink(t, tab, what) {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.click("#more");
  await tab.page.getByText(`Copy a link to this ${what}`).click();
  await tab.dismiss(/copied/);
  return openTab(
    t,
    await newProfile(t),
    await tab.page.evaluate(() => navigator.clipboard.readText()),
  );
}

/**
 * @param {Tab} tab
 * @param {string} what
 * @returns {Promise<{ name: string, bytes: Buffer }>}
 */
async function download(tab, what) {
  await tab.page.click("#more");
  const button = tab.page.getByText(`Download this ${what}`);
  const [file] = await Promise.all([tab.page.waitForEvent("download"), button.click()]);
  await tab.page.click("#close");
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/**
 * @param {Tab} tab
 * @param {Buffer} replay
 * @returns {Promise<string>} The hash that the module reaches by playing it.
 */
function finalHash(tab, replay) {
  return tab.page.evaluate(async (base64) => {
    const { verify } = await import(document.scripts[0]?.src ?? "");
    return JSON.parse(verify(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)))).hash;
  }, replay.toString("base64"));
}

test("every stored replay ends in the hash that it has natively", async (t) => {
  const [tab, names] = [await visit(t), await readdir(REPLAYS)];
  assert.ok(names.length >= 7);
  for (const name of names) {
    const hash = await finalHash(tab, await readFile(join(REPLAYS, name)));
    assert.ok(name.endsWith(`-${hash}.replay`), `${name} ends in ${hash}`);
  }
});

test("a link carries a game, its mode, its seed and its rules", async (t) => {
  const tab = await visit(t, "game=snake&mode=duel&seed=7&width=30");
  const { state } = await tab.shows("Snake (ready)");
  assert.deepEqual([state?.width, state?.snakes.length], [30, 2]);
  assert.deepEqual((await (await sendLink(t, tab, "board")).look()).state, state);
});

test("a level comes by the picker, and goes as a link and as a download", async (t) => {
  const tab = await visit(t);
  await tab.pick("mine.txt", level("Mine"));
  const { state } = await tab.shows("Snake (ready)");
  assert.deepEqual(state?.walls, [
    [4, 3],
    [5, 3],
  ]);
  assert.deepEqual((await (await sendLink(t, tab, "level")).look()).state?.walls, state.walls);
  assert.equal((await download(tab, "level")).bytes.toString(), level("Mine"));
});

test("a game goes as a download and as a link, and comes back by the picker", async (t) => {
  const tab = await visit(t);
  await scoreInSnake(tab);
  const file = await download(tab, "replay");
  assert.equal(file.name, "snake-classic-45.replay");
  assert.equal(await finalHash(tab, file.bytes), (await tab.look()).state?.hash);
  const friend = await sendLink(t, tab, "replay");
  await friend.shows("Replay");
  assert.deepEqual(await download(friend, "replay"), file);
  await tab.pick(file.name, file.bytes);
  await tab.shows("Replay");
});

test("a dropped replay opens over a running game, which waits", async (t) => {
  const tab = await visit(t, SAFE_TANKS);
  await tab.press("Space");
  const data = { items: [], files: [SNAKE_REPLAY], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await tab.devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
  await tab.shows("Replay");
  await tab.press("Escape");
  await tab.shows("Tank War (paused)");
});

test("a damaged or oversized link gets a message, and pauses the game under it", async (t) => {
  const tab = await visit(t, "nonsense");
  await tab.dismiss(/^Cannot open this link: expected game=/);
  await tab.follow(SAFE_TANKS);
  await tab.press("Space");
  const replay = (await readFile(SNAKE_REPLAY)).toString("base64url");
  /** @type {[string, RegExp][]} */
  const cases = [
    ["game=chess", /unknown game/],
    ["game=snake&mode=%ff", /mode/],
    ["game=snake&seed=-1", /seed/],
    ["game=snake&width=99999999999", /width/],
    [`replay=${replay.slice(0, 200)}`, /damaged/],
    [levelLink(level("Cut")).slice(0, -8), /damaged/],
    [levelLink(".".repeat(8_000_000)), /over the limit/],
    [`replay=${"A".repeat(100_000)}`, /over the limit of 16000/],
  ];
  for (const [link, cause] of cases) {
    await tab.follow(link);
    await tab.dismiss(cause);
    assert.equal((await tab.look()).title, "Tank War (paused)");
  }
});

/** @type {(number: number) => number[]} */
const leb128 = (number) =>
  number < 128 ? [number] : [(number % 128) | 128, ...leb128(number >> 7)];

test("a short link that holds days of battle shows its progress, and can be cancelled", async (t) => {
  const [tab, ticks] = [await visit(t, "game=tanks&enemy_damage=0&enemy_fire_odds=1"), 9_000_000];
  await tab.press("Space");
  await tab.reaches(({ tick }) => tick > 0);
  const own = await (
    await tab.arcade()
  ).evaluate((arcade) => [...(arcade.offers()[0]?.bytes ?? [])]);
  const body = inflateRawSync(Buffer.from(own.slice(12, -4))).toString("latin1");
  const header = (/\{"setup.*"hash":"?\w+"?\}\}/.exec(body)?.[0] ?? "").replace(
    /"ticks":\d+/,
    `"ticks":${ticks}`,
  );
  const long = [...leb128(header.length), ...Buffer.from(header), 1, 0, 1, ...leb128(ticks)];
  const file = Buffer.from([...own.slice(0, 12), ...deflateRawSync(Buffer.from(long)), 0, 0, 0, 0]);
  file.writeUInt32LE(crc32(file.subarray(0, -4)), file.length - 4);
  await tab.follow(`replay=${file.toString("base64url")}`);
  await tab.shows("Loading");
  await tab.press("Escape");
  await tab.shows("Tank War (paused)");
});

test("a damaged or oversized file gets a message that names it", async (t) => {
  const [tab, replay] = [await visit(t), await readFile(SNAKE_REPLAY)];
  /** @type {[string, string | Buffer, RegExp][]} */
  const cases = [
    ["empty", "", /open empty: it is empty/],
    ["cut", replay.subarray(0, 100), /open cut: .*damaged/],
    ["noise", Buffer.alloc(1000, 0xfe), /open noise: it is no replay/],
    ["typo", level("Typo").replace("##", "#?"), /open typo: .*line 7/],
    ["long", level("Long").repeat(20_000), /open long: .*bytes/],
    ["huge", Buffer.alloc(2 ** 24 + 1), /open huge: it is over the limit/],
  ];
  for (const [name, content, message] of cases) {
    await tab.pick(name, content);
    await tab.dismiss(message);
  }
  await tab.press("Enter");
  await tab.shows("Snake (ready)");
});

test("names that look like HTML stay text", async (t) => {
  const tab = await visit(t);
  const added = await tab.page.evaluateHandle(() => {
    /** @type {Element[]} */
    const found = [];
    const observer = new MutationObserver(() => found.push(...document.querySelectorAll("img")));
    observer.observe(document, { childList: true, subtree: true });
    return found;
  });
  await tab.pick(MARKUP, "nothing");
  await tab.dismiss(new RegExp(`open ${MARKUP}:`));
  await tab.follow(levelLink(level("Fine").replace("snake", MARKUP)));
  await tab.dismiss(new RegExp(MARKUP));
  await tab.pick("level.txt", level(MARKUP));
  await tab.shows("Snake (ready)");
  await tab.press("Escape");
  await tab.click("Menu", "Levels");
  await turnTo(tab, MARKUP);
  assert.equal(await added.evaluate((found) => found.length), 0);
});
