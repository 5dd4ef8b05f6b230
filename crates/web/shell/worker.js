// The service worker. It keeps one whole build of the client, for when the server is out of reach.
// The server fills in the quoted blanks, so each build, language or change of pages makes a new worker.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const BUILD = "{{build}}";
const FILES = "{{files}}".split(" ").map((name) => `assets/${BUILD}/${name}`);
const LOBBY = "./";
/** Every page but the lobby starts as the same HTML. */
const OTHER_PAGE = "join";
/** Several sites may share an origin, and so its caches. */
const CACHE_PREFIX = `recess ${SCOPE} `;
const CACHE = `${CACHE_PREFIX}{{edition}}`;
/** A network that is only nominally there can stay silent for minutes. */
const PATIENCE_MS = 4000;
/** What a proxy answers for a server that is down. */
const GATEWAY_STATUSES = [502, 503, 504];

/** One at a time, which leaves room on a slow link. If it fails, the next visit tries again. */
async function keepBuild() {
  const cache = await caches.open(CACHE);
  for (const path of [LOBBY, OTHER_PAGE, ...FILES]) {
    const address = FILES.includes(path) ? path : `${path}?language={{language}}`;
    const response = await fetch(address, { priority: "low" });
    // While a cluster is being upgraded, its nodes differ.
    const isOfBuild = FILES.includes(path) || response.headers.get("{{header}}") === BUILD;
    if (!response.ok || !isOfBuild) throw new Error(`${path} is not of build ${BUILD}`);
    await cache.put(path, response);
  }
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @type {(path: string) => Promise<Response | undefined>} */
const kept = (path) => caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/**
 * The server's page if it answers, so that an upgrade shows at once.
 * @param {Request} request
 * @param {string} path
 */
async function page(request, path) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const silence = new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), silence]);
  if (answer && !GATEWAY_STATUSES.includes(answer.status)) return answer;
  return (await kept(path === "" ? LOBBY : OTHER_PAGE)) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).replace(/[?#].*/, "");
  if (FILES.includes(path)) {
    event.respondWith(kept(path).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && !/^(api|assets|certificate|healthz|metrics)\b/.test(path)) {
    event.respondWith(page(request, path));
  }
});
