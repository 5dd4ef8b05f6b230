// Fetches the parts of the program. The build adds an export for each, made with `loader`.
import { initSync } from "./client.js";

/** @typedef {[name: string, start: number, end: number]} Module */
/** @typedef {[file: string, modules: Module[]]} Pack */

/**
 * Starting a module a second time would reset its data.
 * @type {Map<string, Promise<unknown>>}
 */
const started = new Map();

/** @param {Pack} pack */
async function load([file, modules]) {
  if (modules.some(([name]) => !started.has(name))) {
    const response = await fetch(new URL(file, import.meta.url));
    if (!response.ok) throw new Error(`${file}: status ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    for (const [name, start, end] of modules.filter(([name]) => !started.has(name))) {
      const starting = WebAssembly.instantiate(bytes.subarray(start, end), { __wasm_split: initSync() });
      started.set(name, starting);
      // A network's sign-in page may have come in its place.
      starting.catch(() => started.delete(name));
    }
  }
  await Promise.all(modules.map(([name]) => started.get(name)));
}

/** @param {string} file */
function addStyles(file) {
  if (!started.has(file)) {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: new URL(file, import.meta.url),
    });
    const loading = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    document.head.append(link);
    started.set(file, loading);
    loading.catch(() => started.delete(file) && link.remove());
  }
  return started.get(file);
}

/**
 * A game's pictures have to be there even if the connection drops between its menu and its start.
 * @param {string} file
 */
async function cache(file) {
  await (await fetch(new URL(file, import.meta.url))).arrayBuffer();
}

/**
 * Gives what `wasm_split_helpers` calls: it names a function of the core, to be told the outcome.
 * @type {(packs: Pack[], stylesheet: string, sprite: string) => (callback: number, data: number) => Promise<void>}
 */
export const loader = (packs, stylesheet, sprite) => async (callback, data) => {
  const isLoaded = await Promise.all([
    ...packs.map(load),
    stylesheet && addStyles(stylesheet),
    sprite && cache(sprite),
  ]).then(
    () => true,
    (/** @type {unknown} */ error) => {
      console.warn("A part of Recess did not load.", error);
      return false;
    },
  );
  initSync().__indirect_function_table.get(callback)(data, isLoaded);
};
