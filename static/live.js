// Pages that save each change at once. htmx sends changes one at a time, in order. One that
// doesn't reach the server holds the queue until a retry gets through, so none is lost.
(() => {
  const trouble = document.getElementById("trouble");
  const retryButton = trouble.querySelector("button");
  const rules = () => document.querySelector("[data-rules]")?.dataset.rules;
  const rulesAtLoad = rules();
  let unsaved = 0;
  let afterSaving = null;

  // Text that is still being typed, or that the server refused.
  const differs = (field) => field.value.replace(/\s/g, "") !== field.defaultValue.replace(/\s/g, "");
  const typed = () => [...document.querySelectorAll(".text-form :is(input[name=text], textarea)")].filter(differs);

  function say(message, canRetry) {
    trouble.querySelector("span").textContent = message;
    retryButton.hidden = !canRetry;
    trouble.hidden = false;
  }

  async function untilAnswered(url, request) {
    for (;;) {
      try {
        const headers = { ...request.headers, "Muster-Has": marked.marks() };
        const response = await fetch(url, { ...request, headers, keepalive: true, signal: AbortSignal.timeout(15000) });
        const text = await response.text();
        if (response.status < 500) {
          trouble.hidden = true;
          return new Response(marked.filledIn(text), response);
        }
        say(`Not saved. ${isPlain(response) ? text : "The server isn't answering."}`, true);
      } catch {
        say("Not saved: the server can't be reached. Your changes are waiting.", true);
      }
      await new Promise((retry) => {
        retryButton.onclick = retry;
        window.ononline = retry;
      });
    }
  }

  const isPlain = (response) => response.headers.get("content-type")?.startsWith("text/plain");

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    ctx.request.body.set("tap", crypto.getRandomValues(new Uint32Array(2)).join("."));
    // A form of many fields says which one changed, so that it overwrites no other.
    ctx.request.body.set("only", ctx.sourceEvent.type === "change" ? ctx.sourceEvent.target.name : "");
    ctx.fetch = untilAnswered;
    // A queued change must outlive its form, which an earlier answer may take off the page.
    ctx.sourceElement = document.getElementById("live");
    unsaved += 1;
  });

  document.addEventListener("htmx:after:request", (event) => {
    const { response, text } = event.detail.ctx;
    if (response.status >= 400) afterSaving = null;
    if (isPlain(response)) {
      event.preventDefault();
      say(`Not saved. ${text}`, false);
    }
  });

  document.addEventListener("htmx:finally:request", () => {
    // A long list that every card repeats is sent once, with the whole page.
    for (const select of document.querySelectorAll("[data-options]:not(:has(option + option))")) {
      select.append(document.getElementById(select.dataset.options).content.cloneNode(true));
    }
    unsaved -= 1;
    if (unsaved) return;
    // A morph leaves a box as it was last tapped, even when an undo has changed it since.
    for (const box of document.querySelectorAll("#live [type=checkbox]")) box.checked = box.defaultChecked;
    for (const field of typed()) if (field !== document.activeElement) field.ariaInvalid = true;
    // Rule texts come with the whole page, so other or corrected rules need it again.
    if (rules() !== rulesAtLoad) afterSaving ??= () => location.reload();
    afterSaving?.();
    afterSaving = null;
  });

  // Links and plain forms wait for the changes before them.
  function hold(event, resume) {
    if (!unsaved || event.defaultPrevented) return;
    event.preventDefault();
    afterSaving = resume;
  }
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (link) hold(event, () => link.click());
  });
  document.addEventListener("submit", (event) => hold(event, () => event.target.submit()));
  addEventListener("beforeunload", (event) => (unsaved || typed().length) && event.preventDefault());

  // Switching app or tab saves what is being typed.
  document.addEventListener("visibilitychange", () => document.hidden && document.activeElement.blur());

  // The Back button may bring a copy of the page from before the last changes.
  addEventListener("pageshow", (event) => {
    const [visit] = performance.getEntriesByType("navigation");
    if (event.persisted || (visit?.type === "back_forward" && !visit.transferSize)) location.reload();
  });
})();
