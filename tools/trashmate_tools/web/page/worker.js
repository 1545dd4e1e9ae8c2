// Keeps one whole version of the site, so that it opens with no network.
// The build puts two constants above this: VERSION, and FILES, which gives each file's hash.

const FAMILY = `trashmate ${registration.scope} `; // Other sites may share this host.
const CACHE = FAMILY + VERSION;

async function download([name, integrity]) {
  // The hash refuses a site that is only half uploaded. Some hosts add to each page, so that is not checked.
  const response = await fetch(name, { cache: "reload", integrity: name === "index.html" ? "" : integrity });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a browser refuses to open a redirected answer.
  return [name, new Response(await response.blob(), { headers: response.headers })];
}

async function fill() {
  const files = await Promise.all(Object.entries(FILES).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

async function isWhole() {
  const kept = await Promise.all(Object.keys(FILES).map((name) => caches.match(name, { cacheName: CACHE })));
  return kept.every(Boolean);
}

let mending = Promise.resolve(); // Tries take turns: the one under way may have begun with no network.

// Tells a page whether the site would open with no network. If not, it fetches the site again, and tells it once more.
async function report(page) {
  const whole = await isWhole().catch(() => false);
  page.postMessage(whole);
  if (whole) return;
  mending = mending.then(isWhole).then((mended) => mended || fill().then(isWhole)).catch(() => false);
  page.postMessage(await mending);
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0];
  const kept = await caches.match(address === registration.scope ? "index.html" : address, { cacheName: CACHE });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fill().then(() => skipWaiting())));
addEventListener("message", (event) => event.waitUntil(event.data === "take over" ? skipWaiting() : report(event.source)));
addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
