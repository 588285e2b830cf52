// What is picked within a data-remember element comes back after a reload or Back. It is kept for
// this tab alone, and never in the address, where it could be seen or passed on. Picks within a
// data-basis element come back only while that attribute is as it was.
(() => {
  const area = document.querySelector("[data-remember]");
  if (!area) return;

  const storageKey = () => `picked ${area.dataset.remember}`;
  const basis = () => area.querySelector("[data-basis]")?.dataset.basis;
  const controls = () => [...area.querySelectorAll("[type=checkbox], [type=radio], option")];
  const keyOf = (control) => `${(control.closest("select") ?? control).name}=${control.value}`;
  const stateOf = (control) => (control.matches("option") ? "selected" : "checked");
  const picked = () => controls().filter((control) => control[stateOf(control)]).map(keyOf);

  const typed = () => [...area.querySelectorAll("textarea[data-remembered]")];
  const entries = () => ({ basis: basis(), picked: picked(), texts: typed().map((field) => field.value) });

  const remember = () => sessionStorage.setItem(storageKey(), JSON.stringify(entries()));

  function restore(before) {
    const asLoaded = JSON.stringify(entries());
    for (const control of controls()) {
      if (before.basis !== basis() && control.closest("[data-basis]")) continue;
      control[stateOf(control)] = before.picked.includes(keyOf(control));
    }
    typed().forEach((field, place) => (field.value = before.texts?.[place] ?? ""));
    if (JSON.stringify(entries()) === asLoaded) return;
    markPending(document.querySelector("main"));
    // htmx starts from a timer.
    addEventListener("load", () => setTimeout(() => area.dispatchEvent(new Event("change", { bubbles: true }))));
  }

  const [visit] = performance.getEntriesByType("navigation");
  if (visit?.type === "navigate") sessionStorage.removeItem(storageKey());
  const before = JSON.parse(sessionStorage.getItem(storageKey()));
  if (before) restore(before);
  area.addEventListener("change", remember);
  addEventListener("pagehide", remember);
})();
