// What the module calls to keep the player's files. Each throws if storage is blocked or full.

const PREFIX = "coilfire/";

/**
 * The names by folder. Years of daily games make thousands, so they are sorted once for a run of calls.
 * @type {Map<string, string[]> | undefined}
 */
let folders;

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
  if (value === undefined || readItem(name) === undefined) folders = undefined;
  if (value === undefined) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, value);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
export function itemNames(folder) {
  if (!folders) {
    folders = new Map();
    queueMicrotask(() => (folders = undefined));
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const own = key.slice(PREFIX.length, key.lastIndexOf("/"));
      if (!folders.has(own)) folders.set(own, []);
      folders.get(own)?.push(key.slice(PREFIX.length));
    }
  }
  return folders.get(folder) ?? [];
}
