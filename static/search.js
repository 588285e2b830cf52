// Opens a link to /search as a dialog, with results as you type. The last such link on a page names
// the teams in view. With no signal, it looks through this device's copy of the glossary.
(() => {
  const PAUSE_IN_TYPING_MS = 80;
  const SLOW_AFTER_MS = 2000;
  const MAX_OFFLINE_RESULTS = 20;
  let dialog, field, results, status;
  let latest;

  const hint = (words) => element("p", { className: "hint", textContent: words });

  function show(...nodes) {
    results.replaceChildren(...nodes);
    results.scrollTop = 0;
  }

  function address(query) {
    const url = new URL([...document.querySelectorAll("[data-search]:not(.results *)")].at(-1).href);
    url.searchParams.set("q", query);
    return url;
  }

  // What is on the screen always belongs to what is in the field, so the old results go at once.
  async function search() {
    latest?.abort();
    const attempt = (latest = new AbortController());
    const query = field.value;
    let isAnswered = false;
    show(hint(query.trim() ? "Searching…" : ""));
    await new Promise((resume) => setTimeout(resume, PAUSE_IN_TYPING_MS));
    if (attempt !== latest) return;

    async function showOffline(reason) {
      const nodes = await offlineResults(query, reason);
      if (attempt !== latest || isAnswered) return;
      show(...nodes);
      status.textContent = reason;
    }

    const slow = setTimeout(() => showOffline("The signal is slow."), SLOW_AFTER_MS);
    setTimeout(() => attempt.abort(), ANSWER_TIMEOUT);
    const answer = await askMuster(address(query), { signal: attempt.signal }).catch(() => null);
    clearTimeout(slow);
    if (attempt !== latest) return;
    if (!answer?.ok) return showOffline(answer?.text ?? "No signal.");
    isAnswered = true;
    results.innerHTML = answer.text;
    status.textContent = query.trim() && `Results: ${results.querySelectorAll(".result").length}`;
  }

  // Words of letters alone, each after a space, so that "Lethal 5+" is " lethal".
  function plain(text) {
    const unaccented = text.normalize("NFD").toLowerCase().replace(/[\p{M}'’]/gu, "");
    return ` ${unaccented.replace(/\P{L}+/gu, " ").trim()}`;
  }

  async function copiedRules() {
    const copy = await window.caches?.match("/glossary"); // Plain HTTP has no copies.
    if (!copy) return [];
    const glossary = new DOMParser().parseFromString(await copy.text(), "text/html");
    return Array.from(glossary.querySelectorAll("main article[id]"), (rule) => {
      const name = rule.querySelector("h3").textContent.trim();
      const text = Array.from(rule.querySelectorAll("p"), (part) => part.textContent).join("\n");
      return { name, text, names: plain(`${name} ${rule.dataset.words ?? ""}`) };
    });
  }

  function offlineResult({ name, text }, place) {
    const summary = element("summary");
    summary.append(element("b", { textContent: name }), element("span", { className: "teaser", textContent: text }));
    const result = element("details", { className: "result", open: place === 0 });
    result.append(summary, element("p", { textContent: text }));
    return result;
  }

  async function offlineResults(query, reason) {
    const rules = await copiedRules().catch(() => []);
    if (!rules.length) return [hint(`${reason} This device has no copy of the glossary to search.`)];
    const sought = plain(query.replace(/\(.*/, "")); // "Heavy (Dash only)" is Heavy.
    const hasAll = (words) => sought.trim() && sought.match(/ \S+/g).every((word) => words.includes(word));
    const named = rules.filter((rule) => hasAll(plain(rule.name))).sort((a, b) => a.name.length - b.name.length);
    const aliased = rules.filter((rule) => hasAll(rule.names));
    const mentioning = rules.filter((rule) => hasAll(plain(rule.text)));
    const found = [...new Set([...named, ...aliased, ...mentioning])].slice(0, MAX_OFFLINE_RESULTS);
    const outcome = found.length || !sought.trim() ? "Only the core rules are searched, in" : "Nothing matches in";
    const note = hint(`${reason} ${outcome} this device’s copy of the `);
    note.append(element("a", { href: "/glossary", textContent: "glossary" }), ".");
    return [note, ...found.map(offlineResult)];
  }

  function addDialog() {
    document.body.append(document.getElementById("search-template").content);
    dialog = document.getElementById("search-dialog");
    [field, results, status] = ["input", ".results", "[role=status]"].map((part) => dialog.querySelector(part));
    field.addEventListener("input", search);
    // Enter puts a phone's keyboard away, and asks again if Muster's results aren't there.
    field.form.addEventListener("submit", (event) => {
      event.preventDefault();
      results.focus();
      if (!results.querySelector(".result > a")) search();
    });
    // In a search field, Escape would only empty it.
    field.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());
    // A link to a place on this very page would otherwise scroll it behind the dialog.
    results.addEventListener("click", ({ target }) => target.closest("a:not([data-search])") && dialog.close());
  }

  // Asking even for nothing has the server build its index while the player types.
  function open(query) {
    if (!dialog) addDialog();
    if (!dialog.open) dialog.showModal();
    field.value = query ?? "";
    (query ? results : field).focus();
    search();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-search]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open(new URL(link.href).searchParams.get("q"));
  });
})();
