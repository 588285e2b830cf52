// include "cropper.js"
// Choosing an operative's photo. A cropped one is small, so it waits in the outbox like any other tap.
// A file that this browser can't read is too large for that, and is sent as it is while the player watches.
(() => {
  const QUALITY = 0.85;
  const STORAGE_FOR_PHOTOS = 2_000_000; // In characters. Safari has 2.6 million, and other taps need room too.
  const NOTICE_TIME = 8000;
  const part = (name) => document.getElementById(`photo-${name}`);
  const dialog = document.getElementById("photo");
  const { mostBytes, mostPixels } = part("frame").dataset;
  const frame = cropper(part("canvas"), part("zoom"));
  const figure = () => `#o-${dialog.dataset.recruit}-photo`;
  let chosen = null; // The file that is not saved yet, with whose it is and the tap that will send it.

  function say(words, isTrouble = false) {
    part("status").textContent = words;
    part("status").classList.toggle("over", isTrouble);
  }

  // "empty" and "pictured" show what is stored. The others are "cropping", "sending" and "unsent".
  function showStage(stage, words = "") {
    for (const each of dialog.querySelectorAll("[data-stage]")) each.hidden = each.dataset.stage !== stage;
    part("present").hidden = stage !== "pictured";
    part("frame").classList.toggle("waiting", ["sending", "unsent"].includes(stage));
    part("buttons").disabled = stage === "sending";
    say(words, stage === "unsent");
  }

  function startAfresh() {
    if (chosen?.sending) notice.say("The photo's upload was stopped.", NOTICE_TIME);
    chosen?.sending?.abort();
    chosen = null;
    const present = figures.read(figure());
    if (present) part("present").src = present;
    showStage(present ? "pictured" : "empty");
  }

  function refuse(reason) {
    chosen = null;
    startAfresh();
    say(reason, true);
  }

  // Null if the browser can't read it. A drawing could hold anything, so the server judges that too.
  function imageOf(file) {
    if (file.type === "image/svg+xml") return null;
    const image = element("img", { src: URL.createObjectURL(file) });
    const loading = new Promise((resolve) => {
      image.onload = () => resolve(image);
      image.onerror = () => resolve(null);
    });
    return loading.finally(() => URL.revokeObjectURL(image.src));
  }

  async function choose(file) {
    if (file.size > mostBytes) return refuse(`That is too large: a photo can have ${Math.floor(mostBytes / 2 ** 20)} MB.`);
    const { recruit, address } = dialog.dataset;
    const choice = (chosen = { file, recruit, address, id: newTapId() });
    const image = await imageOf(file);
    if (chosen !== choice) return;
    if (!image) return sendAsItIs();
    if (image.width * image.height > mostPixels) {
      return refuse(`That is too large: a photo can have ${Math.floor(mostPixels / 1e6)} megapixels.`);
    }
    frame.show(image);
    showStage("cropping", "Drag to move it. Pinch or slide to zoom.");
    part("canvas").focus();
  }

  async function sendAsItIs() {
    const choice = chosen;
    choice.sending = new AbortController();
    // It must not overtake an earlier tap, which could then replace it.
    if (region.waiting().length) return showStage("unsent", "Not sent yet: earlier changes are waiting for a signal.");
    const size = (choice.file.size / 2 ** 20).toFixed(1);
    showStage("sending", `This browser can't crop that file, so Muster will keep its centre. Sending ${size} MB…`);
    const answer = await sendPhoto(choice.address, choice.id, choice.file, choice.sending).catch(() => null);
    if (answer?.ok || chosen !== choice) region.catchUp(); // One that was called off may have arrived.
    if (chosen !== choice) return;
    if (answer?.ok) return finish();
    const reason = answer?.text ?? "No signal.";
    if (!dialog.open) notice.say(`The photo is not saved. ${reason}`, NOTICE_TIME);
    if (answer && !TRY_AGAIN_STATUSES.includes(answer.status)) refuse(reason);
    else showStage("unsent", `${reason} The photo is not saved yet, so keep this page open.`);
  }

  function finish() {
    chosen = null;
    dialog.close();
  }

  function useCropped() {
    const photo = part("canvas").toDataURL("image/jpeg", QUALITY);
    if (JSON.stringify(localStorage).length + photo.length > STORAGE_FOR_PHOTOS) {
      return say("Not saved yet: this device has no room for more waiting photos. Try again once they are sent.", true);
    }
    const { recruit, address } = dialog.dataset;
    queueTap({
      edit: { type: "set_portrait", recruit },
      says: part("title").textContent,
      shows: { [figure()]: photo },
      upload: { address, figure: figure() },
    });
    finish();
  }

  function remove() {
    const says = part("title").textContent.replace("Photo", "Remove the photo");
    queueTap({ edit: { type: "remove_portrait", recruit: dialog.dataset.recruit }, says, shows: { [figure()]: "" } });
    finish();
  }

  part("buttons").addEventListener("change", ({ target: picker }) => {
    const [file] = picker.files;
    picker.value = ""; // Choosing the same file again would be no change.
    if (file) choose(file);
  });
  part("use").addEventListener("click", useCropped);
  part("retry").addEventListener("click", sendAsItIs);
  part("remove").addEventListener("click", remove);
  // A camera's photo is kept nowhere else. So only Close discards it, and a stray tap or Back does not.
  dialog.querySelector(".close").addEventListener("click", startAfresh);
  dialog.addEventListener("muster:opening", () => chosen?.recruit === dialog.dataset.recruit || startAfresh());
  startAfresh();
})();
