// The typed and selected values of a live page, each of which is saved when it is left.
const fields = (() => {
  const startedFrom = new WeakMap();
  const refusedText = new Map();

  const savesItself = (field) => field.matches("[data-saves] :is(input, select, textarea)");
  const all = () => document.querySelectorAll("[data-saves] :is(input:not([type=hidden]), select, textarea)");
  const isBeingTyped = (field) => field === document.activeElement && field.value !== startedFrom.get(field);

  function storedValue(field) {
    if (field.type === "checkbox") return field.defaultChecked;
    if (!field.options) return field.defaultValue;
    return (field.querySelector("[selected]") ?? field.options[0]).value;
  }

  function write(field, value) {
    if (field.value !== value) field.value = value;
    startedFrom.set(field, field.value);
  }

  // A morph sets attributes, which a field that has been touched no longer follows.
  function showStored() {
    for (const field of all()) {
      const value = storedValue(field);
      if (field.type === "checkbox") field.checked = value;
      else if (!isBeingTyped(field)) write(field, value);
    }
  }

  // Refused text stays in its field, marked, until it is changed.
  function showRefused() {
    for (const [id, text] of refusedText) {
      const field = document.getElementById(id);
      field?.setAttribute("aria-invalid", "true");
      if (field && !isBeingTyped(field)) write(field, text);
    }
  }

  function keepRefused(tap) {
    if (tap.typedIn) refusedText.set(tap.typedIn, tap.shows[`#${tap.typedIn}`]);
  }

  // The tap for a field that has changed, or null if it hasn't.
  function planChange(field) {
    const isBox = field.type === "checkbox";
    const value = isBox ? field.checked : field.value;
    const started = isBox ? !value : (startedFrom.get(field) ?? storedValue(field));
    if (value === started) return null;
    const before = refusedText.delete(field.id) ? storedValue(field) : started;
    field.removeAttribute("aria-invalid");
    startedFrom.set(field, field.value);

    const edit = { ...JSON.parse(field.form.elements.edit.value), [field.name]: value };
    if (field.form.elements.before) edit.before = before;
    const says = field.dataset.says ?? (field.getAttribute("aria-label") ?? field.labels[0].firstChild.textContent).trim();
    const typedIn = isBox || field.options ? null : field.id;
    return { edit, says, typedIn, shows: { [`#${field.id}`]: value }, was: { [`#${field.id}`]: before } };
  }

  document.addEventListener("focusin", ({ target }) => {
    if (savesItself(target) && !startedFrom.has(target)) startedFrom.set(target, target.value);
  });

  // Typing replaces a figure. Safari places its caret after the focus, so a click selects again.
  for (const arrival of ["focusin", "click"]) {
    document.addEventListener(arrival, ({ target }) => target.matches("[data-typed-over]") && target.select());
  }

  return { savesItself, isBeingTyped, write, showStored, showRefused, keepRefused, planChange };
})();
