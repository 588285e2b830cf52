// An app on an iPhone's home screen has no address bar. A PDF or a download fills its only window with
// no way back, and neither target="_blank" nor `download` helps. So there, and only there, a file is
// fetched and handed to the share sheet, which can print, save or send it, and closes onto the page.
if (navigator.standalone) {
  const FILE_PATH = /\.(pdf|zip|json|txt)$/;
  const words = element("p", { role: "status" });
  const shareButton = element("button", { className: "button primary", textContent: "Print, save or send" });
  const plainLink = element("a", { className: "button", textContent: "Open it anyway" });
  const closeButton = element("button", { className: "button close", textContent: "Close" });
  const dialog = element("dialog", { id: "file" });
  dialog.setAttribute("aria-label", "Your file");
  dialog.append(element("h2", { textContent: "Your file" }), words, shareButton, plainLink, closeButton);
  document.body.append(dialog);
  let fetching;

  function show(text, action) {
    words.textContent = text;
    for (const each of [shareButton, plainLink]) each.hidden = each !== action;
  }

  function nameOf(answer, url) {
    // filename*=UTF-8''ratlings.pdf
    const encoded = answer.headers.get("Content-Disposition")?.split("''")[1];
    return encoded ? decodeURIComponent(encoded) : url.pathname.split("/").pop();
  }

  async function fetchAndOffer(url, signal) {
    const answer = await fetchFromMuster(url, { signal });
    if (!answer.ok) return show(await answer.text());
    const content = await answer.blob();
    const files = [new File([content], nameOf(answer, url), { type: content.type })];
    // A site on plain HTTP, such as a club's laptop, has no share sheet.
    if (!navigator.canShare?.({ files })) return warn(url);
    // The sheet opens only straight after a tap, and the first one may be long past. Closing it rejects.
    shareButton.onclick = () => navigator.share({ files }).catch(() => {});
    show(`${files[0].name} is ready.`, shareButton);
  }

  function warn(url) {
    plainLink.href = url;
    show("This file will fill the screen. To come back, swipe from the left edge, or restart the app.", plainLink);
  }

  function takeOver(event, url) {
    if (event.defaultPrevented || url.origin !== location.origin || !FILE_PATH.test(url.pathname)) return;
    event.preventDefault();
    dialog.showModal();
    if (outbox.waiting().length) return show("Try again once your changes are saved.");
    show("Getting it ready…");
    const { signal } = (fetching = new AbortController());
    fetchAndOffer(url, signal).catch(() => signal.aborted || show("No signal. Please try again."));
  }

  closeButton.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.open || fetching?.abort());
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (link && link !== plainLink) takeOver(event, new URL(link.href));
  });
  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (form.getAttribute("method") === "post") return;
    const url = new URL(submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", location);
    url.search = new URLSearchParams(new FormData(form));
    takeOver(event, url);
  });
}
