// include "forms.js"
// A cell's link opens its chart over the table.
document.addEventListener("click", async (event) => {
  const cell = event.target.closest("[data-chart]");
  if (!cell || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  await htmx.ajax("GET", cell.href, "#chart");
  document.getElementById("chart").showPopover();
});
// Choosing a team takes over from a pasted link.
document.addEventListener("input", ({ target }) => target.name === "against" && (target.form.link.value = ""));
