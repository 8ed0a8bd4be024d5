// Keeps one whole release for when there is no network.
// Every file but the page has its release in its path, so two releases cannot be mixed.

const RELEASE = "$folder";
const FILES = "$files".split(" ");
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const shelf = `baccarat-dos ${home} `;

async function keepTheRelease() {
  const page = await fetch(home, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(RELEASE)) throw new Error("The site is mid-update.");
  const cache = await caches.open(shelf + RELEASE);
  await cache.addAll(FILES);
  await cache.put(home, page);
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(shelf) && name !== shelf + RELEASE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.split(/[?#]/)[0];
  const isThePage = path === home || path === `${home}index.html`;
  const kept = await caches.match(isThePage ? home : request, { cacheName: shelf + RELEASE });
  if (!kept) return fetch(request);
  if (!isThePage) return kept;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const fresh = await fetch(home, { cache: "no-cache", signal }).catch(() => {});
  return fresh?.ok && !fresh.redirected ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(keepTheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
