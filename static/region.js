// Keeps a page's live region true: the server's latest HTML, with the taps that still wait shown on it.
const region = (() => {
  const POLL_DELAY = 1000;
  const RETRY_REFRESH_DELAY = 2000;
  const live = () => document.getElementById("live");
  const address = () => live().dataset.address;
  const editionAtLoad = live().dataset.edition;
  const isOfflineCopy = () => "offline" in document.body.dataset;
  const isOurs = (tap) => tap.address === address();
  const waiting = () => outbox.waiting().filter(isOurs);
  // A fold that is too long for every answer has the query that asks for it, and a stand-in until then.
  const unfolded = (selector) => [...live().querySelectorAll(`${selector}:not(details:not([open]) *)`)];
  const query = () => unfolded("[data-asks][open]").at(-1)?.dataset.asks ?? "";
  const lacksFold = () => unfolded("[data-to-come]").length > 0;
  let shownTaps = [];
  let isBehind = false;
  let isUnheard = false;
  let refreshing = null;
  let nextRefresh;

  // The ids of the taps that Undo can take back, last first, counting those that still wait.
  function steps() {
    const ids = live().dataset.steps.split(" ").filter(Boolean);
    for (const { id, edit } of waiting()) {
      if (edit.type === "undo" && ids[0] === edit.of) ids.shift();
      else if (edit.type !== "undo" && !ids.includes(id)) ids.unshift(id);
    }
    return ids;
  }

  function showWaiting() {
    shownTaps = waiting();
    const page = document.documentElement;
    const tapped = new Set(shownTaps.map((tap) => tap.button));
    const [lastStep] = steps();
    figures.show(Object.assign({}, ...shownTaps.map((tap) => tap.shows)));
    for (const button of document.querySelectorAll("[data-tap]")) {
      button.classList.toggle("waiting", tapped.has(button.value));
    }
    thumb.offerUndo(lastStep);
    if (isBehind || shownTaps.length) {
      markPending(page);
      // What the rules forbade a moment ago, the waiting taps may have allowed.
      for (const button of live().querySelectorAll("[data-tap]:is(:disabled, [aria-disabled])")) {
        button.removeAttribute("aria-disabled");
        button.disabled = false;
      }
      document.getElementById("undo")?.setAttribute("aria-disabled", !lastStep);
    } else {
      clearPending(page);
    }
    page.classList.toggle("uncertain", isBehind || shownTaps.some((tap) => tap.isBlind));
  }

  // Fixed parts, and dialogs outside the region, stay true through the figures that it states.
  const statedFigures = () => JSON.parse(live().querySelector("[data-figures]")?.dataset.figures ?? "{}");

  function morph(html) {
    const tab = live().querySelector("[name=tab]:checked");
    htmx.swap({ text: html, target: live(), sourceElement: live(), swap: "outerMorph" });
    if (tab) tab.checked = true;
    fields.showStored();
    fields.showRefused();
    figures.show(Object.assign(statedFigures(), ...waiting().map((tap) => tap.shows)));
  }

  function draw(html) {
    stopRefreshing();
    isBehind = false;
    thumb.keepStill(() => thumb.withoutRows(() => morph(html)));
    showWaiting();
    document.title = `${live().dataset.title} · Muster`;
    delete document.body.dataset.offline;
    document.querySelector(".offline")?.remove();
    reloadIfOutdated();
    pollAgain(true);
    if (lacksFold()) refresh();
  }

  // Rule texts and scripts come with the whole page, so other rules or a new release need it again.
  function reloadIfOutdated() {
    const isBusy = waiting().length || (live().dataset.poll && document.querySelector("dialog[open]"));
    if (live().dataset.edition !== editionAtLoad && !isBusy) location.reload();
  }

  // A page that other people change asks its `data-poll` address, which answers 204 until they have.
  function pollAgain(wasAnswered) {
    if (!live().dataset.poll) return;
    if (isUnheard === wasAnswered) notice.say(wasAnswered ? "" : "No signal. This may be out of date.");
    isUnheard = !wasAnswered;
    nextRefresh = setTimeout(() => document.hidden || refresh(), POLL_DELAY);
  }

  function stopRefreshing() {
    clearTimeout(nextRefresh);
    refreshing?.abort();
    refreshing = null;
  }

  async function refresh() {
    stopRefreshing();
    if (waiting().length) return; // Their answers will do it.
    const attempt = (refreshing = new AbortController());
    setTimeout(() => attempt.abort(), ANSWER_TIMEOUT);
    const needsRegion = isBehind || isOfflineCopy() || lacksFold();
    const asked = (!needsRegion && live().dataset.poll) || address() + query();
    const answer = await askMuster(asked, { signal: attempt.signal }).catch(() => null);
    await outbox.whenPageIsFree();
    if (refreshing !== attempt || waiting().length) return;
    const isAnswered = Boolean(answer) && answer.status < 500;
    if (isAnswered && (answer.redirected || !answer.ok)) return location.reload(); // It is gone, or not ours.
    if (answer?.status === 200) draw(answer.text);
    else if (live().dataset.poll) pollAgain(isAnswered);
    else if (needsRegion) nextRefresh = setTimeout(refresh, RETRY_REFRESH_DELAY);
  }

  // For when the page is known to be out of date: it is marked so until the server has answered.
  function catchUp() {
    isBehind = true;
    showWaiting();
    refresh();
  }

  function openOnly({ target: fold }) {
    if (!fold.matches("[data-asks][open]")) return;
    thumb.hold(fold.querySelector("summary"));
    const isNested = (other) => other.contains(fold) || fold.contains(other);
    thumb.keepStill(() => each("[data-asks][open]", (other) => (other.open = isNested(other))));
    if (lacksFold()) refresh();
  }

  outbox.queryFor = (tap) => (isOurs(tap) ? query() : "");
  addEventListener("toggle", openOnly, { capture: true });
  document.addEventListener("muster:saved", ({ detail: { tap, html } }) => {
    if (!isOurs(tap)) return;
    if (tap.edit.type === "undo") thumb.closeRowOf(tap.edit.of);
    draw(html);
  });
  document.addEventListener("muster:refused", ({ detail: { tap } }) => {
    if (!isOurs(tap)) return;
    fields.keepRefused(tap);
    thumb.closeRowOf(tap.id);
    catchUp();
  });
  document.addEventListener("muster:outbox", () => {
    const stillWaiting = new Set(waiting().map((tap) => tap.id));
    const sentByAnotherTab = shownTaps.some((tap) => !stillWaiting.has(tap.id));
    if (sentByAnotherTab) catchUp();
    else showWaiting();
  });
  addEventListener("pageshow", (event) => {
    if (wentBack(event)) catchUp();
    else if (live().dataset.poll || isOfflineCopy()) refresh();
  });
  addEventListener("online", refresh);
  addEventListener("close", reloadIfOutdated, { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden || refresh());

  for (const part of document.querySelectorAll(".fixed-part")) {
    document.getElementById(part.dataset.place)?.append(...part.children);
    part.remove();
  }
  fields.showStored();
  outbox.refused().filter(isOurs).forEach(fields.keepRefused);
  fields.showRefused();
  figures.show(statedFigures()); // In an offline copy, the region is newer than the page around it.
  showWaiting();
  return { address, waiting, steps, catchUp };
})();
