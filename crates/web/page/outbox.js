// What the module calls to pass text and files on.

import { t } from "./language.js";

/** @returns {string} */
export function pageAddress() {
  return location.origin + location.pathname;
}

/**
 * By the share sheet on a phone, and by the clipboard elsewhere.
 * @param {string} what Such as "The link".
 * @param {string} text
 * @returns {string | undefined} What to tell the player.
 */
export function sendText(what, text) {
  if (matchMedia("(pointer: coarse)").matches && "share" in navigator) {
    navigator.share({ text }).catch((/** @type {unknown} */ error) => {
      // The player closed the sheet, or a first tap has opened it already.
      const isHarmless =
        error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
      if (!isHarmless && !copy(text)) prompt(t("page-copy-this"), text);
    });
    return undefined;
  }
  if (copy(text)) return t("share-is-copied", { what });
  prompt(t("page-copy-this"), text);
  return undefined;
}

/**
 * A page on plain HTTP, as on a local network, has no `navigator.clipboard`.
 * @param {string} value
 * @returns {boolean} Whether it was copied.
 */
function copy(value) {
  const field = Object.assign(document.createElement("textarea"), { value, readOnly: true });
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  return isCopied;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {void}
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
