// Shows what a waiting tap will do, so that a game can be followed with no signal. The page says
// what each button moves and how far a figure can go, and the server's answer replaces all of it.
function foresight(game) {
  const seen = new Set();
  const all = (selector) => [...game.querySelectorAll(selector)];

  function flip(button) {
    const now = JSON.stringify([button.textContent, button.dataset.says, button.value, button.className]);
    [button.textContent, button.dataset.says, button.value, button.className] = JSON.parse(button.dataset.other);
    button.dataset.other = now;
  }

  // A move is "cp:-1" or "wounds-3:+1" for a step, and "wounds-3:5" for a new value.
  function outcome(move) {
    const [name, amount] = move.split(":");
    const figure = game.querySelector(`[data-figure="${name}"]`);
    return [figure, +amount + (/^[+-]/.test(amount) ? +figure.textContent : 0)];
  }

  function move(moves) {
    const outcomes = moves.split(" ").map(outcome);
    if (outcomes.some(([{ dataset }, value]) => value < dataset.least || value > dataset.most)) return false;
    for (const [figure, value] of outcomes) {
      figure.textContent = value;
      figure.closest(".left")?.classList.toggle("injured", value <= figure.dataset.injuredAt);
    }
    return true;
  }

  return (tap) => {
    if (seen.has(tap.id)) return;
    seen.add(tap.id);
    const button = all("[form=tap]").find(({ value }) => value === tap.event);
    if (!button || button.matches("[data-once][aria-pressed=true]")) return;
    if (button.dataset.moves && !move(button.dataset.moves)) return;
    if (button.dataset.other) flip(button);
    if (button.dataset.once) button.ariaPressed = true;
    if (tap.event.includes("next_turning_point")) {
      all(".spent").forEach(flip);
      for (const ploy of all("[data-once='turning point']")) ploy.ariaPressed = false;
    }
  };
}
