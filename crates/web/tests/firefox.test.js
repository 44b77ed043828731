// The shipped page in a second engine: the module, the canvas, keys, text, storage and the worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Firefox, KEYS } from "./rig/firefox.js";
import { SHIPPED_PAGE, host } from "./rig/site.js";
import { until } from "./rig/tab.js";

const GAMES = { snake: "Snake", sprint: "Snake Sprint", tanks: "Tank War" };

test("Firefox takes a name, plays every game, and goes on with the host gone", async (t) => {
  const site = await host(t, "", SHIPPED_PAGE);
  const firefox = await Firefox.launch(t);
  await firefox.send("Navigate", { url: site.url });
  await until(() => firefox.evaluate(() => document.getElementById("status")?.hidden));

  const { up, left, enter, escape } = KEYS;
  await firefox.press(up + up + left + left + enter);
  await firefox.shows("Settings");
  await firefox.press(`${enter}Go é1!${enter}`);
  const file = await until(() => firefox.evaluate(() => localStorage["coilfire/settings.toml"]));
  assert.match(Buffer.from(file, "base64").toString(), /name = "GO É1!"/);

  const picture = () => firefox.evaluate(() => document.querySelector("canvas")?.toDataURL());
  for (const [id, name] of Object.entries(GAMES)) {
    await firefox.send("Navigate", { url: `${site.url}#game=${id}&seed=1` });
    await firefox.shows(`${name} (ready)`);
    const waiting = await picture();
    await firefox.press(` ${escape}`);
    await firefox.shows(`${name} (paused)`);
    assert.notEqual(await picture(), waiting);
  }

  await until(() => firefox.evaluate(() => navigator.serviceWorker.controller !== null));
  await site.stop();
  await firefox.send("Navigate", { url: `${site.url}index.html#game=snake&seed=45` });
  await firefox.shows("Snake (ready)");
  await firefox.press(" ");
  await firefox.shows("Snake (game over)");
});
