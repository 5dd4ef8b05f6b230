// Fetches the parts of the program. The build adds an export for each, made with `loader`.
import { initSync } from "./client.js";

/**
 * By a module's number or a file's name. Starting a module a second time would reset its data.
 * @type {Map<number | string, Promise<unknown>>}
 */
const started = new Map();

/** @type {(key: number | string, start: () => Promise<unknown>) => Promise<unknown>} */
function once(key, start) {
  const starting = started.get(key) ?? start();
  started.set(key, starting);
  starting.catch(() => started.delete(key));
  return starting;
}

/** @param {string} file */
async function load(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  const pack = await response.arrayBuffer();
  const modules = [];
  let before = new Uint8Array();
  for (let at = 0; at < pack.byteLength; ) {
    const head = new DataView(pack, at);
    const [start, rest] = [
      before.subarray(0, head.getUint32(4, true)),
      new Uint8Array(pack, at + 12, head.getUint32(8, true)),
    ];
    const bytes = new Uint8Array(start.length + rest.length);
    bytes.set(start);
    bytes.set(rest, start.length);
    modules.push(
      once(head.getUint32(0, true), () => WebAssembly.instantiate(bytes, { __wasm_split: initSync() })),
    );
    before = bytes;
    at += 12 + rest.length;
  }
  // A network's sign-in page may have come in its place. Any other than an empty one fails by itself.
  if (modules.length === 0) throw new Error(`${file} is empty`);
  await Promise.all(modules);
}

/** @param {string} file */
function addStyles(file) {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: new URL(file, import.meta.url),
  });
  const loading = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.append(link);
  loading.catch(() => link.remove());
  return loading;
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
 * @type {(packs: string[], stylesheet: string, sprite: string) => (callback: number, data: number) => Promise<void>}
 */
export const loader = (packs, stylesheet, sprite) => async (callback, data) => {
  const isLoaded = await Promise.all([
    ...packs.map((pack) => once(pack, () => load(pack))),
    stylesheet && once(stylesheet, () => addStyles(stylesheet)),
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
