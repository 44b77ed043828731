// What the module calls to keep the player's files. Each throws if storage is blocked or full.

const PREFIX = "coilfire/";

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function readItem(name) {
  return localStorage.getItem(PREFIX + name) ?? undefined;
}

/**
 * @param {string} name
 * @param {string | undefined} value None removes it.
 * @returns {void}
 */
export function writeItem(name, value) {
  if (value === undefined) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, value);
}

/** @returns {string[]} */
export function itemNames() {
  const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return ours.map((key) => key.slice(PREFIX.length));
}
