// If the first tap of two led to another page, or opened or closed a dialog, the second is on
// something that nobody aimed at, and is dropped. This is inside every page, to run before its first paint.
const doubleTap = (() => {
  const MILLISECONDS = 400;
  const PIXELS = 30;
  const thisPage = Math.random();
  let pointerType;
  let isSecond = false;
  let isStray = false;

  function follows(first, tap, event) {
    if (pointerType === "mouse" && event.detail < 2) return false; // A mouse counts its own clicks.
    const isOlderThanPage = event.timeStamp <= 0;
    const isSoon = isOlderThanPage || Math.abs(tap.time - first.time) < MILLISECONDS;
    return isSoon && Math.hypot(tap.x - first.x, tap.y - first.y) < PIXELS;
  }

  function drop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // A finger causes `mousedown` too, but only for a tap. Dropping it keeps a field or a list from opening.
  function judge(event) {
    const time = Date.now() - performance.now() + event.timeStamp; // Pages share no other clock.
    const scene = `${thisPage} ${document.querySelectorAll("dialog[open]").length}`;
    const tap = { x: event.clientX, y: event.clientY, time, scene };
    const first = JSON.parse(sessionStorage.getItem("last tap"));
    isSecond = first !== null && follows(first, tap, event);
    isStray = isSecond && first.scene !== scene;
    if (isStray) drop(event);
    else sessionStorage.setItem("last tap", JSON.stringify(tap));
  }

  function dropStrayClick(event) {
    if (!event.detail) isSecond = false; // It is from the keyboard.
    else if (isStray) drop(event);
    isStray = false;
  }

  addEventListener("pointerdown", (event) => (pointerType = event.pointerType), { capture: true });
  addEventListener("mousedown", judge, { capture: true });
  addEventListener("click", dropStrayClick, { capture: true });
  return { isSecondTap: () => isSecond };
})();
