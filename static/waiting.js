// What every page does about the outbox: it says what waits or was refused, marks what that makes
// uncertain, and lets links and forms wait their turn.
const QUIET_WAIT = 2000; // A tap that is answered sooner needs no notice.
const LINK_PATIENCE = 3000;
const MARK_DELAY = 200;
const LISTED_TAPS = 4;

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// A verdict stays "Pending" until it is rendered again. Marking every derived figure restyles much of
// the page, so that waits until the tap itself has been painted, and a quick answer saves it.
function markPending(root) {
  root.classList.add("pending");
  setTimeout(() => root.classList.toggle("marked", root.classList.contains("pending")), MARK_DELAY);
  for (const badge of root.querySelectorAll("[data-verdict]")) {
    badge.className = "badge";
    badge.textContent = "Pending";
  }
}

const clearPending = (root) => root.classList.remove("pending", "marked");

const notice = (() => {
  const panel = element("aside", { id: "notice", className: "toast", hidden: true });
  panel.setAttribute("aria-label", "Saving");
  panel.setAttribute("aria-live", "polite");
  document.body.append(panel);
  let remark = "";
  let remarkTimer;
  let waitTimer;

  function refusedLines() {
    const lines = outbox.refused().map((tap) => `Not saved: ${tap.says}. ${tap.reason}`);
    const parts = [...new Set(lines)].map((line) => element("p", { textContent: line }));
    if (!parts.length) return [];
    const onclick = () => outbox.dismiss(outbox.refused());
    return [...parts, element("button", { className: "button", textContent: "OK", onclick })];
  }

  function waitingLines() {
    const taps = outbox.waiting();
    if (!taps.length) return [];
    const quietFor = taps[0].time + QUIET_WAIT - Date.now();
    if (!outbox.trouble && quietFor > 0) {
      waitTimer = setTimeout(show, quietFor);
      return [];
    }
    const kinds = [...new Set(taps.map((tap) => tap.says))];
    const latest = kinds.slice(-LISTED_TAPS);
    if (kinds.length > LISTED_TAPS) latest.unshift("…");
    const heading = `${outbox.trouble || "Slow signal."} ${taps.length} waiting, kept on this device:`;
    return [element("b", { textContent: heading }), element("p", { textContent: latest.join(" · ") })];
  }

  function show() {
    clearTimeout(waitTimer);
    const parts = [...refusedLines(), ...waitingLines()];
    if (remark) parts.unshift(element("p", { textContent: remark }));
    const words = parts.map((part) => part.textContent).join("");
    if (words !== panel.textContent) panel.replaceChildren(...parts);
    panel.hidden = !parts.length;
  }

  // Without `milliseconds`, a remark stays until the next one.
  function say(words, milliseconds) {
    clearTimeout(remarkTimer);
    if (milliseconds) remarkTimer = setTimeout(say, milliseconds, "");
    remark = words;
    show();
  }

  document.addEventListener("muster:outbox", show);
  return { say };
})();

// Other pages about an edited team, and its row on the home page, are behind until the edits are saved.
if (!document.getElementById("live")) {
  let isBehind = false;
  document.addEventListener("muster:outbox", () => {
    const paths = new Set(outbox.waiting().map((tap) => tap.address.replace("/edit", "")));
    const behind = [...document.querySelectorAll("[data-document]")].filter((row) => paths.has(row.dataset.document));
    if ([...paths].some((path) => location.pathname.startsWith(path))) behind.push(document.documentElement);
    behind.forEach(markPending);
    if (isBehind && !behind.length) location.reload();
    isBehind = behind.length > 0;
  });
}

// A form never overtakes the taps before it. A link does once it has waited long enough.
(() => {
  let held = null;
  let sentForm = null;

  function hold(event, next) {
    if (event.defaultPrevented || !outbox.waiting().length) return;
    event.preventDefault();
    held = next;
    if (next.isLink) setTimeout(() => held === next && release(), outbox.trouble ? 0 : LINK_PATIENCE);
    else if (outbox.trouble) giveUp();
  }

  function release() {
    const { go } = held;
    held = null;
    go();
  }

  function giveUp() {
    held = null;
    notice.say("That needs a signal. Try again once your changes are saved.", 4000);
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (link && !opensElsewhere) hold(event, { isLink: true, go: () => location.assign(link.href) });
  });
  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    // Sending it again would abort the first request. A later tap does, as that may have been lost.
    if (form === sentForm && doubleTap.isSecondTap()) return event.preventDefault();
    hold(event, { go: () => form.requestSubmit(submitter) });
    sentForm = event.defaultPrevented ? null : form;
  });
  document.addEventListener("muster:refused", () => (held = null));
  document.addEventListener("muster:outbox", () => {
    if (!held) return;
    if (!outbox.waiting().length || (outbox.trouble && held.isLink)) release();
    else if (outbox.trouble) giveUp();
  });
})();
