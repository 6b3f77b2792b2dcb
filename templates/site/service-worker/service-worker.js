// Keeps one release whole, for use with no network. The build puts BUILT before this.
// It is no module, since some browsers cannot run one as a service worker.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// As in script/names.js.
const SITE = new URL("./", location.href).href;
const RELEASE = SITE + BUILT.folder;
const ARRIVALS = `${SITE}#arrivals`;

const PAGE = `${SITE}index.html`;
const RELEASES = /^release-[0-9a-f]+\/$/;
const NEVER_CHANGING = /^(release-[0-9a-f]+|parts)\//;

/** @param {string} address  Gives nothing for one outside the site. */
const pathOf = (address) => (address.startsWith(SITE) ? address.slice(SITE.length) : "");

/** The names of this site's caches, and not those of a site in a folder of it or beside it. */
async function keptReleases() {
  return (await caches.keys()).filter((name) => RELEASES.test(pathOf(name)));
}

/**
 * A plain host cannot send a policy, and a worker has none but that of its script's headers.
 * @param {BodyInit} content
 * @param {string} type
 * @param {string} policy
 */
function served(content, type, policy) {
  const headers = { "Content-Type": type, "Content-Security-Policy": policy };
  return new Response(content, { headers });
}

/**
 * @param {Response | undefined} response
 * @param {string} digest
 */
async function contentIfRight(response, digest) {
  const content = await response?.arrayBuffer().catch(() => undefined);
  if (!content) return undefined;
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return btoa(String.fromCharCode(...found)) === digest ? content : undefined;
}

/**
 * Where a file may be had, the cheapest first.
 * @param {string} path
 */
async function* copiesOf(path) {
  const address = SITE + path;
  yield caches.match(address);
  if (address.startsWith(RELEASE)) {
    for (const other of await keptReleases()) yield caches.match(address.replace(RELEASE, other));
  }
  yield fetch(address);
  yield fetch(address, { cache: "reload" });
}

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function keepFile(cache, path) {
  if (await cache.match(SITE + path)) return;
  const { digest, type } = BUILT.files[path];
  for await (const copy of copiesOf(path)) {
    const content = await contentIfRight(copy, digest);
    if (content) return cache.put(SITE + path, served(content, type, BUILT.workerPolicy));
  }
  throw new Error(`The host's ${path} is missing or is not this release's.`);
}

/**
 * The page's worker takes the same lock, so that only one of the two downloads a part.
 * @param {Cache} cache
 * @param {string} path
 */
function keepFileInTurn(cache, path) {
  const work = () => keepFile(cache, path);
  return navigator.locks ? navigator.locks.request(SITE + path, work) : work();
}

/** What has arrived stays, even if the rest fails, so that another try has less to fetch. */
async function keepRelease() {
  const cache = await caches.open(RELEASE);
  const keeping = Object.keys(BUILT.files).map((path) => keepFileInTurn(cache, path));
  await Promise.allSettled(keeping);
  await Promise.all(keeping);
  // Last, so that a page is never served without the files that it names.
  for (const [path, { text, type }] of Object.entries(BUILT.texts)) {
    await cache.put(SITE + path, served(text, type, BUILT.pagePolicy));
  }
}

/** Deletes the releases that no tab is showing. */
async function tidy() {
  const others = (await keptReleases()).filter((name) => name !== RELEASE);
  const locks = await navigator.locks?.query();
  const { installing, waiting } = scope.registration;
  if (installing || waiting) return;
  await caches.delete(ARRIVALS);
  for (const name of others) {
    const isShowing = locks?.held?.some((lock) => lock.name === name);
    if (!isShowing) await caches.delete(name);
  }
}

/** @param {ExtendableMessageEvent["source"]} page */
async function reportTo(page) {
  // Anything else on the origin may have deleted the cache.
  const [{ status }] = await Promise.allSettled([keepRelease()]);
  const isWhole = status === "fulfilled";
  if (isWhole) await tidy();
  page?.postMessage({ release: RELEASE, isWhole });
}

/**
 * @param {Request} request
 * @param {string} address
 * @param {MultiCacheQueryOptions} where
 */
async function keptOrFetched(request, address, where) {
  const kept = await caches.match(address, where).catch(() => undefined);
  return kept ?? fetch(request);
}

scope.addEventListener("install", (event) => {
  // It can take over at once, since it also serves the tabs that show an earlier release.
  event.waitUntil(keepRelease().then(() => scope.skipWaiting()));
});

scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("message", (event) => event.waitUntil(reportTo(event.source)));

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === SITE ? PAGE : origin + pathname;
  if (Object.hasOwn(BUILT.texts, pathOf(address))) {
    event.respondWith(keptOrFetched(request, address, { cacheName: RELEASE }));
  } else if (NEVER_CHANGING.test(pathOf(address))) {
    event.respondWith(keptOrFetched(request, address, {}));
  }
});
