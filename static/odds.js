// include "forms.js"
// A cell's link opens its chart over the table.
document.addEventListener("click", async (event) => {
  const cell = event.target.closest("[data-chart]");
  if (!cell || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const chart = document.getElementById("chart");
  chart.replaceChildren(); // With no answer, the last cell's chart must not pass for this one's.
  await htmx.ajax("GET", cell.href, chart);
  if (chart.hasChildNodes()) chart.showPopover();
});
// Choosing a team takes over from a pasted link.
document.addEventListener("input", ({ target }) => target.name === "against" && (target.form.link.value = ""));
