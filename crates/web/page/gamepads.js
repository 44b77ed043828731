// Gamepads, handed to the arcade. A browser sends no event for a button, so they are polled.

import { wakeAudio } from "./audio.js";

/** @import { Arcade } from "./coilfire.js" */
/** @import { Display } from "./display.js" */

const PLAYING_POLL_MS = 8;
/** Shorter than the quickest tap, and long enough to cost a paused game next to nothing. */
const IDLE_POLL_MS = 40;
const BUTTONS = 16;
/** A stick is reported in steps this fine, so that the noise of one at rest draws no frames. */
const STICK_STEPS = 20;
/** Chromium writes `(Vendor: 054c Product: 09cc)` in a pad's id, and Firefox `54c-9cc-`. */
const VENDOR = /(?:Vendor: |^(?=\w+-\w+-))([0-9a-f]{1,4})\b/;

/** @returns {Gamepad[]} */
function pluggedIn() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // A frame may be denied pads, and some browsers offer none over plain HTTP.
    return [];
  }
}

/**
 * @param {Gamepad} pad
 * @returns {[number, number, number]} The buttons as bits, and the left stick.
 */
function stateOf(pad) {
  const buttons = pad.buttons.slice(0, BUTTONS);
  const bits = buttons.reduce((sum, { pressed }, index) => sum | (Number(pressed) << index), 0);
  const [x = 0, y = 0] = pad.axes.map((axis) => Math.round(axis * STICK_STEPS) / STICK_STEPS);
  return [bits, x, y];
}

/**
 * @param {Arcade} arcade
 * @param {Display} display
 * @returns {void}
 */
export function listenToGamepads(arcade, display) {
  /** @type {Map<number, { name: string, state: string }>} What the arcade was last told. */
  const known = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {Gamepad} pad */
  const report = (pad) => {
    const [now, state, before] = [performance.now(), stateOf(pad), known.get(pad.index)];
    if (before?.state === String(state)) return;
    if (!before) {
      arcade.plug_in(pad.index, pad.id, parseInt(VENDOR.exec(pad.id)?.[1] ?? "0", 16), now);
    }
    known.set(pad.index, { name: pad.id, state: String(state) });
    // A browser may report pads to a page that is in sight while another program has the focus.
    const dialog = document.querySelector("dialog");
    const hasFocus = document.hasFocus() && !dialog?.open;
    if (state[0] && document.hasFocus()) dialog?.close();
    if (state[0] && hasFocus) {
      document.body.dataset["touch"] = "false";
      arcade.set_touch(false);
      wakeAudio();
    }
    arcade.gamepad(pad.index, ...state, hasFocus, now);
    display.refresh();
  };

  const poll = () => {
    const pads = pluggedIn();
    for (const [index, { name }] of known) {
      if (pads.some((pad) => pad.index === index && pad.id === name)) continue;
      known.delete(index);
      arcade.unplug(index, performance.now());
      display.refresh();
    }
    pads.forEach(report);
    for (const index of arcade.rumbles()) {
      const effect = { duration: arcade.rumble_ms(), strongMagnitude: 0.75, weakMagnitude: 0.4 };
      const motor = pads.find((pad) => pad.index === index)?.vibrationActuator;
      // Not every browser has one, and some have one that refuses.
      motor?.playEffect?.("dual-rumble", effect).catch(() => undefined);
    }
    clearTimeout(timer);
    if (pads.length > 0 && !document.hidden) {
      timer = setTimeout(poll, arcade.is_playing() ? PLAYING_POLL_MS : IDLE_POLL_MS);
    }
  };

  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", poll);
  document.addEventListener("visibilitychange", poll);
  // After a reload the pads may be there already.
  poll();
}
