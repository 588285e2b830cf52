// A game's taps. Each is written to this device first, then sent in order until the server has
// answered it. Its id makes a resend harmless, so neither a reload nor a lost signal loses one.
(() => {
  const form = document.getElementById("tap");
  if (!form) return;
  const panel = document.getElementById("waiting");
  const game = () => document.getElementById("game");
  const address = form.getAttribute("action");
  const read = (name) => JSON.parse(localStorage.getItem(`${name} ${address}`)) ?? [];
  const write = (name, list) =>
    list.length ? localStorage.setItem(`${name} ${address}`, JSON.stringify(list)) : localStorage.removeItem(`${name} ${address}`);
  let sending = false;
  let stuck = false;
  let drawn = game().outerHTML;
  let foresee = foresight(game());
  let quietUntil = 0;
  const UNDO = "type=undo";

  const element = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);

  function show() {
    const [waiting, refused] = [stuck ? read("waiting") : [], read("refused")];
    panel.hidden = !waiting.length && !refused.length;
    panel.replaceChildren(...refused.map((reason) => element("p", reason, { className: "refused" })));
    if (refused.length) panel.append(element("button", "OK", { className: "button", onclick: dismiss }));
    if (waiting.length) {
      panel.append(element("b", `No signal. ${waiting.length} waiting:`), element("p", waiting.map((tap) => tap.says).join(" · ")));
    }
    const undone = new Set(read("waiting").map((tap) => tap.undoes));
    for (const tap of read("waiting")) if (!undone.has(tap.id)) foresee(tap);
    const events = new Set(read("waiting").map((tap) => tap.event));
    for (const button of form.elements) button.classList.toggle("waits", events.has(button.value));
  }

  function dismiss() {
    write("refused", []);
    show();
  }

  async function draw(text) {
    const fallen = () => game().querySelectorAll(".down").length;
    const before = fallen();
    await htmx.swap({ text, target: game(), sourceElement: form, swap: "outerMorph" });
    if (fallen() > before) quietUntil = performance.now() + 700;
    drawn = text;
    foresee = foresight(game());
    localStorage.setItem("last game", JSON.stringify([address, text]));
  }

  async function ask(body) {
    const options = { method: body ? "POST" : "GET", body, headers: { "HX-Request": "true" }, cache: "no-store" };
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(8000) });
    const text = await response.text();
    const isOurs = response.ok ? text.includes('id="game"') : response.headers.get("content-type")?.startsWith("text/plain");
    if (response.status >= 500 || !isOurs) throw new Error("no answer");
    return { ok: response.ok, text };
  }

  async function send(refresh) {
    if (sending) return;
    sending = true;
    try {
      for (let tap; (tap = read("waiting")[0]) || refresh; refresh = false) {
        const { ok, text } = await ask(tap && new URLSearchParams({ event: `${tap.event}&${new URLSearchParams({ id: tap.id, says: tap.says })}` }));
        await draw(ok ? text : drawn);
        if (ok && tap?.event === "type=finish") document.getElementById("tab-score").click();
        if (tap && !ok) write("refused", [...read("refused"), `Not applied: ${tap.says}. ${text}`]);
        // An undo of a refused tap would take back the one before it.
        if (tap) write("waiting", read("waiting").filter(({ id, undoes }) => id !== tap.id && (ok || undoes !== tap.id)));
        document.querySelector(".offline")?.remove();
        show();
      }
      stuck = false;
    } catch {
      stuck = true;
    }
    sending = false;
    show();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const [tap, waiting] = [{ id, event: button.value, says: button.dataset.says }, read("waiting")];
    // A card that has just folded away puts its neighbour's buttons under the same thumb.
    if (performance.now() < quietUntil && button.closest(".fighter")) return;
    button.closest("[popover]")?.hidePopover();
    if (tap.event === UNDO && waiting.length && waiting.at(-1).event !== UNDO) {
      // Only the first in line can have reached the server. Any other is simply taken back.
      return takeBack(waiting.length > 1 ? waiting.slice(0, -1) : [...waiting, { ...tap, undoes: waiting[0].id }]);
    }
    write("waiting", [...waiting, tap]);
    show();
    send();
  });

  async function takeBack(rest) {
    write("waiting", rest);
    await draw(drawn);
    show();
    send();
  }

  addEventListener("online", () => send(true));
  document.addEventListener("visibilitychange", () => document.hidden || send(true));
  setInterval(() => stuck && send(true), 3000);

  // An offline copy of the page may be older than the last answer that this device had.
  const [lastAddress, lastText] = JSON.parse(localStorage.getItem("last game")) ?? [];
  const isLater = (text) => +text.match(/data-events="(\d+)"/)[1] > +game().dataset.events;
  const caughtUp = lastAddress === address && "offline" in document.body.dataset && isLater(lastText) ? draw(lastText) : null;
  Promise.resolve(caughtUp).then(() => send(true));
})();
