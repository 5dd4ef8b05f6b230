import start from "./client.js";

/** The worker fetches every game, which must not hold up the one that is wanted now. */
const WORKER_AFTER_MS = 3000;

start().then(
  // Only a secure origin has workers, and nothing but playing offline needs one.
  () => setTimeout(() => navigator.serviceWorker?.register("worker.js").catch(() => {}), WORKER_AFTER_MS),
  (/** @type {unknown} */ error) => {
    document.body.dataset.boot = "failed";
    console.warn("Recess did not start.", error);
  },
);
