// Text for the arcade's fields. A canvas gets no dead keys and no input method, so while a field is
// open, an unseen <input> has the focus.

import { element } from "./dom.js";

/** @import { Arcade } from "./coilfire.js" */
/** @import { Display } from "./display.js" */

/** More than any field holds. */
const MAX_TEXT_LENGTH = 20_000;
/** The `keyCode` of a key that an input method has taken. Safari has no other sign of the last. */
const TAKEN = 229;
const FIELD_KEYS = /^(Enter|Escape|Backspace|Tab)$/;

const field = element("typing", HTMLInputElement);

/**
 * Whether a key that went down is the browser's to make text of.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
export function makesText(event) {
  if (event.target !== field) return false;
  return event.isComposing || event.keyCode === TAKEN || !FIELD_KEYS.test(event.key);
}

/**
 * @param {Arcade} arcade
 * @param {Display} display
 * @returns {void}
 */
export function listenToTyping(arcade, display) {
  const isAsked = () => arcade.is_typing() && !document.querySelector("dialog[open]");
  const followField = () => {
    // With a finger, the focus would bring up a keyboard over the field.
    if (!isAsked() || document.body.dataset["touch"] === "true") field.blur();
    else if (document.activeElement === document.body) field.focus({ preventScroll: true });
  };
  for (const change of ["keydown", "keyup", "click"]) addEventListener(change, followField);

  /** @param {string | null | undefined} text */
  const type = (text) => {
    arcade.type_text(text?.slice(0, MAX_TEXT_LENGTH) ?? "", performance.now());
    display.refresh();
  };
  field.addEventListener("input", (event) => {
    if (event instanceof InputEvent && event.inputType === "insertText") type(event.data);
  });
  field.addEventListener("compositionupdate", ({ data }) => {
    arcade.compose(data.slice(0, MAX_TEXT_LENGTH));
    display.refresh();
  });
  field.addEventListener("compositionend", ({ data }) => type(data));
  // Not sooner: a change of its value would break off a Korean input method's next syllable.
  field.addEventListener("blur", () => (field.value = ""));
  addEventListener("paste", (event) => {
    if (!isAsked()) return;
    event.preventDefault();
    type(event.clipboardData?.getData("text").trim());
  });
}

/**
 * For a finger the browser asks, with the phone's keyboard, and the answer is typed in.
 * @param {Arcade} arcade
 * @returns {void}
 */
export function askWithoutKeyboard(arcade) {
  const [question, present] = arcade.question() ?? [];
  if (question === undefined) return;
  const answer = prompt(question, present)?.slice(0, MAX_TEXT_LENGTH) ?? "";
  arcade.type_text(answer, performance.now());
  arcade.key("", answer ? "Enter" : "Escape", true, false, performance.now());
}
