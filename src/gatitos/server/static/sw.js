// Keeps one whole version of the static site on the device. A server's page never registers it.

const VERSION = "__SITE_VERSION__"; // the site's builder fills it in
const SCOPE = self.registration.scope;
const FAMILY = `gatitos ${SCOPE} `;
const CACHE = FAMILY + VERSION;
const PAGE = `${SCOPE}index.html`;
const LIST = `${SCOPE}site.json`;

async function download(file) {
  // Names in folders change with their content, so the browser's cache can't hold an old one.
  const response = await fetch(new URL(file, SCOPE), { cache: file.includes("/") ? "default" : "reload" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html, and a browser won't show a page that says it was redirected.
  return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
}

async function missingFrom(cache, files) {
  const kept = await Promise.all(
    files.map((file) => cache.match(new URL(file, SCOPE), { ignoreVary: true })),
  );
  return files.filter((_, place) => !kept[place]);
}

async function ofThisVersion(file) {
  const response = await download(file);
  if (!(await response.clone().text()).includes(`"${VERSION}"`))
    throw new Error(`${file} is of another version`);
  return response;
}

/** Fetches whatever the copy lacks. Fails unless every file comes and the host is at this version. */
async function fill() {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(LIST, { ignoreVary: true });
  if (kept && (await missingFrom(cache, (await kept.json()).files)).length === 0) return;
  const list = await ofThisVersion("site.json");
  const keep = async (file) =>
    cache.put(new URL(file, SCOPE), await (file === "index.html" ? ofThisVersion(file) : download(file)));
  await Promise.all((await missingFrom(cache, (await list.clone().json()).files)).map(keep));
  await cache.put(LIST, list);
}

/** A failure leaves the old version in place. */
async function install() {
  try {
    await fill();
  } catch (failure) {
    await caches.delete(CACHE);
    throw failure;
  }
}

/** The browser, or its user, may empty the copy at any time and leave this worker in place. */
async function tellIfWhole(asker) {
  asker.postMessage(
    await fill().then(
      () => true,
      () => false,
    ),
  );
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Only for a tab that is alone: another may be in a game, on the old files. */
async function takeOver(asker) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = tabs.filter((tab) => tab.url.startsWith(SCOPE)).length <= 1;
  asker.postMessage(alone);
  if (alone) self.skipWaiting();
}

async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const kept = await caches.match(address === SCOPE ? PAGE : address, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.ports[0]));
  if (event.data === "fill") event.waitUntil(tellIfWhole(event.ports[0]));
});
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});
