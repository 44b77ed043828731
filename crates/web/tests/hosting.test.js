import assert from "node:assert/strict";
import { appendFile, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { plainProfile } from "./rig/browser.js";
import { newProfile, openTab, scoreInSnake, scorers, visit } from "./rig/index.js";
import { host } from "./rig/site.js";
import { until } from "./rig/tab.js";

/** @import { Tab } from "./rig/tab.js" */

const NEXT = "v-next";

/**
 * @param {Tab} tab
 * @returns {Promise<unknown>}
 */
function keptForOffline(tab) {
  return until(() =>
    tab.page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"),
  );
}

/**
 * @param {Tab} tab
 * @returns {Promise<string[]>} The versions that the page's files came from.
 */
async function versionsLoaded(tab) {
  const urls = await tab.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  return [...new Set(urls.flatMap((url) => /\/(v-\w+)\//.exec(url)?.[1] ?? []))];
}

/**
 * Puts another version in the place of the one in `folder`.
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function publishNext(folder) {
  const old = (await readdir(folder)).find((name) => name.startsWith("v-"));
  assert.ok(old);
  await rename(join(folder, old), join(folder, NEXT));
  await appendFile(join(folder, NEXT, "coilfire.js"), 'document.body.dataset["next"] = "yes";');
  for (const file of ["index.html", "worker.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, NEXT));
  }
}

for (const path of ["", "some/deep/path/"]) {
  test(`at /${path} it asks for nothing outside its folder, and plays with the host gone`, async (t) => {
    const [profile, site] = [await newProfile(t), await host(t, path)];
    /** @type {string[]} */
    const asked = [];
    profile.on("request", (request) => asked.push(request.url()));
    const first = await openTab(t, profile, site.url);
    await keptForOffline(first);
    // It makes a cache tell a module's request from the worker's own.
    assert.equal((await fetch(site.url)).headers.get("Vary"), "Origin");
    await first.devtools.send("Network.clearBrowserCache");
    await first.page.close();
    await site.stop();
    await scoreInSnake(await openTab(t, profile, site.url));
    await (
      await openTab(t, profile, `${site.url}index.html?from=mail#game=tanks`)
    ).shows("Tank War (ready)");
    assert.ok(asked.some((url) => url.endsWith(".wasm")));
    assert.deepEqual(
      asked.filter((url) => !url.startsWith(site.url)),
      [],
    );
  });
}

test("it starts on a host that does not know WebAssembly's type", async (t) => {
  const [profile, { url }] = await Promise.all([newProfile(t), host(t)]);
  await profile.route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  const tab = await openTab(t, profile, url);
  await tab.sees(({ buttons }) => buttons.includes("Play"));
});

test("the page links to the licences of its fonts and crates", async (t) => {
  const tab = await visit(t);
  const text = await tab.page.$eval("a", async ({ href }) => (await fetch(href)).text());
  assert.match(text, /SIL Open Font License/);
  assert.match(text, /^wasm-bindgen v/m);
});

test("the browser finds it fit to install", async (t) => {
  const site = await host(t, "arcade/");
  const tab = await openTab(t, await plainProfile(t), site.url);
  const { errors, manifest } = await tab.devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], site.url, site.url]);
  assert.deepEqual(await tab.devtools.send("Page.getInstallabilityErrors"), {
    installabilityErrors: [],
  });
});

test("one reload after an update loads only the new version, and keeps what was stored", async (t) => {
  const site = await host(t);
  const tab = await openTab(t, await newProfile(t), site.url);
  await keptForOffline(tab);
  await scoreInSnake(tab);
  await publishNext(site.folder);
  const expectNext = async () => {
    await tab.reload();
    assert.deepEqual(await versionsLoaded(tab), [NEXT]);
    assert.equal(await tab.page.getAttribute("body", "data-next"), "yes");
    assert.deepEqual(await scorers(tab), ["PLAYER"]);
  };
  await expectNext();
  const kept = () => tab.page.evaluate(() => caches.keys());
  await until(kept, (names) => names.length === 1 && names[0]?.endsWith(NEXT));
  await site.stop();
  await expectNext();
});

test("an update that lacks a file leaves the old version whole for offline play", async (t) => {
  const site = await host(t);
  const tab = await openTab(t, await newProfile(t), site.url);
  await keptForOffline(tab);
  const old = await versionsLoaded(tab);
  await publishNext(site.folder);
  await rm(join(site.folder, NEXT, "coilfire_bg.wasm"));
  await tab.page.reload();
  await tab.page.getByText("Coilfire cannot start").waitFor();
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until(() =>
    tab.page.evaluate(async () => !(await navigator.serviceWorker.ready).installing),
  );
  await site.stop();
  await tab.reload();
  assert.deepEqual(await versionsLoaded(tab), old);
});
