// Ticking a switch unticks its alternatives, before anything else hears of the change.
document.addEventListener(
  "change",
  ({ target }) => {
    const option = target.closest("[data-one-of]");
    if (!option || !target.checked) return;
    for (const other of option.parentElement.children) {
      if (other !== option && other.dataset.oneOf === option.dataset.oneOf) other.querySelector("input").checked = false;
    }
  },
  { capture: true },
);
