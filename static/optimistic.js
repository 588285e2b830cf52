// Figures: the things on a live page that a tap changes at once, before the server has answered.
// The page says which they are and what each button does to them, so no rule is written here.
// A figure is named by `data-figure`. A field, a photo, a list or one of a list's items is named "#" and its id.
const figures = (() => {
  function elementsOf(name) {
    if (name.startsWith("#")) return [document.getElementById(name.slice(1))].filter(Boolean);
    return [...document.querySelectorAll(`[data-figure="${CSS.escape(name)}"]`)];
  }

  const isField = (element) => element.matches("input, select, textarea");
  const isButton = (element) => element.hasAttribute("aria-pressed");
  const isPressed = (element) => element.getAttribute("aria-pressed") === "true";
  const itemsOf = (list) => [...list.children].filter((child) => child.matches("[data-item]:not([hidden])"));

  // What one element tells of its figure's value, if anything.
  function readFrom(element) {
    const { item, when, shownWhen, hiddenWhen, shownFrom, disabledWhen } = element.dataset;
    if (shownFrom !== undefined || disabledWhen !== undefined) return undefined;
    if (isField(element)) return element.type === "checkbox" ? element.checked : element.value;
    if (element.matches("img")) return element.hidden ? "" : element.getAttribute("src");
    if (item !== undefined) return element.hidden;
    if (shownWhen !== undefined) return element.hidden ? undefined : shownWhen;
    if (hiddenWhen !== undefined) return element.hidden ? hiddenWhen : undefined;
    if (when !== undefined) return isPressed(element) ? when : undefined;
    if (isButton(element)) return isPressed(element);
    if (element.querySelector(":scope > [data-item]")) return itemsOf(element).map(({ id }) => id);
    const text = element.textContent.trim();
    return Number.isNaN(Number(text)) ? text : Number(text);
  }

  function read(name) {
    const values = elementsOf(name).map(readFrom).filter((value) => value !== undefined);
    // An attribute only ever holds text, so an element that gives a number or a truth knows better.
    return values.find((value) => typeof value !== "string") ?? values[0] ?? null;
  }

  function showOn(element, value) {
    const { item, when, shownWhen, hiddenWhen, shownFrom, disabledWhen } = element.dataset;
    if (isField(element)) showInField(element, value);
    else if (element.matches("img")) showPhoto(element, value);
    else if (item !== undefined) element.hidden = value;
    else if (shownWhen !== undefined) element.hidden = String(value) !== shownWhen;
    else if (hiddenWhen !== undefined) element.hidden = String(value) === hiddenWhen;
    else if (shownFrom !== undefined) element.hidden = value < Number(shownFrom);
    else if (disabledWhen !== undefined) element.disabled = String(value) === disabledWhen;
    else if (isButton(element)) element.setAttribute("aria-pressed", String(value) === (when ?? "true"));
    else if (Array.isArray(value)) showOrder(element, value);
    else if (element.textContent !== String(value)) element.textContent = value;
    if ("unlessZero" in element.dataset) element.hidden = !value;
  }

  function showInField(field, value) {
    if (field.type === "checkbox") field.checked = value;
    else if (!fields.isBeingTyped(field)) fields.write(field, value);
  }

  function showPhoto(image, address) {
    image.hidden = !address;
    if (address && image.getAttribute("src") !== address) image.src = address;
  }

  function showOrder(list, ids) {
    const items = ids.map((id) => document.getElementById(id)).filter((item) => item?.parentNode === list);
    const queue = [...items];
    const wanted = [...list.children].map((child) => (items.includes(child) ? queue.shift() : child));
    wanted.forEach((child, place) => list.children[place] === child || list.insertBefore(child, list.children[place]));
  }

  // One walk of the page serves every figure, as an answer may state hundreds.
  function show(values) {
    for (const name of Object.keys(values).filter((name) => name.startsWith("#"))) {
      for (const element of elementsOf(name)) showOn(element, values[name]);
    }
    for (const element of document.querySelectorAll("[data-figure]")) {
      const name = element.getAttribute("data-figure");
      if (Object.hasOwn(values, name)) showOn(element, values[name]);
    }
  }

  function allows(name, value) {
    return elementsOf(name).every(({ dataset }) => !(value < dataset.least || value > dataset.most));
  }

  return { read, show, allows };
})();

// What a tap on a button sends and shows, or null if it has nothing to do. See `tap` in app/web/tap_buttons.py.
function planTap(button) {
  const { says, sets, adds = {}, flips, sends = {}, once, removes, moves, blind } = JSON.parse(button.dataset.tap);
  const edit = JSON.parse(button.value);
  const shows = { ...sets };
  const item = button.closest("[data-item]");
  if (once && button.getAttribute("aria-pressed") === "true") return null;
  if (button.getAttribute("aria-disabled") === "true") return { edit, says, shows: {} }; // The server says why.
  if (flips) shows[flips] = !figures.read(flips);
  if (removes) shows[`#${item.id}`] = true;

  for (const [name, step] of Object.entries(adds)) {
    shows[name] = Number(figures.read(name)) + step;
    if (figures.allows(name, shows[name])) continue;
    // The server says why not, unless the edit would have to state the impossible figure.
    return Object.values(sends).includes(name) ? null : { edit: filledIn(edit, sends, {}), says, shows: {} };
  }

  if (moves) {
    const list = `#${item.parentNode.id}`;
    const order = figures.read(list);
    const from = order.indexOf(item.id);
    edit.to = from + moves;
    if (!order[edit.to]) return null;
    [order[from], order[edit.to]] = [order[edit.to], order[from]];
    shows[list] = order;
  }
  const words = flips ? says[shows[flips] ? 0 : 1] : says;
  return { edit: filledIn(edit, sends, shows), says: words, shows, removes, moves, isBlind: blind };
}

function filledIn(edit, sends, shows) {
  const stated = Object.entries(sends).map(([field, name]) => [field, shows[name] ?? figures.read(name)]);
  return { ...edit, ...Object.fromEntries(stated) };
}
