// Modal dialogs. Newer browsers follow a button's `command` themselves, but iOS 16 does not.
const DOUBLE_TAP = { milliseconds: 400, pixels: 30 };
let lastTap = null;

const openDialogs = () => document.querySelectorAll("dialog[open]").length;

function isOutside(dialog, { clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

function isDoubleTap(event) {
  if (!lastTap || !event.detail) return false; // A click from the keyboard has no detail.
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  return event.timeStamp - lastTap.time < DOUBLE_TAP.milliseconds && distance < DOUBLE_TAP.pixels;
}

// If the first tap of two opened or closed a dialog, the second is on something nobody aimed at.
function dropStrayTap(event) {
  if (isDoubleTap(event) && lastTap.dialogs !== openDialogs()) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.detail) {
    lastTap = { x: event.clientX, y: event.clientY, time: event.timeStamp, dialogs: openDialogs() };
  }
}
addEventListener("click", dropStrayTap, { capture: true });

document.addEventListener("click", (event) => {
  const { target } = event;
  const button = target.closest("[commandfor]");
  if (button) {
    event.preventDefault();
    const dialog = document.getElementById(button.getAttribute("commandfor"));
    if (button.getAttribute("command") === "close") dialog.close();
    else dialog.showModal();
  } else if (target.matches("dialog") && isOutside(target, event)) {
    target.close();
  }
});

// An address can open a dialog that allows it, once: a reload leaves it closed.
for (const dialog of document.querySelectorAll("dialog.linked")) {
  if (location.hash !== `#${dialog.id}`) continue;
  history.replaceState(null, "", location.pathname + location.search);
  dialog.showModal();
}
