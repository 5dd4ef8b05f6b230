import start from "./client.js";

start().catch((/** @type {unknown} */ error) => {
  document.body.dataset.boot = "failed";
  console.warn("Recess did not start.", error);
});
