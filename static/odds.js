// include "forms.js"
// The matchup page.
(() => {
  const chart = document.getElementById("chart");
  const hint = (words) => element("p", { className: "hint", textContent: words });
  let latestAddress;

  async function showChart(address) {
    latestAddress = address;
    chart.replaceChildren(hint("Working it out…"));
    chart.closest("dialog").showModal();
    const answer = await askMuster(address).catch(() => null);
    if (address !== latestAddress) return;
    if (answer?.ok) chart.innerHTML = answer.text;
    else chart.replaceChildren(hint(answer?.text ?? "No signal, so there is no chart."));
  }

  document.addEventListener("click", (event) => {
    const cell = event.target.closest("[data-chart]");
    if (!cell || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    showChart(cell.href);
  });

  // The opponent is a team or a link, never both. A link counts as soon as it is pasted.
  document.addEventListener("input", ({ target }) => {
    if (target.name === "against") target.form.link.value = "";
    if (target.name !== "link") return;
    target.form.against.value = "";
    target.dispatchEvent(new Event("change", { bubbles: true }));
  });
})();
