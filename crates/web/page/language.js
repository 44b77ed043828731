// The page's own words, which come from the module's messages like all others.

import { language, message } from "./coilfire.js";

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
