// The Back button brings a page as it was when it was left. This asks Muster for the page as it is
// now, and loads that if it differs, keeping what was typed or ticked. Live pages refresh themselves.
(() => {
  // The home page, invitations, and all pages of a roster, a Heralds team or a game. The others show
  // nothing that is stored, or answer a form that loading them again would send twice, as error pages do.
  const showsStoredThings = /^\/($|([rhg]|join)\/)/.test(location.pathname);
  if (!showsStoredThings || document.querySelector("#live, .lost")) return;

  const GIVE_UP_AFTER_MS = 5000;
  // One-time tokens differ at every showing, and say nothing about what is true.
  const contentOf = (page) => page.querySelector("main")?.innerHTML.replace(/name="token" value="[^"]*"/g, "");
  const contentAtLoad = contentOf(document);
  const entriesKey = `entries ${location.pathname}`;

  const fields = () => [...document.querySelectorAll("input:not([type=hidden], [type=file]), select, textarea")];
  const isBox = (field) => ["checkbox", "radio"].includes(field.type);
  const keyOf = (field) => [field.type, field.name, isBox(field) ? field.value : field.id].join(" ");
  const entryOf = (field) => (isBox(field) ? field.checked : field.value);

  function isChanged(field) {
    if (isBox(field)) return field.checked !== field.defaultChecked;
    if (!field.options) return field.value !== field.defaultValue;
    const options = [...field.options];
    return field.value !== (options.find((option) => option.defaultSelected) ?? options[0]).value;
  }

  function refillFields() {
    const entries = JSON.parse(sessionStorage.getItem(entriesKey)) ?? {};
    sessionStorage.removeItem(entriesKey);
    for (const field of fields().filter((field) => keyOf(field) in entries)) {
      field[isBox(field) ? "checked" : "value"] = entries[keyOf(field)];
    }
  }

  // A field that was filled in by the browser, or before the scripts arrived, has told nobody.
  // Previews, filters and figures follow it only once it does.
  function announceChangedFields() {
    for (const field of fields().filter(isChanged)) {
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }

  function reloadKeepingEntries() {
    const entries = fields().filter(isChanged).map((field) => [keyOf(field), entryOf(field)]);
    sessionStorage.setItem(entriesKey, JSON.stringify(Object.fromEntries(entries)));
    location.reload();
  }

  async function currentContent() {
    const answer = await fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(GIVE_UP_AFTER_MS) });
    if (!answer.headers.has("Muster-Answer") || answer.status >= 500) throw new Error("Muster didn't answer.");
    return contentOf(new DOMParser().parseFromString(await answer.text(), "text/html"));
  }

  function warnOfNoSignal() {
    if (document.querySelector(".offline")) return;
    const warning = element("aside", { className: "offline", ariaLabel: "Offline" });
    warning.textContent = "No signal. This page may be out of date.";
    document.body.prepend(warning);
  }

  async function checkPage() {
    document.body.classList.add("checking");
    try {
      const isCurrent = (await currentContent()) === contentAtLoad;
      if (!isCurrent || document.querySelector(".offline")) return reloadKeepingEntries();
    } catch {
      warnOfNoSignal();
    }
    document.body.classList.remove("checking");
  }

  addEventListener("pageshow", (event) => {
    // The browser refills fields after this event, and htmx starts from a timer.
    setTimeout(() => {
      refillFields();
      announceChangedFields();
    });
    if (wentBack(event)) checkPage();
  });
})();
