// Opens the editor's photo dialog. Its script is fetched at the first opening, as most visits have none.
(() => {
  const dialog = document.getElementById("photo");
  if (!dialog) return;
  const status = document.getElementById("photo-status");
  let script;

  function loadScript() {
    status.textContent = "Loading…";
    script = element("script", { src: document.getElementById("photo-frame").dataset.src });
    script.onerror = () => {
      status.textContent = "No signal. Photos can be added once it is back.";
      script.remove();
      script = null;
      setTimeout(() => dialog.open && !script && loadScript(), RETRY_DELAY);
    };
    document.head.append(script);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-photo]");
    if (!link) return;
    event.preventDefault();
    const card = link.closest("[data-item]");
    const who = card.querySelector("[name=name]").value.trim() || card.querySelector(".who").firstChild.textContent;
    Object.assign(dialog.dataset, { recruit: card.id.slice("o-".length), address: link.pathname });
    document.getElementById("photo-title").textContent = `Photo of ${who}`;
    dialog.dispatchEvent(new Event("muster:opening"));
    dialog.showModal();
    if (!script) loadScript();
  });
})();
