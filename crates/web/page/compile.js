// A script of its own, so that the module compiles while the other scripts load.

const response = fetch(new URL("coilfire_bg.wasm", import.meta.url));

/** Nothing if that fails, as on a host that gives it the wrong type. `init` then loads it. */
export const compiled = WebAssembly.compileStreaming(response).catch(() => undefined);
