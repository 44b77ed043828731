// Keys, the mouse and fingers, handed to the arcade.

import { isAudioAsleep, wakeAudio } from "./audio.js";
import { element } from "./dom.js";
import { askWithoutKeyboard, listenToTyping, makesText } from "./typing.js";

/** @import { Arcade } from "./coilfire.js" */
/** @import { Display } from "./display.js" */

const now = () => performance.now();
/** @type {readonly ("pointerup" | "pointercancel")[]} */
const LIFTS = ["pointerup", "pointercancel"];
/** A wheel's notch is at least this many pixels. A trackpad sends them a few at a time. */
const NOTCH = 40;
/** A sound device that may wake has done so by then. */
const WAKING_MS = 1000;
/** With Ctrl these are no shortcuts of a browser's, and the player may still be firing. */
const GAME_KEYS = /^(Control|F2|Enter|Escape| |Arrow.*)$/;

/**
 * @param {Arcade} arcade
 * @param {Display} display
 * @returns {void}
 */
export function listen(arcade, display) {
  /** @param {boolean} touch */
  const setTouch = (touch) => {
    document.body.dataset["touch"] = String(touch);
    arcade.set_touch(touch);
  };
  addEventListener("keydown", () => setTouch(false), true);
  addEventListener("pointerdown", (event) => setTouch(event.pointerType !== "mouse"), true);
  for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend", "click"]) {
    addEventListener(gesture, wakeAudio, true);
  }
  for (const change of ["keydown", "keyup", "pointerdown", "pointermove", "wheel", ...LIFTS]) {
    addEventListener(change, () => display.refresh());
  }
  listenToKeys(arcade);
  listenToTyping(arcade, display);
  askForTap(arcade, display);
  listenToCanvas(arcade, display);
  listenToStick(arcade);
  listenToTriggers(arcade);
  listenToBack(arcade, display);
  // On iOS nothing else keeps a held finger from bringing up the magnifier.
  for (const part of document.querySelectorAll("#screen, #stick, .trigger")) {
    part.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }
  const pause = element("pause", HTMLButtonElement);
  // Not a click, which a browser leaves out while another finger is on the stick.
  pause.addEventListener("pointerdown", () => arcade.pause(now()));
  // Or the click would go to the button that has taken its place.
  pause.addEventListener("touchend", (event) => event.preventDefault());
}

/**
 * @param {Arcade} arcade
 * @returns {void}
 */
function listenToKeys(arcade) {
  const more = element("more", HTMLButtonElement);
  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const down = event.type === "keydown";
    // Ctrl fires, so in a running game it makes no shortcut of the keys beside it.
    const isGameKey = GAME_KEYS.test(event.key) || arcade.is_playing();
    const shortcut = event.ctrlKey && !isGameKey;
    if (down && document.querySelector("dialog[open]")) return;
    if (down && (event.altKey || event.metaKey || shortcut)) {
      if (!event.altKey && arcade.shortcut(event.code, event.key, now())) event.preventDefault();
      return;
    }
    if (down && makesText(event)) return;
    // Tab is the arcade's, so Shift+Tab is the way to the page's own button.
    if (event.key === "Tab" && event.shiftKey) return;
    if (event.target === more && ["Enter", " "].includes(event.key)) return;
    // A gamepad may have opened a field, which gets the focus only after this key.
    if (down && arcade.is_typing() && event.key.length === 1) return;
    if (arcade.key(event.code, event.key, down, event.repeat, now()) && down)
      event.preventDefault();
  };
  // A page cannot stop Ctrl+W, and on some layouts a steering key is W. It can only ask first.
  let isCtrlDown = false;
  /** @param {KeyboardEvent} event */
  const noteCtrl = (event) => (isCtrlDown = event.ctrlKey);
  addEventListener("keydown", noteCtrl);
  addEventListener("keyup", noteCtrl);
  addEventListener("beforeunload", (event) => {
    if (isCtrlDown && arcade.is_playing()) event.preventDefault();
  });
  addEventListener("keydown", handle);
  addEventListener("keyup", handle);
}

/**
 * @param {Arcade} arcade
 * @param {Display} display
 * @returns {void}
 */
function listenToCanvas(arcade, display) {
  const { canvas } = display;
  /** @type {(event: PointerEvent) => [number, number]} */
  const place = (event) => [event.clientX * display.density, event.clientY * display.density];
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType !== "mouse") arcade.finger_down(event.pointerId, ...place(event), now());
    else if (event.button === 0) arcade.click(...place(event), now());
  });
  canvas.addEventListener("pointermove", (event) => {
    const pressed = (event.buttons & 1) === 1;
    if (event.pointerType === "mouse") arcade.hover(...place(event), pressed, now());
    else arcade.finger_move(event.pointerId, ...place(event), now());
  });
  for (const lift of LIFTS) {
    canvas.addEventListener(lift, (event) => {
      if (event.pointerType === "mouse") return arcade.pointer_up(now());
      arcade.finger_up(event.pointerId, lift === "pointercancel", now());
      askWithoutKeyboard(arcade);
    });
  }
  let turned = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    turned += event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : NOTCH);
    if (Math.abs(turned) < NOTCH) return;
    arcade.scroll(turned > 0, now());
    turned = 0;
  };
  canvas.addEventListener("wheel", turn, { passive: true });
  addEventListener("contextmenu", (event) => {
    if (arcade.controls() !== "none") event.preventDefault();
  });
}

/**
 * iOS allows sound after a tap but not after a swipe, and a game from a link needs only swipes.
 * @param {Arcade} arcade
 * @param {Display} display
 * @returns {void}
 */
function askForTap(arcade, display) {
  const ask = () => {
    if (isAudioAsleep()) arcade.ask_for_tap();
    display.refresh();
  };
  addEventListener("touchend", () => setTimeout(ask, WAKING_MS), { once: true });
}

/**
 * Android's Back is also a swipe from the edge, which must not throw a player off the page.
 * @param {Arcade} arcade
 * @param {Display} display
 * @returns {void}
 */
function listenToBack(arcade, display) {
  /** @typedef {EventTarget & { destroy(): void }} Watcher */
  /** @type {Watcher | undefined} */
  let watcher;
  const keepWatch = () => {
    /** @type {(new () => Watcher) | undefined} Not every browser has it. */
    const CloseWatcher = Reflect.get(window, "CloseWatcher");
    if (!arcade.can_go_back()) {
      watcher?.destroy();
      watcher = undefined;
    } else if (CloseWatcher && !watcher && !document.querySelector("dialog[open]")) {
      watcher = new CloseWatcher();
      watcher.addEventListener("close", () => {
        watcher = undefined;
        arcade.go_back(now());
        display.refresh();
        keepWatch();
      });
    }
  };
  addEventListener("pointerup", (event) => event.pointerType !== "mouse" && keepWatch());
}

/**
 * @param {Arcade} arcade
 * @returns {void}
 */
function listenToStick(arcade) {
  const [stick, knob] = [element("stick", HTMLElement), element("knob", HTMLElement)];
  /** @type {(x: number, y: number) => void} */
  const push = (x, y) => {
    const reach = 68 / Math.max(1, Math.hypot(x, y));
    knob.style.translate = `${x * reach}% ${y * reach}%`;
    arcade.stick(x, y, now());
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.type === "pointerdown") stick.setPointerCapture(event.pointerId);
    if (!stick.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = stick.getBoundingClientRect();
    const radius = width / 2;
    push((event.clientX - left) / radius - 1, (event.clientY - top) / radius - 1);
  };
  stick.addEventListener("pointerdown", follow);
  stick.addEventListener("pointermove", follow);
  for (const lift of LIFTS) stick.addEventListener(lift, () => push(0, 0));
}

/**
 * @param {Arcade} arcade
 * @returns {void}
 */
function listenToTriggers(arcade) {
  for (const id of ["fire", "super-fire"]) {
    const trigger = element(id, HTMLElement);
    for (const change of ["pointerdown", ...LIFTS]) {
      trigger.addEventListener(change, () => {
        const down = trigger.classList.toggle("held", change === "pointerdown");
        arcade.trigger(id === "super-fire", down, now());
      });
    }
  }
}
