import start from "./client.js";

/** The worker fetches every game, which must not hold up the one that is wanted now. */
const WORKER_AFTER_MS = 3000;

/** Tries the smallest program there is, since a browser may have WebAssembly and still refuse to run it. */
function runsWebAssembly() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/**
 * Only a secure origin has workers, and nothing but playing offline needs one. Each language has its own,
 * which keeps only that language's files.
 */
function keepForOffline() {
  const html = document.documentElement;
  const register = () => navigator.serviceWorker?.register(`worker.js?language=${html.lang}`).catch(() => {});
  register();
  new MutationObserver(register).observe(html, { attributeFilter: ["lang"] });
}

start().then(
  () => setTimeout(keepForOffline, WORKER_AFTER_MS),
  (/** @type {unknown} */ error) => {
    const cause = runsWebAssembly() ? "connection" : "webassembly";
    document.querySelector(`[data-cause="${cause}"]`)?.removeAttribute("hidden");
    document.body.dataset.boot = "failed";
    console.warn("Recess did not start.", error);
  },
);
