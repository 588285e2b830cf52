// Offline copies. An element with data-keep names a page to have one of.
function keepCopies(opened) {
  const wanted = [...document.querySelectorAll("[data-keep]")].flatMap(({ dataset }) =>
    dataset.keep.split(" ").map((path) => [path, dataset.edition]),
  );
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage({ opened, wanted }));
}
let keepSoon;
function keepCopiesSoon(opened) {
  clearTimeout(keepSoon);
  keepSoon = setTimeout(keepCopies, 1000, opened);
}
if (!("offline" in document.body.dataset)) {
  addEventListener("load", () => {
    navigator.serviceWorker?.register("/worker.js");
    if (document.getElementById("live")) keepCopiesSoon(location.pathname);
    else keepCopies(location.pathname);
  });
  document.addEventListener("htmx:finally:request", () => keepCopiesSoon());
}
