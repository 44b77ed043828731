// Links and files, in and out. Whatever comes from one reaches the page only as text.

import { max_file_bytes } from "./coilfire.js";
import { causeOf, element } from "./dom.js";
import { t } from "./language.js";
import { download } from "./outbox.js";

/** @import { Arcade, Offer } from "./coilfire.js" */
/** @import { Display } from "./display.js" */

const MAX_MESSAGE_LENGTH = 400;
const DOUBLE_TAP_MS = 400;
const dialog = element("sharing", HTMLDialogElement);
const messageLine = element("message", HTMLElement);
const linkField = element("link", HTMLInputElement);

/**
 * @param {Arcade} arcade
 * @param {Display} display
 * @returns {void}
 */
export function share(arcade, display) {
  /** @type {(what: string, open: () => void | Promise<void>) => Promise<void>} */
  const attempt = async (what, open) => {
    try {
      await open();
      dialog.close();
    } catch (error) {
      arcade.leave(performance.now());
      show([], t("page-cannot-open", { what, cause: causeOf(error) }));
    }
    display.refresh();
  };
  const openLink = () => {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    // Or a reload would start the game afresh, in place of offering its save.
    history.replaceState(null, "", location.pathname + location.search);
    void attempt(t("page-this-link"), () => {
      arcade.open_link(fragment);
      display.openedLink = `#${fragment}`;
    });
  };
  /** @param {File | undefined} file */
  const openFile = (file) => {
    if (!file) return;
    void attempt(file.name.slice(0, 80), async () => {
      const limit = max_file_bytes();
      if (file.size > limit) throw new Error(t("file-it-is-over-limit", { max_bytes: `${limit}` }));
      arcade.open_file(new Uint8Array(await file.arrayBuffer()));
      display.openedLink = "";
    });
  };

  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    openFile(picker.files?.[0]);
    picker.value = "";
  });
  element("open", HTMLButtonElement).addEventListener("click", () => picker.click());
  const more = element("more", HTMLButtonElement);
  let pausedAt = -Infinity;
  element("pause", HTMLButtonElement).addEventListener("pointerdown", (event) => {
    pausedAt = event.timeStamp;
  });
  more.addEventListener("click", (event) => {
    // It takes the place of Pause, and so gets the second half of a double tap.
    if (event.timeStamp < pausedAt + DOUBLE_TAP_MS) return;
    // Or it would get the focus back from the dialog, and with it the next Enter.
    more.blur();
    show(arcade.offers(), "");
  });
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    arcade.leave(performance.now());
    openFile(event.dataTransfer?.files[0]);
  });
  addEventListener("hashchange", openLink);
  openLink();
}

/**
 * @param {Offer[]} offers
 * @param {string} text
 * @returns {void}
 */
function show(offers, text) {
  messageLine.textContent = text.slice(0, MAX_MESSAGE_LENGTH);
  linkField.hidden = true;
  element("offers", HTMLElement).replaceChildren(...offers.flatMap(buttonsFor));
  if (!dialog.open) dialog.showModal();
}

/**
 * @param {Offer} offer
 * @returns {HTMLButtonElement[]}
 */
function buttonsFor(offer) {
  const { what, fragment, no_link: noLink = "", file_name: name, bytes } = offer;
  offer.free();
  const link = fragment
    ? button(t("page-copy-link-to", { what }), () => copyLink(fragment))
    : Object.assign(
        button(noLink, () => {}),
        { disabled: true },
      );
  return name ? [link, button(t("page-download", { what }), () => download(name, bytes))] : [link];
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @returns {HTMLButtonElement}
 */
function button(label, action) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: action });
}

/**
 * @param {string} fragment
 * @returns {Promise<void>}
 */
async function copyLink(fragment) {
  linkField.value = new URL(`#${fragment}`, location.href).href;
  linkField.hidden = false;
  linkField.select();
  try {
    await navigator.clipboard.writeText(linkField.value);
    messageLine.textContent = t("page-link-copied");
  } catch {
    messageLine.textContent = t("page-copy-from-box");
  }
}
