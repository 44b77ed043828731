// Keeps one whole version of the page, for when there is no network.
//
// Every file that can change lies in a folder named for its version. So the page itself is asked
// of the network first, and what it then loads can only be its own.

/** The build fills these in. */
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const PATIENCE_MS = 3000;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the page may share this origin. */
const FAMILY = `coilfire ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  // A host in mid-upload may still serve another version's page.
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(VERSION)) throw new Error("the page is of another version");
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  // A module's request has an Origin, which ours lacked, and many hosts say that this matters.
  /** @param {RequestInfo} file */
  const kept = (file) => caches.match(file, { cacheName: CACHE, ignoreVary: true });
  const isPage = ["./", "index.html"].some((name) => {
    return new URL(name, worker.registration.scope).pathname === new URL(request.url).pathname;
  });
  if (!isPage) return (await kept(request)) ?? fetch(request);
  const asked = fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
  const fresh = await asked.catch(() => Response.error());
  return fresh.ok && !fresh.redirected ? fresh : ((await kept("./")) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
