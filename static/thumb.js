// Nothing moves under the finger: the last button tapped keeps its place on the screen whatever changes
// around it, and a removed item leaves a row of the same height for a moment.
const thumb = (() => {
  const MOMENT = 4000;
  const HOVER = 1500;
  const TIME_TO_SHOW = 100;
  const LONGEST_PRESS = 600;
  const rows = new Set();
  let touchedAt = 0;
  let freeAt = 0;
  let held = null;

  function scrollerOf(element) {
    const side = element.closest(".side");
    return side && side.scrollHeight > side.clientHeight ? side : window;
  }

  // At the top of a page, or across a grid, scrolling can't follow a moved item. It hovers instead.
  function hover(item, x, y) {
    const lifted = { translate: `${x}px ${y}px`, zIndex: 2 };
    item.animate([lifted, { ...lifted, offset: 0.85 }, { translate: "0 0", zIndex: 2 }], HOVER);
  }

  function keepStill(change, movedItem) {
    const anchor = Date.now() - touchedAt < MOMENT && held?.offsetParent ? held : null;
    const focused = document.activeElement;
    const before = anchor?.getBoundingClientRect();
    for (const animation of movedItem?.getAnimations() ?? []) animation.cancel();
    change();
    if (document.activeElement === document.body) focused.focus({ preventScroll: true });
    if (!anchor?.offsetParent) return;
    const shift = anchor.getBoundingClientRect().top - before.top;
    if (shift) scrollerOf(anchor).scrollBy(0, shift);
    if (!movedItem) return;
    const after = anchor.getBoundingClientRect();
    const [x, y] = [before.left - after.left, before.top - after.top];
    if (Math.hypot(x, y) > 2) hover(movedItem, x, y);
  }

  function hold(control) {
    held = control;
    touchedAt = Date.now();
  }

  function leaveRow(item, words, tapId) {
    const undo = element("button", { className: "button", textContent: "Undo", type: "button" });
    const row = element("div", { className: "removed" });
    undo.dataset.undoes = tapId;
    row.append(undo, element("span", { textContent: words }));
    row.style.height = `${item.offsetHeight}px`;
    item.before(row);
    item.hidden = true;
    undo.focus({ preventScroll: true });
    rows.add(row);
    hold(row);
    setTimeout(closeRows, MOMENT);
  }

  function closeRows() {
    const idle = Date.now() - touchedAt;
    if (idle < MOMENT) return setTimeout(closeRows, MOMENT - idle);
    for (const row of rows) row.remove();
    rows.clear();
  }

  // Undo takes back the latest tap only, so only that one's row offers it.
  function offerUndo(tapId) {
    for (const row of rows) row.firstChild.disabled = row.firstChild.dataset.undoes !== tapId;
  }

  // An item that Undo brought back takes its row's place, once it is there again.
  function closeRowOf(tapId) {
    const row = [...rows].find((each) => each.firstChild.dataset.undoes === tapId);
    row?.remove();
    rows.delete(row);
  }

  // The rows are not in the server's HTML, so they stand aside for a morph and then go back.
  function withoutRows(morph) {
    const shown = (list) => [...list.children].filter((child) => !child.hidden);
    const places = [...document.querySelectorAll(".removed")].map((row) => {
      return { row, list: row.parentNode, place: shown(row.parentNode).indexOf(row) };
    });
    for (const { row } of places) row.remove();
    morph();
    for (const { row, list, place } of places) list.insertBefore(row, shown(list)[place] ?? null);
  }

  // Drawing an answer takes a slow phone a while, so none starts until a tap has ended and been shown.
  outbox.whenPageIsFree = async () => {
    const giveUpAt = performance.now() + LONGEST_PRESS;
    while (performance.now() < Math.min(freeAt, giveUpAt)) await new Promise((next) => setTimeout(next, 30));
  };

  addEventListener("pointerdown", () => {
    touchedAt = Date.now();
    freeAt = Infinity;
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => (freeAt = performance.now() + TIME_TO_SHOW));
  }
  return { hold, keepStill, leaveRow, offerUndo, closeRowOf, withoutRows };
})();
