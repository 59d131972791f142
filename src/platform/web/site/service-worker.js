// Keeps the installed site working offline. The network comes first, so that a new version shows
// at the next start. Saves are in localStorage, which this never touches.

const CACHE = "sixfold";
const FILES = ["./", "manifest.json", "icon-192.png", "icon-512.png", "icon-maskable.png"];
/** How long a bad connection may hold up the start. */
const PATIENCE_MS = 2000;

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {string} url */
async function refresh(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  await (await caches.open(CACHE)).put(url, response.clone());
  return response;
}

scope.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => scope.skipWaiting()));
});

scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname.replace(/index\.html$/, "");
  const url = FILES.find((file) => new URL(file, scope.registration.scope).pathname === path);
  if (!url) return;
  const fresh = refresh(url);
  const settled = fresh.catch(() => undefined);
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  event.waitUntil(settled);
  event.respondWith(
    Promise.race([settled, tooLate]).then(
      async (response) => response ?? (await caches.match(url)) ?? fresh,
    ),
  );
});
