// The page's own words, which are messages like all others, and the letters that the module lacks.

import { language, message } from "./coilfire.js";

const canvas = document.createElement("canvas");

/**
 * @param {string} id
 * @param {Record<string, string>} [values]
 * @returns {string}
 */
export function t(id, values = {}) {
  return message(id, Object.entries(values).flat());
}

/**
 * Rewords the elements that name a message, if the language has changed.
 * @returns {void}
 */
export function followLanguage() {
  if (document.documentElement.lang === language()) return;
  document.documentElement.lang = language();
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.hasAttribute("title")) element.setAttribute("title", label);
  }
}

/**
 * The module draws Chinese, Japanese and Korean with this, in the browser's fonts.
 * @param {string} letter
 * @param {number} side
 * @param {number} baseline
 * @param {boolean} bold
 * @returns {Uint8Array} How much of each pixel of a square the letter covers.
 */
export function drawLetter(letter, side, baseline, bold) {
  // This also clears it.
  canvas.width = canvas.height = side;
  // The same character has other shapes in Japanese and Korean.
  canvas.lang = document.documentElement.lang.startsWith("zh") ? "zh-Hans" : navigator.language;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context || side === 0) return new Uint8Array();
  context.font = `${bold ? "bold " : ""}${side}px sans-serif`;
  context.fillText(letter, 0, baseline, side);
  const { data } = context.getImageData(0, 0, side, side);
  return Uint8Array.from({ length: side * side }, (_, pixel) => data[4 * pixel + 3] ?? 0);
}
