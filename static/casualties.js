// include "site.js"
// The casualty counter, which needs no signal. Its ticks are stored on the device for each team, and
// repeated in the address. The server gives the thresholds, and the order in which models test.
for (const form of document.querySelectorAll("#casualties")) {
  const storageKey = `casualties ${location.pathname}`;
  const boxes = [...form.querySelectorAll("[name=down]")];
  const thresholds = JSON.parse(form.dataset.thresholds);
  const testers = JSON.parse(form.dataset.testers);
  const byId = (id) => document.getElementById(id);

  const showMorale = () => {
    const standing = new Set(boxes.filter((box) => !box.checked).map((box) => box.value));
    const tester = testers.find(({ miniatures }) => miniatures.some((name) => standing.has(name)));
    byId("threshold").textContent = thresholds[standing.size];
    byId("alive").textContent = standing.size;
    byId("leadership").textContent = tester?.leadership;
    byId("tester").textContent = tester?.title;
    byId("test").hidden = !tester;
    byId("no-test").hidden = Boolean(tester);
  };

  const showStoredTicks = () => {
    const down = new Set(JSON.parse(localStorage.getItem(storageKey)));
    for (const box of boxes) box.checked = down.has(box.value);
    showMorale();
    const address = new URL(location);
    address.search = new URLSearchParams(new FormData(form));
    history.replaceState({ writtenByCounter: true }, "", address);
  };

  const storeTicks = (down) => {
    if (down.length) localStorage.setItem(storageKey, JSON.stringify(down));
    else localStorage.removeItem(storageKey);
    showStoredTicks();
  };

  form.addEventListener("change", () => storeTicks(new FormData(form).getAll("down")));
  byId("clear-casualties").addEventListener("click", (event) => {
    event.preventDefault();
    storeTicks([]);
  });
  addEventListener("storage", showStoredTicks);
  addEventListener("pageshow", showStoredTicks);

  // A link that was opened brings its own ticks. An address that Back returns to may be out of date.
  const linked = new URLSearchParams(location.search).getAll("down");
  if (linked.length && !history.state?.writtenByCounter) storeTicks(linked);
  else showStoredTicks();
}
