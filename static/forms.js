// include "vendor/htmx.min.js"
// include "site.js"
// include "remembered.js"
// For a form whose figures the server works out at each change. Until Muster has answered the
// latest change, the figures are marked as pending and the form is sent again.
(() => {
  const GIVE_UP_AFTER_MS = 10_000;
  const RETRY_AFTER_MS = 3000;
  const main = document.querySelector("main");
  let latestRequest;
  let retryTimer;

  function retrySoon(form) {
    notice.say("No signal. The figures don't have your last change yet.");
    retryTimer = setTimeout(() => form.dispatchEvent(new Event("change", { bubbles: true })), RETRY_AFTER_MS);
  }

  // A morph sets only attributes, which a control that has been touched ignores.
  function showControlsAsAnswered(answered) {
    for (const box of answered.querySelectorAll("[type=checkbox], [type=radio]")) box.checked = box.defaultChecked;
    for (const option of answered.querySelectorAll("option")) option.selected = option.defaultSelected;
  }

  const isAnswer = (response) => response?.headers.has("Muster-Answer") && response.status < 500;

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    latestRequest = ctx;
    ctx.request.timeout = GIVE_UP_AFTER_MS;
    clearTimeout(retryTimer);
    markPending(main);
  });

  document.addEventListener("htmx:after:request", (event) => {
    const { ctx } = event.detail;
    if (ctx !== latestRequest || !isAnswer(ctx.response) || ctx.response.status >= 400) event.preventDefault();
  });

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx !== latestRequest) return;
    if (!isAnswer(ctx.response) || ctx.text === undefined) return retrySoon(ctx.sourceElement);
    if (ctx.response.status >= 400) return notice.say(ctx.text);
    notice.say("");
    showControlsAsAnswered(ctx.target);
    clearPending(main);
  });
})();
