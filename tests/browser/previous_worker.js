// Keeps copies of the home page, rosters and games. The network always comes first, and a copy is
// shown, marked as one, only when it fails. Static files never change under one name, so each copy
// keeps the ones that it needs through any update of the site.
const KEPT = /^\/([rgh]\/\w+)?$/;
const EDITOR = /^(\/[rh]\/\w+)\/(?:edit|share)$/;
const PATIENCE = 6000;

// A later worker waits until the site's tabs are closed, so pages must suit the one before it too.
// With skipWaiting(), Chromium can stop this one while it answers for a page, which then never loads.
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname.startsWith("/static/")) {
    event.respondWith(caches.match(pathname, { ignoreVary: true }).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && (KEPT.test(pathname) || EDITOR.test(pathname))) {
    event.respondWith(page(event, pathname));
  } else if (request.mode === "navigate") {
    event.respondWith(fetch(request).catch(noCopy));
  }
});

// A page names the copies that it wants: [path, edition], with no edition to fetch it regardless.
addEventListener("message", (event) => {
  const { opened, wanted } = event.data;
  const work = async () => {
    if (opened && KEPT.test(opened) && !(await caches.match(opened))) {
      await keep(opened, await fetch(opened, { cache: "force-cache" }));
    }
    for (const [path, edition] of wanted) {
      const copy = await caches.match(path);
      if (!edition || copy?.headers.get("Muster-Edition") !== edition) await keep(path, await fetch(path));
    }
    if (opened === "/") await dropUnusedFiles();
  };
  event.waitUntil(work().catch(() => {})); // With no signal there is nothing to do.
});

async function page(event, path) {
  const network = fetch(event.request);
  if (KEPT.test(path) && !event.request.url.includes("?")) event.waitUntil(network.then((answer) => keep(path, answer.clone())).catch(() => {}));
  const patience = new Promise((giveUp) => setTimeout(giveUp, PATIENCE));
  const answer = await Promise.race([network, patience]).catch(() => null);
  if (answer && answer.status < 500) return answer;
  const copy = await caches.match(path.replace(EDITOR, "$1"));
  return copy ? marked(copy) : network.catch(noCopy);
}

async function keep(path, answer) {
  const pages = await caches.open("pages");
  if (answer.status === 404) return pages.delete(path);
  if (!answer.ok) return;
  const text = await answer.text();
  await keepFiles(text);
  const headers = new Headers(answer.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  headers.set("Muster-Kept", Date.now());
  await pages.put(path, new Response(text, { headers }));
}

const filesIn = (text) => [...text.matchAll(/(?:href=|src=|url\()"(\/static\/[^"]+\.(?:css|js|woff2|svg))"/g)].map((m) => m[1]);

async function keepFiles(text) {
  const files = await caches.open("files");
  for (const path of filesIn(text)) {
    if (!(await files.match(path, { ignoreVary: true }))) await files.add(path);
    if (path.endsWith(".css")) await keepFiles(await (await files.match(path, { ignoreVary: true })).text());
  }
}

async function dropUnusedFiles() {
  const [pages, files] = await Promise.all([caches.open("pages"), caches.open("files")]);
  const used = new Set();
  for (const copy of await pages.matchAll()) filesIn(await copy.text()).forEach((path) => used.add(path));
  for (const { url } of await files.keys()) {
    const { pathname } = new URL(url);
    // Fonts are named by stylesheets, not by pages, and hardly ever change.
    if (!used.has(pathname) && !pathname.endsWith(".woff2")) await files.delete(url, { ignoreVary: true });
  }
}

async function marked(copy) {
  const kept = new Date(+copy.headers.get("Muster-Kept")).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const banner = `<body data-offline><aside class="offline" aria-label="Offline">Offline copy from ${kept}. It may be out of date.</aside>`;
  return new Response((await copy.text()).replace("<body>", banner), copy);
}

const noCopy = () =>
  new Response(
    `<!DOCTYPE html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
    <title>No signal · Muster</title><main><h1>No signal</h1><p>This device has no copy of that page. <a href="/">My rosters</a></p></main>`,
    { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } },
  );
