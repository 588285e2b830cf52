// include "vendor/htmx.min.js"
// include "site.js"
// These pages work things out on the server, so they must say when what they show is out of date.
(() => {
  const notice = Object.assign(document.createElement("p"), { className: "toast", role: "alert", hidden: true });
  notice.textContent = "No answer from the server. The figures shown don't have your last change.";
  document.querySelector("main").append(notice);
  // A box can be ticked before this script arrives, or by the browser on the way back to a page.
  function catchUp() {
    const boxes = [...document.querySelectorAll("form input")];
    boxes.find((box) => box.checked !== box.defaultChecked)?.dispatchEvent(new Event("change", { bubbles: true }));
  }
  addEventListener("pageshow", () => setTimeout(catchUp)); // htmx itself starts from a timer.
  document.addEventListener("htmx:error", () => (notice.hidden = false));
  document.addEventListener("htmx:after:request", (event) => {
    notice.hidden = event.detail.ctx.response.status < 400;
    if (!notice.hidden) event.preventDefault();
  });
})();
