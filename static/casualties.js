// include "site.js"
// The casualty counter, which needs no signal. Its ticks are kept in the address.
each("#casualties", (form) => {
  const boxes = [...form.querySelectorAll("[name=down]")];
  const thresholds = JSON.parse(form.dataset.thresholds);
  const testers = JSON.parse(form.dataset.testers);
  const say = (id, words) => (document.getElementById(id).textContent = words);

  function count() {
    const alive = boxes.filter((box) => !box.checked);
    const tester = testers.find(([id]) => alive.some((box) => box.value.startsWith(`${id}.`)));
    say("threshold", thresholds[alive.length]);
    say("alive", alive.length);
    if (tester) say("leadership", tester[1]), say("tester", tester[2]);
    document.getElementById("test").hidden = !tester;
    document.getElementById("no-test").hidden = !!tester;
  }

  form.addEventListener("change", () => {
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
    count();
  });
  // An offline copy of the page has no ticks of its own.
  const down = new URLSearchParams(location.search).getAll("down");
  for (const box of boxes) box.checked = down.includes(box.value);
  count();
});
