// Modal dialogs. Newer browsers follow a button's `command` themselves, but iOS 16 does not.
function isOutside(dialog, { clientX, clientY }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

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
