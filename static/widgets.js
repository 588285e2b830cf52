// Small conveniences, each asked for by a data attribute. All pages work without them.
const each = (selector, use) => document.querySelectorAll(selector).forEach(use);

// Whether a `pageshow` event comes of Back or Forward.
function wentBack(event) {
  const [visit] = performance.getEntriesByType("navigation");
  return event.persisted || visit?.type === "back_forward";
}

document.documentElement.classList.add("scripted");

each("[data-copy]", (button) => {
  const field = document.getElementById(button.dataset.copy);
  const label = button.querySelector("span");
  const words = label.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      label.textContent = "Copied";
    } catch {
      // A site on plain HTTP, such as a club's laptop, has no clipboard API.
      field.select();
      label.textContent = document.execCommand("copy") ? "Copied" : "Copy it by hand";
    }
    setTimeout(() => (label.textContent = words), 2000);
  });
});

each("[data-share]", (button) => {
  button.hidden = !navigator.share;
  const url = document.getElementById(button.dataset.share).value;
  // Closing the share sheet rejects the promise, and is no error.
  button.addEventListener("click", () => navigator.share({ title: button.dataset.title, url }).catch(() => {}));
});

// It picks any option with a value, of the select that it names.
each("[data-roll]", (button) => {
  button.addEventListener("click", () => {
    const select = button.form.elements[button.dataset.roll];
    const faces = [...select.options].filter((option) => option.value);
    select.value = faces[Math.floor(Math.random() * faces.length)].value;
    select.dispatchEvent(new Event("change", { bubbles: true }));
  });
});

each("[data-preview]", (form) => {
  const picture = document.getElementById(form.dataset.preview);
  const show = () => (picture.src = `${picture.src.split("?")[0]}?${new URLSearchParams(new FormData(form))}`);
  form.addEventListener("change", show);
});

each("[data-sends]", (picker) => {
  picker.addEventListener("change", () => picker.form.requestSubmit());
  // After Back, the browser still holds the file, and choosing it again would be no change.
  addEventListener("pageshow", (event) => wentBack(event) && setTimeout(() => picker.form.reset()));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    picker.files = event.dataTransfer.files;
    picker.form.requestSubmit();
  });
});

// A private link's key moves from the address bar to the form.
each("[data-from-fragment]", (field) => {
  const take = () => {
    if (!location.hash) return;
    field.value = location.href;
    history.replaceState(null, "", location.pathname);
  };
  take();
  addEventListener("hashchange", take);
});

each("[data-filter]", (field) => {
  const plain = (text) => text.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  field.addEventListener("input", () => {
    let any = false;
    each(field.dataset.filter, (item) => {
      const words = item.dataset.words ?? (field.dataset.by ? item.querySelector(field.dataset.by) : item).textContent;
      item.hidden = !plain(words).includes(plain(field.value));
      any ||= !item.hidden;
    });
    document.getElementById("no-match").hidden = any;
  });
});
