// Turns what the player does on a live page into taps for the outbox.
const newTapId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

const queueTap = (() => {
  const REFUSAL_READ = 4000;
  const madeHere = new Map();
  let lastPressed;

  // A refusal goes with the next tap, once there has been time to read it or its text is corrected.
  function dismissOldRefusals(correctedField) {
    const isRead = (tap) => Date.now() - tap.refusedAt > REFUSAL_READ;
    const old = outbox.refused().filter((tap) => isRead(tap) || (tap.typedIn && tap.typedIn === correctedField));
    if (old.length) outbox.dismiss(old);
  }

  function showTap(tap, button) {
    figures.show(tap.shows);
    button?.classList.add("waiting");
    document.documentElement.classList.add("pending");
  }

  function queue(plan, button) {
    const id = newTapId();
    const { edit, says, shows, typedIn, isBlind, upload } = plan;
    const was = plan.was ?? Object.fromEntries(Object.keys(shows).map((name) => [name, figures.read(name)]));
    const tap = { id, address: region.address(), edit, says, shows, was, typedIn, isBlind, upload, button: button?.value };
    const item = button?.closest("[data-item]");
    madeHere.set(id, tap);
    dismissOldRefusals(typedIn);
    thumb.hold(button);
    if (plan.removes) thumb.leaveRow(item, plan.removes, id);
    thumb.keepStill(() => showTap(tap, button), plan.moves ? item : null);
    outbox.add(tap);
  }

  // A tap that this device remembers is taken back on the screen at once. For any other, the figures
  // are marked as uncertain until the server answers.
  function undo(button) {
    const [of] = region.steps();
    if (!of) return;
    const known = madeHere.get(of) ?? region.waiting().find((tap) => tap.id === of);
    const named = button.dataset.tap && JSON.parse(button.value).of === of ? JSON.parse(button.dataset.tap).says : "Undo";
    const says = known ? `Undo: ${known.says}` : named;
    if (region.waiting().some((tap) => tap.id === of)) thumb.closeRowOf(of);
    queue({ edit: { type: "undo", of }, says, shows: known?.was ?? {}, isBlind: !known }, button);
    notice.say(says, 3000);
  }

  function press(button) {
    const isSecondTap = button === lastPressed && doubleTap.isSecondTap();
    lastPressed = button;
    if (isSecondTap && JSON.parse(button.dataset.tap).single) return;
    if (JSON.parse(button.value).type === "undo") return undo(button);
    const plan = planTap(button);
    if (plan) queue(plan, button);
  }

  function save(field) {
    const plan = fields.savesItself(field) && fields.planChange(field);
    if (plan) queue(plan);
  }

  // A form with a button of its own sends all of its fields.
  function submit(form, button) {
    const { edit, ...values } = Object.fromEntries(new FormData(form));
    queue({ edit: { ...JSON.parse(edit), ...values }, says: form.dataset.says, shows: {} }, button);
    form.reset();
  }

  // iOS leaves the focus in a field when a button is tapped, and never says that a page is closing.
  const saveTyping = () => fields.isBeingTyped(document.activeElement) && save(document.activeElement);
  addEventListener("click", ({ target }) => target.closest("a, button, summary") && saveTyping(), { capture: true });
  addEventListener("pagehide", saveTyping);
  document.addEventListener("visibilitychange", () => document.hidden && saveTyping());

  document.addEventListener("change", ({ target }) => save(target));
  document.addEventListener("click", ({ target }) => target.dataset.undoes && undo(target));
  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!form.matches("#taps, .edit-form")) return;
    event.preventDefault();
    if (submitter?.dataset.tap) press(submitter);
    else if ("saves" in form.dataset) saveTyping();
    else submit(form, submitter);
    if (!submitter?.closest("[data-stays-open]")) submitter?.closest("dialog")?.close();
  });
  return queue;
})();
