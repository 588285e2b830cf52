// The Back button may bring a copy of the page from before the last changes.
addEventListener("pageshow", (event) => {
  if (document.getElementById("live")) return;
  const [visit] = performance.getEntriesByType("navigation");
  if (event.persisted || (visit?.type === "back_forward" && !visit.transferSize)) location.reload();
});
