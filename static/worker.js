// Keeps offline copies of pages. The network comes first, and a copy is shown, marked as one, only
// when Muster doesn't answer. Static files never change under one name, so each copy keeps the
// ones that it needs through any update of the site.

// The home page, the glossary, rosters and Heralds teams with their editors, and games.
const COPIED_PAGE = /^\/(glossary|[rh]\/\w+(\/edit)?|g\/\w+)?$/;
const NO_SIGNAL_PAGE = "/no-signal";
const ALWAYS_COPIED = ["/", "/glossary", NO_SIGNAL_PAGE];
const LIVE_REGION = /<!--live-->.*<!--\/live-->/s;
// A static file that a page or a stylesheet names.
const FILE_PATH = /(?:href=|src=|url\()"(\/static\/[^"]+\.(?:css|js|woff2|svg))"/g;
const PHOTO_PATH = /src="(\/portraits\/[^"]+)"/g;
const SHOW_COPY_AFTER_MS = 3000;
const GIVE_UP_AFTER_MS = 15000;

const isFromMuster = (answer) => answer.headers.has("Muster-Answer");
const differ = (one, other, header) => one.headers.get(header) !== other.headers.get(header);
const readOnlyPath = (path) => path.replace(/\/(edit|share)$/, "");
const filesIn = (text) => Array.from(text.matchAll(FILE_PATH), (match) => match[1]);
const photosIn = (text) => Array.from(text.matchAll(PHOTO_PATH), (match) => match[1]);
const ignore = () => {}; // With no signal or no storage, the copies stay as they are.

addEventListener("install", (event) => event.waitUntil(Promise.all(ALWAYS_COPIED.map((path) => refreshCopy(path)))));

// A later worker waits until the site's tabs are closed, so pages must suit the one before it too.
// With skipWaiting(), Chromium can stop this one while it answers for a page, which then never loads.
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (path.startsWith("/static/")) {
    event.respondWith(caches.match(path, { ignoreVary: true }).then((file) => file ?? fetch(request)));
  } else if (path.startsWith("/portraits/")) {
    event.respondWith(photo(event, path));
  } else if (request.mode === "navigate" && request.method === "GET") {
    event.respondWith(pageOrCopy(event, path));
  } else if (request.headers.has("HX-Request") && COPIED_PAGE.test(path)) {
    event.respondWith(liveRegion(event, path));
  }
});

addEventListener("message", (event) => event.waitUntil(updateCopies(event.data).catch(ignore)));

// Answering pages

async function pageOrCopy(event, path) {
  const askedAt = Date.now();
  const copy = (await caches.match(path)) ?? (await caches.match(readOnlyPath(path)));
  // On Back, the browser would otherwise hand over an old page from its own cache.
  const network = copy ? fetchFromMuster(event.request) : fetch(event.request, { cache: "no-cache" });
  if (COPIED_PAGE.test(path)) {
    // A query can change what a page shows, so the copy is always of the plain address.
    const keep = (answer) =>
      event.request.url.includes("?") ? refreshCopy(path) : storePage(path, answer.clone(), askedAt);
    event.waitUntil(network.then(keep).catch(ignore));
  }
  // With no copy to show, a wifi login page is of more use than "No signal".
  if (!copy) return network.catch(async () => (await caches.match(NO_SIGNAL_PAGE)) ?? Response.error());
  const patience = new Promise((resolve) => setTimeout(resolve, SHOW_COPY_AFTER_MS));
  const answer = await Promise.race([network, patience]).catch(ignore);
  return answer && answer.status < 500 ? answer : markedAsOffline(copy);
}

async function fetchFromMuster(request, options = {}) {
  const answer = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(GIVE_UP_AFTER_MS), ...options });
  // A navigation's redirect hides its headers. It is Muster's if it leads to a page of Muster's.
  if (answer.type === "opaqueredirect") await fetchFromMuster(request.url, { method: "HEAD" });
  else if (!isFromMuster(answer)) throw new Error("Something else answered in Muster's place.");
  return answer;
}

async function markedAsOffline(copy) {
  const date = new Date(copiedAt(copy)).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const banner = `<aside class="offline" aria-label="Offline">Offline copy from ${date}. It may be out of date.</aside>`;
  return new Response((await copy.text()).replace("<body>", `<body data-offline>${banner}`), copy);
}

// The copy gets the region before the page does, so it is never behind what the player has seen.
async function liveRegion(event, path) {
  const askedAt = Date.now();
  const answer = await fetch(event.request, { signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) });
  if (answer.status === 200 && isFromMuster(answer) && !answer.redirected) {
    const stored = await storeRegion(path, answer.clone(), askedAt).catch(ignore);
    if (!stored) event.waitUntil(refreshCopy(path).catch(ignore));
  }
  return answer;
}

// A photo never changes either. It is kept once it, or a page that has it, has been opened.
async function photo(event, path) {
  const kept = await caches.match(path, { ignoreVary: true });
  if (kept) return kept;
  const answer = await fetch(path);
  if (answer.ok && isFromMuster(answer)) event.waitUntil(storePhoto(path, answer.clone()).catch(ignore));
  return answer;
}

// Keeping copies up to date

// `wanted` holds pairs of a path and its edition. A path with no edition is fetched regardless.
async function updateCopies({ opened, wanted, photos = [] }) {
  const isMissing = opened && COPIED_PAGE.test(opened) && !(await caches.match(opened));
  const outdated = isMissing ? [[opened]] : [];
  for (const [path, edition] of wanted) {
    const copy = await caches.match(path);
    if (!edition || copy?.headers.get("Muster-Edition") !== edition) outdated.push([path, edition]);
  }
  for (const [path, edition] of outdated) await refreshCopy(path, edition);
  for (const path of new Set(photos)) await keepPhoto(path);
  if (opened !== "/") return;
  const home = await fetchFromMuster("/", { method: "HEAD" });
  const listed = wanted.map(([path]) => path);
  for (const { url } of await (await caches.open("pages")).keys()) {
    const path = new URL(url).pathname;
    const copy = await caches.match(path);
    if (!copy) continue; // It went with its team's other page.
    const isKnown = listed.includes(path) || ALWAYS_COPIED.includes(path);
    if (differ(copy, home, "Muster-Release") || (!isKnown && (await hasChanged(path, copy)))) await refreshCopy(path);
  }
  await dropUnusedFiles();
}

// For what the home page doesn't list: other people's rosters, and things that have been deleted.
async function hasChanged(path, copy) {
  const answer = await fetchFromMuster(path, { method: "HEAD" });
  return !answer.ok || differ(copy, answer, "Muster-Edition");
}

async function refreshCopy(path, edition) {
  const askedAt = Date.now();
  await storePage(path, await fetchFromMuster(path), askedAt, edition);
}

// Storing copies

const copiedAt = (copy) => Number(copy.headers.get("Muster-Kept"));
// Answers can overtake each other. A date in the future only means that the clock was put back.
const isNewerThan = (copy, askedAt) => askedAt < copiedAt(copy) && copiedAt(copy) <= Date.now();
const withPages = (change) => navigator.locks.request("pages", async () => change(await caches.open("pages")));

function copyOf(html, originalHeaders, date, edition) {
  const headers = new Headers(originalHeaders);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  headers.set("Muster-Kept", date);
  if (edition) headers.set("Muster-Edition", edition);
  return new Response(html, { headers });
}

async function storePage(path, answer, askedAt, edition) {
  if (!isFromMuster(answer)) return;
  if (answer.status === 404) {
    const page = readOnlyPath(path);
    return withPages((pages) => Promise.all([pages.delete(page), pages.delete(`${page}/edit`)]));
  }
  // An editor redirects a device that no longer holds the key.
  if (answer.redirected) return withPages((pages) => pages.delete(path));
  if (!answer.ok) return;
  const html = await answer.text();
  await storeFiles(html);
  await withPages(async (pages) => {
    const copy = await pages.match(path);
    if (!copy || !isNewerThan(copy, askedAt)) await pages.put(path, copyOf(html, answer.headers, askedAt, edition));
  });
}

// Returns false if the region doesn't fit the copy, which must then be fetched whole.
async function storeRegion(path, answer, askedAt) {
  const region = (await answer.text()).match(LIVE_REGION)?.[0];
  if (!region) return false;
  return withPages(async (pages) => {
    const copy = await pages.match(path);
    if (!copy || isNewerThan(copy, askedAt) || differ(copy, answer, "Muster-Release")) return false;
    const html = (await copy.text()).replace(LIVE_REGION, () => region);
    await pages.put(path, copyOf(html, copy.headers, Date.now()));
    return true;
  });
}

async function storeFiles(text) {
  const files = await caches.open("files");
  for (const path of filesIn(text)) {
    if (await files.match(path, { ignoreVary: true })) continue;
    const file = await fetchFromMuster(path, { cache: "default" });
    if (!file.ok) throw new Error(`${path} is from another release.`);
    if (path.endsWith(".css")) await storeFiles(await file.clone().text());
    await files.put(path, file);
  }
}

const storePhoto = async (path, answer) => (await caches.open("files")).put(path, answer);

// Unlike a page's own request for a photo, this gives up on a bad signal, since other copies wait for it.
async function keepPhoto(path) {
  if (await caches.match(path, { ignoreVary: true })) return;
  const answer = await fetchFromMuster(path, { cache: "default" });
  if (answer.ok) await storePhoto(path, answer);
}

async function dropUnusedFiles() {
  const [pages, files] = await Promise.all([caches.open("pages"), caches.open("files")]);
  const texts = await Promise.all((await pages.matchAll()).map((copy) => copy.text()));
  const used = new Set([...texts.flatMap(filesIn), ...texts.flatMap(photosIn)]);
  for (const { url } of await files.keys()) {
    const path = new URL(url).pathname;
    // Fonts are named by stylesheets too, and hardly ever change.
    if (!used.has(path) && !path.endsWith(".woff2")) await files.delete(url, { ignoreVary: true });
  }
}
