// On a phone each tab of a workbench keeps its own scroll position.
(() => {
  const scrolled = {};
  let tab = document.querySelector("[name=tab]:checked")?.id;
  document.addEventListener("pointerdown", () => (scrolled[tab] = scrollY));
  document.addEventListener("change", ({ target }) => {
    if (target.name !== "tab") return;
    tab = target.id;
    history.replaceState(null, "", `?tab=${tab.replace("tab-", "")}`);
    if (innerWidth < 900) scrollTo(0, scrolled[tab] ?? 0);
    else target.closest(".side").scrollTo(0, 0);
  });
})();
