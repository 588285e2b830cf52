// include "alternatives.js"
// The odds in a game. They are fetched when asked for, and no figure is shown for another state of the form.
(() => {
  const dialog = document.getElementById("game-odds");
  const content = document.getElementById("game-odds-content");
  const status = document.getElementById("game-odds-status");
  const PICKS = ["my_operative", "their_team", "their_operative"];
  let path;
  let latestRequest;
  let lacksTaps = false;

  const entries = () => [...new FormData(content.querySelector("form") ?? undefined)];
  const hasWaitingTaps = () => outbox.waiting().some((tap) => `${tap.address}/odds` === path);

  function say(words, ...buttons) {
    status.replaceChildren(element("span", { textContent: words }), ...buttons);
    status.hidden = !words;
    if (buttons.length) status.scrollIntoView({ block: "nearest" });
  }

  function show(html) {
    const { body } = new DOMParser().parseFromString(html, "text/html");
    for (const fold of content.querySelectorAll("details[open]")) {
      body.querySelector(`#${fold.id}`)?.setAttribute("open", "");
    }
    // The page has some of the rules' texts already.
    for (const rule of body.querySelectorAll("dialog")) {
      if (document.getElementById(rule.id)) rule.remove();
      else document.body.append(rule);
    }
    const { name, value, type } = document.activeElement;
    content.replaceChildren(...body.childNodes);
    const isSame = (field) => field.name === name && (type !== "checkbox" || field.value === value);
    [...content.querySelectorAll("select, input")].find(isSame)?.focus({ preventScroll: true });
  }

  async function load(fields) {
    const request = (latestRequest = {});
    const tapsWereWaiting = hasWaitingTaps();
    content.classList.add("outdated");
    const answer = await askMuster(`${path}?${new URLSearchParams(fields)}`).catch(() => null);
    if (request !== latestRequest) return;
    lacksTaps = tapsWereWaiting;
    if (!answer?.ok) {
      const retry = element("button", { className: "button", textContent: "Try again", onclick: () => load(fields) });
      return say(answer?.text ?? "No signal, so there are no odds. Your game goes on without them.", retry);
    }
    show(answer.text);
    content.classList.remove("outdated");
    say(lacksTaps ? "These odds don't have your latest taps yet." : "");
  }

  // Only the two picks are kept, so that wounds, ploys and tokens are read from the game again.
  const loadFromGame = () => load(entries().filter(([name]) => PICKS.includes(name)));

  document.addEventListener("click", (event) => {
    const link = event.target.closest("[data-odds]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation(); // A link is otherwise followed once the waiting taps are saved.
    path = link.pathname;
    say(content.firstChild ? "" : "Working it out…");
    dialog.showModal();
    loadFromGame();
  });

  content.addEventListener("change", (event) => {
    event.stopPropagation();
    load(entries());
  });

  document.addEventListener("muster:outbox", () => {
    if (!dialog.open || !lacksTaps || hasWaitingTaps()) return;
    lacksTaps = false;
    loadFromGame();
  });
})();
