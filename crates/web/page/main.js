import init, { Arcade } from "./coilfire.js";
import { Display } from "./display.js";
import { causeOf, element } from "./dom.js";
import { listen } from "./input.js";
import { share } from "./sharing.js";

const status = element("status", HTMLElement);

/** @returns {Promise<{ arcade: Arcade, display: Display }>} */
async function start() {
  const { memory } = await init();
  const [entropy = 0] = crypto.getRandomValues(new Uint32Array(1));
  const arcade = new Arcade(entropy, performance.timeOrigin / 1000);
  const display = new Display(arcade, memory);
  listen(arcade, display);
  share(arcade, display);

  /** @param {boolean} here */
  const attend = (here) => {
    if (here) arcade.stir();
    else arcade.leave(performance.now());
    // A hidden page gets no animation frames, and its title should say "paused".
    display.draw();
  };
  document.addEventListener("visibilitychange", () => attend(!document.hidden));
  addEventListener("focus", () => attend(true));
  addEventListener("blur", () => attend(false));
  addEventListener("pagehide", () => attend(false));

  status.hidden = true;
  performance.mark("menu");
  // Without it, as on plain HTTP, the page only cannot work offline.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
  return { arcade, display };
}

/** For scripts that drive the page. */
export const running = start();
running.catch((/** @type {unknown} */ error) => {
  status.textContent = `Coilfire cannot start in this browser: ${causeOf(error)}`;
});
