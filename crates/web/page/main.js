// On a line of its own, since the build keeps a default import and drops the named ones.
import init from "./coilfire.js";
import { Arcade } from "./coilfire.js";
import { Display } from "./display.js";
import { causeOf, element } from "./dom.js";
import { listenToGamepads } from "./gamepads.js";
import { listen } from "./input.js";
import { sockets } from "./network.js";
import { share } from "./sharing.js";

const SETTLING_MS = 200;
const status = element("status", HTMLElement);

/** @returns {Promise<{ arcade: Arcade, display: Display }>} */
async function start() {
  const { memory } = await init();
  const [entropy = 0] = crypto.getRandomValues(new Uint32Array(1));
  const handheld = matchMedia("(pointer: coarse)").matches;
  document.body.dataset["touch"] = String(handheld);
  const isMac = navigator.userAgent.includes("Macintosh");
  const arcade = new Arcade(entropy, handheld, isMac, [...navigator.languages]);
  const display = new Display(arcade, memory);
  listen(arcade, display);
  share(arcade, display);
  followAttention(arcade, display);
  status.hidden = true;
  performance.mark("menu");
  // Each makes the browser start a thread, which the first picture should not wait for.
  setTimeout(() => listenToGamepads(arcade, display), SETTLING_MS);
  setTimeout(keepForOffline, SETTLING_MS);
  return { arcade, display };
}

/**
 * @param {Arcade} arcade
 * @param {Display} display
 * @returns {void}
 */
function followAttention(arcade, display) {
  /** @param {boolean} here */
  const attend = (here) => {
    if (here) arcade.wake(performance.now());
    else arcade.leave(performance.now());
    // A hidden page gets no animation frames, and its title should say "paused".
    display.draw();
  };
  /** @type {string | undefined} What ran out unseen, such as word of a save that failed. */
  let missed = document.hidden ? arcade.notice() : undefined;
  document.addEventListener("visibilitychange", () => {
    attend(!document.hidden);
    if (document.hidden) missed = arcade.notice();
    else if (missed && !arcade.notice()) arcade.announce(missed);
    display.refresh();
  });
  // Or a hidden page would fall silent, and lose its place in a room.
  sockets.addEventListener("news", () => document.hidden && display.draw());
  addEventListener("focus", () => attend(true));
  addEventListener("blur", () => attend(false));
  addEventListener("beforeunload", (event) => {
    attend(false);
    // The browser then asks whether to leave.
    if (arcade.has_unsaved_work()) event.preventDefault();
  });
  addEventListener("pagehide", () => attend(false));
}

/** @returns {Promise<void>} */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("worker.js");
  } catch {
    // On plain HTTP, or with storage blocked, the page only cannot work offline.
  }
}

/** For scripts that drive the page. */
export const running = start();
running.catch((/** @type {unknown} */ error) => {
  status.textContent = `Coilfire cannot start: ${causeOf(error)}`;
});
