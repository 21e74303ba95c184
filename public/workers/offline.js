// Keeps one whole release for use offline. `stage` puts its name and its files before this text.
/* global RELEASE, FILES */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `hmm-lab ${worker.registration.scope} `;
// Tabs that are still open go on loading the parts of the release that they began with.
const RELEASES_KEPT = 3;

async function install() {
  const files = await Promise.all(FILES.map((file) => fetch(file, { cache: "no-cache" })));
  const page = await files[FILES.indexOf("./")].clone().text();
  // A host in the middle of an upload is tried again at the next visit.
  if (!files.every((file) => file.ok) || !page.includes(RELEASE)) throw new Error("The release is not whole");
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(FILES.map((file, index) => cache.put(file, files[index])));
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(others.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
  (await worker.clients.matchAll()).forEach((client) => client.postMessage(RELEASE));
}

/** The page comes from this release alone. Every file that it names has a hash in its address.
 * @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const own = await caches.match(address, { cacheName: PREFIX + RELEASE });
  return own ?? (request.mode === "navigate" ? undefined : await caches.match(address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
