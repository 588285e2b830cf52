// include "forms.js"
// include "alternatives.js"
// The matchup page, and the detail of one of its shots or fights.
(() => {
  const chart = document.getElementById("chart");
  const hint = (words) => element("p", { className: "hint", textContent: words });
  let latestAddress;

  // Fills `place` with the answer, or with the part of it that has the same id.
  async function load(address, place, noSignal) {
    latestAddress = address;
    const answer = await askMuster(address).catch(() => null);
    if (address !== latestAddress) return;
    place.classList.remove("stale");
    if (answer?.ok) {
      const { body } = new DOMParser().parseFromString(answer.text, "text/html");
      place.replaceChildren(...(body.querySelector(`#${place.id}`) ?? body).childNodes);
      return;
    }
    const onclick = () => load(address, place, noSignal);
    const retry = element("button", { className: "button", textContent: "Try again", onclick });
    place.replaceChildren(hint(answer?.text ?? noSignal), retry);
  }

  document.addEventListener("click", (event) => {
    const cell = event.target.closest("[data-chart]");
    if (!cell || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    chart.replaceChildren(hint("Working it out…"));
    chart.closest("dialog").showModal();
    load(cell.href, chart, "No signal, so there is no chart.");
  });

  // The old figures keep their room but aren't shown, so that the controls stay under the thumb.
  chart.addEventListener("change", ({ target: { form } }) => {
    const figures = document.getElementById("fight-figures");
    const address = `${form.action}?${new URLSearchParams(new FormData(form))}`;
    if (!chart.closest("dialog")) history.replaceState(null, "", address);
    figures.classList.add("stale");
    load(address, figures, "No signal, so there are no figures for that.");
  });

  // The opponent is a team or a link, never both. A link counts as soon as it is pasted. What was
  // worked out for the last opponent is hidden until the answer comes, and their switches go off.
  document.addEventListener("input", ({ target }) => {
    if (!target.closest("#opponent")) return;
    const { form } = target;
    form.elements[target.name === "link" ? "against" : "link"].value = "";
    for (const box of form.querySelectorAll("[name=theirs]")) box.checked = false;
    document.getElementById("matchup").classList.add("new-opponent");
    form.dispatchEvent(new Event("change", { bubbles: true }));
  });
})();
