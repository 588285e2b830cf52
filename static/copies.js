// Tells worker.js which offline copies to keep. An element's data-keep names pages, as does its
// link to an editor. Its data-edition saves fetching those whose copies are up to date.
(() => {
  if (!navigator.serviceWorker) return; // Plain HTTP has none.

  // The page of a roster, a Heralds team or a game, at the start of a longer path.
  const mainPageOf = (path) => path.match(/^\/[rhg]\/\w+/)?.[0];

  function pathsOf(naming) {
    const editor = naming.pathname?.endsWith("/edit") ? [naming.pathname] : [];
    return [...naming.dataset.keep.split(" "), ...editor];
  }

  function namedPages() {
    const elements = [...document.querySelectorAll("[data-keep]")];
    return elements.flatMap((naming) => pathsOf(naming).map((path) => [path, naming.dataset.edition]));
  }

  // The worker keeps a live page's own copy as its answers pass. These others show the same thing.
  const pagesChangedBy = (address) => (address.endsWith("/edit") ? [mainPageOf(address), "/"] : ["/"]);
  const changedPages = new Set();
  let refreshTimer;
  let registration;

  function refreshChangedPages() {
    clearTimeout(refreshTimer);
    if (!changedPages.size) return;
    navigator.serviceWorker.controller?.postMessage({ wanted: Array.from(changedPages, (path) => [path]) });
    changedPages.clear();
  }

  document.addEventListener("muster:saved", (event) => {
    const { address, upload } = event.detail.tap;
    for (const path of pagesChangedBy(address)) changedPages.add(path);
    // The worker of an earlier release stays until the site's tabs are closed, and may keep no live regions.
    if (registration?.waiting) changedPages.add(address);
    if (upload) changedPages.add(address); // A photo's answer comes from another address.
    clearTimeout(refreshTimer);
    refreshTimer = setTimeout(refreshChangedPages, 1000);
  });
  addEventListener("pagehide", refreshChangedPages);
  document.addEventListener("visibilitychange", refreshChangedPages);

  async function keepCopies() {
    navigator.serviceWorker.register("/worker.js").catch(() => {}); // The next page tries again.
    registration = await navigator.serviceWorker.ready;
    // A roster or game that has just been made is not on the home page's copy yet.
    const related = document.getElementById("live") ? pagesChangedBy(location.pathname) : [];
    const wanted = [...related.map((path) => [path]), ...namedPages()];
    const photos = Array.from(document.querySelectorAll('img[src^="/portraits/"]'), (image) => image.getAttribute("src"));
    registration.active.postMessage({ opened: location.pathname, wanted, photos });
  }

  async function rowFor(path) {
    const html = await (await caches.match(path)).text();
    const [upToTitle] = html.split("</title>"); // The rest has styles that this page may not parse.
    const { title } = new DOMParser().parseFromString(upToTitle, "text/html");
    const link = element("a", { href: path });
    link.append(element("strong", { textContent: title.replace(/ · Muster$/, "") }));
    const row = element("li");
    row.append(link);
    return row;
  }

  // Only the device knows which of other people's pages it has copies of.
  async function listOtherCopies() {
    const listed = Array.from(document.links, (link) => mainPageOf(link.pathname));
    const copied = (await (await caches.open("pages")).keys()).map(({ url }) => new URL(url).pathname);
    const others = copied.filter((path) => path === mainPageOf(path) && !listed.includes(path));
    if (!others.length) return;
    const list = element("ul", { className: "rosters" });
    list.append(...(await Promise.all(others.map(rowFor))));
    const section = element("section");
    section.append(element("h2", { textContent: "Opened on this device" }), list);
    document.querySelector("main").append(section);
  }

  if (!("offline" in document.body.dataset)) addEventListener("load", keepCopies);
  else if (location.pathname === "/") listOtherCopies();
})();
